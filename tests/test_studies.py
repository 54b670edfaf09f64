"""Distilling, exploiting and comparing, as a user calls them."""

import os
import shutil
import signal
import time
from importlib import import_module

import pytest

import sebulba_nb as sb
from sebulba_nb.cli import main
from sebulba_nb.core.basics import InputError
from sebulba_nb.core.machine import usable_cores
from sebulba_nb.runs.folder import RunFolder
from sebulba_nb.runs.playoff import Origin, find_agent
from sebulba_nb.runs.training import train
from sebulba_nb.studies import champions
from sebulba_nb.studies.compare import compare
from sebulba_nb.studies.distil import distil

SMALL = {"network.width": 32, "learning.races": 16}


@pytest.mark.usefixtures("brief_value")
def test_a_teacher_too_large_to_export_makes_a_run_that_exports_and_trains_on(tmp_path, capsys):
    large, small, bot = (str(tmp_path / name) for name in ("large", "small", "bot.py"))
    train(
        large,
        iterations=0,
        settings=SMALL | {"network.width": 440, "network.depth": 2, "run.max_thrust": 100},
    )
    assert main(["export", large, "--out", bot]) == 2
    assert main(["distil", large, "--run", small, "--minutes", "0.001", "--set", "learning.races=16"]) == 0
    assert "against its teacher" in capsys.readouterr().out
    assert main(["train", "--run", small, "--iterations", "1", "--export", bot]) == 0
    assert "Gold" in (tmp_path / "bot.py").read_text(encoding="utf-8").splitlines()[0]

    kept = RunFolder(tmp_path / "small").checkpoint.read_bytes()
    with pytest.raises(InputError, match="is a run already"):
        distil(large, small, minutes=0)
    assert RunFolder(tmp_path / "small").checkpoint.read_bytes() == kept


def test_a_student_and_an_heir_see_the_whole_lap_if_their_teacher_does(tmp_path):
    train(tmp_path / "teacher", iterations=0, settings=SMALL | {"network.lap": True})
    distil(tmp_path / "teacher", tmp_path / "student", 0.001, settings=SMALL)
    train(tmp_path / "heir", iterations=0, origin=Origin(tmp_path / "teacher"))
    assert all(find_agent(tmp_path / name).settings.network.lap for name in ("student", "heir"))
    with pytest.raises(InputError, match="lap must be True"):
        distil(tmp_path / "teacher", tmp_path / "blind", settings={"network.lap": False})


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        (["--set", "network.actions=continuous"], "network.actions must be 'discrete'"),
        (["--set", "run.population=4"], "run.population must be 1"),
        (["--set", "network.width=512"], "cannot be exported"),
        (["--minutes", "nan"], "minutes must be a number"),
    ],
)
def test_a_student_that_cannot_work_is_refused_and_leaves_no_folder(tmp_path, capsys, options, complaint):
    assert main(["distil", "champion", "--run", str(tmp_path / "student"), *options]) == 2
    assert complaint in capsys.readouterr().err and not list(tmp_path.iterdir())


def test_a_teacher_or_target_that_will_not_do_is_named(tmp_path, capsys):
    train(
        tmp_path / "lstm", iterations=0, settings=SMALL | {"network.name": "universal", "run.max_thrust": 200}
    )
    with pytest.raises(InputError, match="universal has a memory"):
        distil(tmp_path / "lstm", tmp_path / "student")
    with pytest.raises(InputError, match="top thrust of 200, not 100"):
        find_agent(tmp_path / "lstm", 100)
    assert find_agent("Champion", 100).leagues == (100,)
    assert main(["exploit", str(tmp_path / "absent")]) == 2
    assert "is not a run" in capsys.readouterr().err


def meanwhile(monkeypatch, name, action):
    """Have `action` happen just before the function `name` of the studies is called."""
    module, _, function = f"sebulba_nb.studies.{name}".rpartition(".")
    usual = getattr(import_module(module), function)

    def late(*arguments, **options):
        action()
        return usual(*arguments, **options)

    monkeypatch.setattr(f"{module}.{function}", late)


def test_a_run_that_is_copied_in_while_a_student_learns_is_kept_and_so_is_the_student(tmp_path, monkeypatch):
    mine, run = train(tmp_path / "mine", iterations=0, settings=SMALL), RunFolder(tmp_path / "run")
    meanwhile(monkeypatch, "distil.Trainer", lambda: shutil.copytree(mine, run.path, dirs_exist_ok=True))
    with pytest.raises(InputError, match=r"the student is saved in .*run-1"):
        distil("champion", run.path, 0, settings=SMALL)
    assert run.checkpoint.read_bytes() == mine.folder.checkpoint.read_bytes()
    assert find_agent(tmp_path / "run-1").settings.run.members == 1


def test_an_exploiter_begins_as_its_target_and_says_what_it_found(tmp_path, capsys):
    table = sb.exploit("champion", 0, 2, run=tmp_path)
    stored = RunFolder(tmp_path).load()
    assert sb.agent_from(tmp_path).row.equal(sb.champion().row) and stored.facts["guest"]
    assert stored.facts["progress"]["experience"] == sb.champion().experience
    assert (table.win_rate == 0.5).all() and "No weak spot was found" in capsys.readouterr().out


@pytest.mark.parametrize(("fresh", "step"), [(True, "train"), (False, "_copy_of")])
def test_exploit_leaves_alone_a_run_that_is_made_while_it_prepares(tmp_path, monkeypatch, fresh, step):
    meanwhile(
        monkeypatch, f"exploit.{step}", lambda: train(tmp_path, iterations=0, settings={"run.members": 1})
    )
    with pytest.raises(InputError, match="is a run already"):
        sb.exploit("champion", 0, 2, run=tmp_path, fresh=fresh)
    stored = RunFolder(tmp_path).load()
    assert stored.settings.league == sb.Settings().league and not stored.facts["guest"]


def test_champions_keeps_a_file_that_came_while_it_trained(tmp_path, monkeypatch):
    file = tmp_path / "champion.safetensors"
    meanwhile(monkeypatch, "champions.train", file.touch)
    champions.train_champions(tmp_path, minutes=0, races=2)
    assert (tmp_path / "champion-1.safetensors").read_bytes() == b"" != file.read_bytes()


def test_more_jobs_than_cores_are_refused(tmp_path):
    with pytest.raises(InputError, match="a core to itself"):
        compare({"a": {}, "b": {}}, tmp_path, jobs=usable_cores() + 1)


@pytest.mark.skipif(usable_cores() < 2 or os.name != "posix", reason="needs two cores and process groups")
@pytest.mark.slow
def test_ctrl_c_saves_the_runs_in_training_and_starts_no_more(tmp_path, start_sebulba):
    question, runs = tmp_path / "question.toml", [RunFolder(tmp_path / f"{name}-0") for name in "ab"]
    question.write_text("[all]\nlearning.races = 16\n[a]\n[b]\nlearning.gamma = 0.9\n")
    process = start_sebulba("compare", question, "--out", tmp_path, "--jobs", 2, start_new_session=True)
    try:
        while not all(
            run.table("metrics").exists() and run.table("metrics").stat().st_size > 2000 for run in runs
        ):
            assert process.poll() is None, process.stdout.read()
            time.sleep(0.1)
        os.killpg(process.pid, signal.SIGINT)
        output = process.communicate(timeout=60)[0]
    finally:
        if process.poll() is None:
            os.killpg(process.pid, signal.SIGKILL)
    assert process.returncode == 130 and "Traceback" not in output
    assert all(run.load().facts["progress"]["iteration"] > 0 for run in runs)
    assert sorted(path.name for path in tmp_path.glob("[!.]*")) == ["a-0", "b-0", "question.toml"]
