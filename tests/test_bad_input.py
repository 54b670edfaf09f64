"""A mistake gets one line that names it, a non-zero exit, and changes nothing."""

import json
import re
import shutil
from pathlib import Path

import pytest
import safetensors.torch
import torch

from sebulba_nb.cli import main
from sebulba_nb.config.map_files import read_maps
from sebulba_nb.config.settings import Settings
from sebulba_nb.config.store import STORE_VERSION, load, save
from sebulba_nb.runs.plugins import load_preset


@pytest.fixture
def refused(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def contents():
        return {path: path.read_bytes() for path in tmp_path.rglob("[!.]*") if path.is_file()}

    def refused(command, *reasons):
        before = contents()
        assert main(command.split()) == 2
        (line,) = capsys.readouterr().err.splitlines()
        assert all(reason in line for reason in reasons), line
        assert contents() == before and not (tmp_path / "new").exists()

    return refused


@pytest.fixture
def run(tmp_path):
    return shutil.copytree(Path(__file__).parent / "data" / "run-v1", tmp_path / "run")


@pytest.mark.parametrize(
    ("flags", "reason"),
    [
        ("--minutes -1", "minutes must be"),
        ("--minutes nan", "minutes must be"),
        ("--population 129", "run.population = 129"),
        ("--preset clasic", "classic, default"),
        ("--network cnn", "choose from mlp"),
        ("--set learning.gama=0.9", "did you mean learning.gamma"),
        ("--set gamma=0.9", "did you mean learning.gamma"),
        ("--set learning.gamma", "section.name=value"),
        ("--set learning.minibatch=1000", "must divide"),
        ("--set rewards.win=inf", "finite"),
        ("--set rewards.custom=1", "no setting 'rewards.custom'"),
        ("--set learning.races=65536 --set learning.steps=512 --population 128", "GB"),
        ("--network attention --export bot.py", "weights need"),
        ("--export bot.txt", "end in .py"),
        ("--move-to moon", "no stage 'moon'"),
        ("--network moe --set learning.memory_steps=5", "memory_steps must divide"),
        ("--start-from champion --generation 3", "no generations"),
        ("--start-from nowhere", "nowhere is not a run"),
        ("--agent 1", "--start-from"),
        ("--device tpu", "choose cpu"),
        ("--threads -1", "threads"),
    ],
)
def test_flags(refused, flags, reason):
    refused(f"train --run new --iterations 1 {flags}", reason)


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"[learning]\ngamma = ", "line 2"),
        (b'[learning]\ngamma = "high"', "learning.gamma = 'high'"),
        (b"[learning]\nepochs = true", "learning.epochs"),
        (b"[lerning]\ngamma = 0.9", "did you mean learning.gamma"),
        (b"[run]\nseed = 1\n[RUN]\nseed = 2", "letter case"),
        (b"version = 4", "newer"),
        (b"#" * 100_001, "100,000 bytes"),
        ("# caf\xe9".encode("latin-1"), "UTF-8"),
    ],
    ids=range(8),
)
def test_presets_and_settings(refused, run, content, reason):
    Path("mine.toml").write_bytes(content)
    refused("train --run new --iterations 1 --preset mine.toml", "mine.toml", reason)
    (run / "settings.toml").write_bytes(content)
    refused("train --run run --iterations 1", "settings.toml", reason)


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        ("[[[1000, 1000], [5000", "JSON"),
        ("[]", "no maps"),
        ("[[[1000, 1000]]]", "2 to 8"),
        ('[[[1000, 1000], [5000, "far"]]]', "[0][1][1] = 'far'"),
        ("[[[1000, 1000], [1100, 1000]]]", "map 0, checkpoint 0"),
        ("[[[1000, 1000], [99000, 1000]]]", "0 to 16000"),
        (json.dumps(101 * [[[0, 0], [5000, 0]]]), "at most 100"),
    ],
    ids=range(7),
)
def test_maps(refused, content, reason):
    Path("maps.json").write_text(content)
    refused("train --run new --iterations 1 --maps maps.json", "maps.json", reason)


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        (lambda whole: whole[: len(whole) // 2], "cannot be read"),
        (lambda whole: b"", "cannot be read"),
        (lambda whole: whole[:-1] + bytes([whole[-1] ^ 1]), "checksum"),
        (lambda whole: re.sub(rb'"version":"."', b'"version":"9"', whole), "newer"),
        (lambda whole: whole.replace(b"population/square", b"population/squire"), "checksum"),
        (lambda whole: safetensors.torch.save({"x": torch.ones(1)}), "not written by Sebulba"),
    ],
)
@pytest.mark.parametrize("version", [1, STORE_VERSION])
def test_checkpoints(refused, run, damage, reason, version):
    path = run / "checkpoint.safetensors"
    if version > 1:
        save(path, load(path))
    path.write_bytes(damage(path.read_bytes()))
    for command in ("train --run run --iterations 1", "export run", "ladder run"):
        refused(command, path.name, reason)


def test_an_old_run_is_not_bent_to_new_flags(refused, run):
    refused("train --run run --iterations 1 --max-thrust 100", "run.max_thrust is fixed at 200")
    refused("train --run run --iterations 1 --preset classic", "run.population is fixed")
    refused("train --run . --iterations 1", "not a run and not empty")
    refused("export run --agent 9", "agents 0 to 1")
    refused("export run --generation 999", "no snapshot")


def test_questions(refused):
    Path("ask.toml").write_text("[a]\n[b]\nlearning.gama = 0.9")
    refused("compare ask.toml --out new", "ask.toml, [b]", "learning.gamma")
    Path("ask.toml").write_text("[a]\n[b]\nrun.max_thrust = 100")
    refused("compare ask.toml --out new", "all or none must have a run.max_thrust of 100")
    refused("compare parts --out new --simulator --field python", "no field")
    refused("compare parts --out new --seeds 1", "2 to 16 seeds")


def test_files_as_people_save_them_read_like_clean_ones(tmp_path):
    path = tmp_path / "saved"
    path.write_bytes('\ufeff\r\n[Network]\r\n\r\nName = "MOE"  \r\n'.encode())
    assert load_preset(str(path)) == Settings().changed({"network.name": "moe"})
    path.write_bytes("\ufeff[\r\n[[0, 0],\r\n\r\n[5000.0, 0]]]\r\n".encode())
    assert read_maps(path) == (((0, 0), (5000, 0)),)
