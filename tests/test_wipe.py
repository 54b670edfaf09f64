"""`sebulba wipe` deletes a run's own files, and nothing else."""

import io
import shutil

import pytest
import safetensors.torch
import torch

from sebulba_nb.cli import main
from sebulba_nb.runs.folder import RunFolder
from sebulba_nb.runs.training import train


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    run = tmp_path_factory.mktemp("trained")
    train(run, iterations=2, settings={"learning.races": 16, "evolution.iterations": 1})
    return run


@pytest.fixture
def run(trained, tmp_path):
    return shutil.copytree(trained, tmp_path / "my run")


def contents(folder):
    return sorted(file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file())


def test_a_run_alone_goes_with_its_folder(run):
    for leftover in (".error", ".stderr", ".checkpoint.safetensors.partial", "commands/halt"):
        (run / leftover).parent.mkdir(exist_ok=True)
        (run / leftover).touch()
    assert main(["wipe", str(run), "--yes"]) == 0
    assert not run.exists()


def test_the_users_files_stay(run, capsys):
    own = [".notes", "generations/best.safetensors", "results.csv", "submission.py"]
    for name in own:
        (run / name).write_text("mine")
    assert main(["wipe", str(run), "--yes"]) == 0
    assert contents(run) == own and "submission.py" in capsys.readouterr().out


def test_a_link_is_not_followed(run, tmp_path):
    elsewhere = (run / "generations").rename(tmp_path / "archive")
    (run / "generations").symlink_to(elsewhere, target_is_directory=True)
    RunFolder(run).wipe()
    assert contents(elsewhere) == ["000001.safetensors", "000002.safetensors"]


def test_a_damaged_run_can_be_wiped(run):
    (run / "checkpoint.safetensors").write_bytes(b"cut sh")
    assert RunFolder(run).wipe() == []


@pytest.mark.parametrize(("answer", "wiped"), [("YES\r\n", True), ("y\n", True), ("\n", False), ("", False)])
def test_it_asks_first(run, monkeypatch, answer, wiped):
    monkeypatch.setattr("sys.stdin", io.StringIO(answer))
    assert main(["wipe", str(run)]) == (0 if wiped else 2)
    assert (run / "checkpoint.safetensors").exists() != wiped


def test_another_programs_folder_is_refused(tmp_path, capsys):
    safetensors.torch.save_file({"weights": torch.ones(1)}, tmp_path / "checkpoint.safetensors")
    for name in ("metrics.csv", "events.csv", "settings.toml"):
        (tmp_path / name).write_text("epoch,loss\n")
    before = contents(tmp_path)
    for path in (tmp_path, tmp_path / "metrics.csv", tmp_path / "missing"):
        assert main(["wipe", str(path), "--yes"]) == 2
        assert "is not a run" in capsys.readouterr().err
    assert contents(tmp_path) == before


def test_a_run_in_training_is_refused(run, capsys):
    with RunFolder(run).locked():
        before = contents(run)
        assert main(["wipe", str(run), "--yes"]) == 2
        assert "is training" in capsys.readouterr().err and contents(run) == before
