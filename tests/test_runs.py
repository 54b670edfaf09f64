"""The run folder: stopping, resuming, crashing, and changing one's mind."""

import ast
import errno
import math
import os
import shutil
import signal
import time
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from sebulba_nb.bots.export import export
from sebulba_nb.core.basics import InputError
from sebulba_nb.core.migrations import VERSION_1_DEFAULTS
from sebulba_nb.nets.agent import agent_of
from sebulba_nb.runs.folder import KEPT_SNAPSHOTS, RunFolder
from sebulba_nb.runs.playoff import Origin
from sebulba_nb.runs.tables import Table
from sebulba_nb.runs.training import train
from sebulba_nb.studies.ladder import ladder

pytestmark = pytest.mark.usefixtures("brief_trials")

TINY = {
    "curriculum.stage": "nursery",
    "league.self_play": 0.75,
    "network.width": 32,
    "network.depth": 2,
    "learning.races": 16,
    "learning.minibatch": 1024,
    "evolution.iterations": 2,
    "evolution.trial_races": 8,
}
LEAGUE = TINY | {"curriculum.stage": "league", "run.population": 4, "run.members": 1, "league.size": 4}
EASY = {"nursery_consistency": 0, "solo_finishes": 0, "solo_efficiency": 500, "solo_consistency": 0}
posix_only = pytest.mark.skipif(os.name != "posix", reason="sends POSIX signals")


def flags(settings):
    return [word for key, value in settings.items() for word in ("--set", f"{key}={value}")]


def table(run, name):
    return pd.read_csv(run / f"{name}.csv")


def wait_for_rows(run, count, process):
    path, deadline = run / "metrics.csv", time.monotonic() + 300
    while not (path.exists() and path.read_bytes().count(b"\n") > count):
        assert process.poll() is None, process.communicate()[0]
        assert time.monotonic() < deadline
        time.sleep(0.01)


def assert_whole(run):
    last = RunFolder(run).load().facts["progress"]["iteration"]
    assert table(run, "metrics").iteration.tolist() == list(range(1, last + 1))
    assert table(run, "generations").generation.is_unique
    return last


@pytest.mark.parametrize(
    "settings",
    [
        LEAGUE,
        LEAGUE
        | {
            "network.name": "moe",
            "network.actions": "continuous",
            "learning.curiosity": 1,
            "run.population": 2,
            "run.members": 1,
        },
        TINY
        | {f"curriculum.{name}": value for name, value in EASY.items()}
        | {"run.population": 2, "run.members": 1},
    ],
    ids=["league", "recurrent", "graduating"],
)
@pytest.mark.slow
def test_a_resumed_run_goes_on_bit_for_bit(tmp_path, settings):
    train(tmp_path / "straight", iterations=9, settings=settings)
    for iterations in (3, 2, 4):
        train(tmp_path / "halted", iterations=iterations, settings=settings)
    straight, halted = (RunFolder(tmp_path / name).load() for name in ("straight", "halted"))
    assert (
        straight.facts["members"] == halted.facts["members"]
        and straight.facts["progress"]["stage"] != "nursery"
    )
    for name, tensor in straight.tensors.items():
        assert tensor.numpy().tobytes() == halted.tensors[name].numpy().tobytes(), name
    assert table(tmp_path / "straight", "agents").equals(table(tmp_path / "halted", "agents"))


@posix_only
@pytest.mark.slow
def test_ctrl_c_saves_a_second_trainer_is_refused_and_the_same_command_goes_on(tmp_path, start_sebulba):
    run = tmp_path / "my run"
    process = start_sebulba("train", "--run", run, *flags(LEAGUE))
    wait_for_rows(run, 3, process)
    with pytest.raises(InputError, match="already being trained"):
        train(run, iterations=1)
    process.send_signal(signal.SIGINT)
    said = process.communicate(timeout=120)[0]
    assert process.returncode == 0 and "samples/s" in said and "simulating" in said and "Saved" in said
    stopped = assert_whole(run)
    train(run, iterations=2, settings=LEAGUE)
    assert assert_whole(run) == stopped + 2


@pytest.mark.parametrize("checkpoint_seconds", [0, 0.2])
@pytest.mark.slow
def test_a_killed_run_opens_at_its_last_checkpoint(tmp_path, start_sebulba, checkpoint_seconds):
    process = start_sebulba(
        "train", "--run", tmp_path, *flags(LEAGUE | {"run.checkpoint_seconds": checkpoint_seconds})
    )
    wait_for_rows(tmp_path, 7, process)
    process.kill()
    process.wait()
    RunFolder(tmp_path).finish_saving()  # it may have died between writing a checkpoint and renaming it
    saved = RunFolder(tmp_path).load().facts["progress"]["iteration"]
    train(tmp_path, iterations=3)
    assert assert_whole(tmp_path) == saved + 3


@pytest.mark.slow
def test_the_disk_may_fill_at_any_write(tmp_path, monkeypatch):
    settings, left = LEAGUE | {"run.population": 1, "run.checkpoint_seconds": 0}, [0]

    def spend():
        left[0] -= 1
        if left[0] <= 0:
            raise OSError(errno.ENOSPC, "No space left on device")

    def flush(self, usual=Table.flush):
        if self.unwritten:
            usual(self)
            if left[0] == 1:  # the row is torn
                os.truncate(self.path, self.path.stat().st_size - 30)
            spend()

    monkeypatch.setattr(Table, "flush", flush)
    monkeypatch.setattr(os, "fsync", lambda descriptor: spend())
    for write in range(1, 22):
        left[0], run = write, tmp_path / str(write)
        with pytest.raises(OSError, match="No space"):
            train(run, iterations=3, settings=settings)
        left[0] = math.inf
        train(run, iterations=1, settings=settings)
        assert assert_whole(run) >= 1 and not list(run.rglob("*.partial"))


def test_edits_apply_at_the_next_iteration_and_bad_ones_are_rejected(tmp_path):
    edits = {
        1: "[rewards]\nstep = 7",
        2: "[learning]\ngamma = 7",
        3: "[run]\nseed = 7",
        4: "[rewards]\nste",
        5: "",
    }

    def edit(name, row):
        if name == "metrics" and row["iteration"] in edits:
            (tmp_path / "settings.toml").write_text(edits[row["iteration"]])

    train(tmp_path, iterations=6, settings=TINY | {"curriculum.automatic": False}, watch=edit)
    assert table(tmp_path, "metrics").reward_step.tolist() == [0, -7, -7, -7, -7, -7]
    events = table(tmp_path, "events")[2:-1]
    assert events.event.tolist() == ["setting", "rejected", "rejected", "rejected"]
    reasons = ["rewards.step: 0.0 -> 7.0", "learning.gamma = 7", "run.seed is fixed", "cannot be read"]
    assert all(reason in detail for reason, detail in zip(reasons, events.detail, strict=True))


def test_commands_left_in_the_folder_are_obeyed(tmp_path):
    def command(name, row):
        if name == "metrics":
            (tmp_path / "commands").mkdir(exist_ok=True)
            (tmp_path / "commands" / ("reset", "snapshot", "halt")[row["iteration"] - 1]).touch()

    train(tmp_path, iterations=9, settings=TINY | {"evolution.iterations": 99}, watch=command)
    assert table(tmp_path, "events").event.tolist() == ["start", "path", "reset", "snapshot", "stop"]
    assert assert_whole(tmp_path) == 3 and RunFolder(tmp_path).generations() == [1]


def test_a_run_starts_from_a_generation_or_from_one_agent(tmp_path):
    train(tmp_path / "old", iterations=5, settings=LEAGUE)
    elders = RunFolder(tmp_path / "old").load(1).tensors["population/average"]
    train(tmp_path / "all", iterations=0, origin=Origin(tmp_path / "old", generation=1))
    train(
        tmp_path / "one",
        iterations=0,
        origin=Origin(tmp_path / "old", 1, agent=2),
        settings={"run.population": 2},
    )
    everyone, copies = (
        RunFolder(tmp_path / name).load().tensors["population/rows"] for name in ("all", "one")
    )
    assert everyone.unique(dim=0).equal(elders.unique(dim=0)) and copies.equal(elders[[2, 2]])


@pytest.mark.slow
def test_snapshots_are_thinned_and_those_kept_all_open(tmp_path):
    train(tmp_path, iterations=KEPT_SNAPSHOTS + 5, settings=TINY | {"evolution.iterations": 1})
    folder = RunFolder(tmp_path)
    kept = folder.generations()
    assert len(kept) == KEPT_SNAPSHOTS and (kept[0], kept[-1]) == (
        1,
        folder.load().facts["progress"]["generation"],
    )
    assert [folder.load(number).facts["progress"]["generation"] for number in kept] == kept


@pytest.mark.parametrize(
    ("version", "members", "pace"), [(1, 4, 20), (2, 3, 0), (3, 4, 0), (4, 4, 0), (5, 4, 0)]
)
def test_a_stored_run_opens_resumes_and_exports(tmp_path, version, members, pace):
    run = shutil.copytree(Path(__file__).parent / "data" / f"run-v{version}", tmp_path / "run")
    stored, rows = RunFolder(run).load(), table(run, "metrics")
    train(run, iterations=0)
    reopened = RunFolder(run).load()
    assert stored.facts["members"] == reopened.facts["members"] and len(stored.facts["members"]) == members
    for name in (
        "population/rows",
        "population/momentum",
        "population/factors",
        "league/rows",
        "league/points",
    ):
        assert stored.tensors[name].equal(reopened.tensors[name])
    assert (agent_of(reopened, 0).value is not None) == reopened.settings.network.league == (version > 3)
    assert bool(reopened.settings.rewards.temperament) == (version > 4)
    old, new = (
        each.tensors["races/heats"].numpy().view(np.dtype(ast.literal_eval(each.facts["race_layout"])))
        for each in (stored, reopened)
    )
    assert old["turn"].any() and all(
        (old[name] == new[name]).all() for name in ("turn", "pods", "random_state")
    )
    kept = {key: value for key, value in VERSION_1_DEFAULTS.items() if key != "network.depth"}  # always named
    assert ({key: reopened.settings.flat()[key] for key in kept} == kept) == (version < 3)
    train(run, iterations=3)
    metrics = table(run, "metrics")
    assert assert_whole(run) == len(rows) + 3 and metrics[: len(rows)].samples.equals(rows.samples)
    assert metrics.consistency.iloc[-1] >= pace  # the first had learnt to drive
    assert stored.version == version and "mitosis" not in table(run, "events").event.tolist()[-5:]
    assert len(ladder(run, snapshots=1, races=2)) == 1 and "Wrote" in export(
        run, tmp_path / "bot.py", agent=0
    )
