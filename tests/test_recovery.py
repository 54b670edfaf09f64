"""Everyday accidents lose nothing: spreadsheets, old copies, locked files and impatient stops."""

import csv
import os
import shutil
import signal
from pathlib import Path

import pandas as pd
import pytest

from sebulba_nb.core.basics import InputError
from sebulba_nb.learn.update import Update
from sebulba_nb.runs import supervisor as supervisor
from sebulba_nb.runs import training
from sebulba_nb.runs.folder import KEPT_SNAPSHOTS, RunFolder
from sebulba_nb.runs.history import History
from sebulba_nb.runs.playoff import Origin
from sebulba_nb.runs.tables import COLUMNS
from sebulba_nb.runs.training import train
from sebulba_nb.studies.ladder import ladder

pytestmark = pytest.mark.usefixtures("brief_trials")

TINY = {
    "network.width": 32,
    "network.depth": 2,
    "learning.races": 16,
    "evolution.iterations": 2,
    "evolution.trial_races": 8,
}


@pytest.fixture(scope="module")
def trained(tmp_path_factory, brief_trials):
    run = tmp_path_factory.mktemp("trained")
    train(run, iterations=4, settings=TINY | {"run.population": 2, "run.members": 1})
    return run


@pytest.fixture
def run(trained, tmp_path):
    return shutil.copytree(trained, tmp_path / "run")


def saved_iteration(run):
    return RunFolder(run).load().facts["progress"]["iteration"]


def contents(run):
    return {file: file.read_bytes() for file in run.rglob("[!.]*") if file.is_file()}


SAVERS = {
    "crlf and a bom": lambda rows, path: rows.to_csv(
        path, index=False, lineterminator="\r\n", encoding="utf-8-sig"
    ),
    "quoted": lambda rows, path: rows.to_csv(path, index=False, quoting=csv.QUOTE_ALL),
    "semicolons": lambda rows, path: rows.to_csv(path, index=False, sep=";", decimal=","),
    "tabs": lambda rows, path: rows.to_csv(path, index=False, sep="\t"),
    "no final newline": lambda rows, path: path.write_text(rows.to_csv(index=False).rstrip()),
    "with its index": lambda rows, path: rows.to_csv(path),
    "capitals and notes": lambda rows, path: (
        rows.rename(columns=str.title).assign(Mine="007").to_csv(path, index=False)
    ),
}


@pytest.mark.parametrize("when", ["halted", "training"])
@pytest.mark.parametrize("saver", SAVERS)
def test_tables_saved_by_a_spreadsheet_keep_every_row(run, saver, when):
    before = {name: getattr(History(run), name) for name in COLUMNS}

    def save_all(table="metrics", row=None):
        if table == "metrics" and (row is None or row["iteration"] == 5):
            for name in COLUMNS:
                SAVERS[saver](pd.read_csv(run / f"{name}.csv"), run / f"{name}.csv")
            assert History(run).metrics.iteration.tolist()[:4] == [1, 2, 3, 4]

    if when == "halted":
        save_all()
    train(run, iterations=2, **{"watch": save_all} if when == "training" else {})
    for name, old in before.items():
        new = getattr(History(run), name)
        pd.testing.assert_frame_equal(new[: len(old)][old.columns], old, check_dtype=False)
    assert History(run).metrics.iteration.tolist() == [1, 2, 3, 4, 5, 6]
    assert History(run).agents.generation.tolist() == [1, 1, 2, 2, 3, 3]
    assert saver != "capitals and notes" or History(run).metrics.Mine[0] == "007"


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        (lambda text: text.encode("utf-16"), "UTF-8"),
        (lambda text: f"My run\n{text}".encode(), "first row"),
        (lambda text: text.replace("\n3,", "\nthree,").encode(), "'three'"),
        (lambda text: text.replace("\n3,", ",3,").encode(), "line 3"),
    ],
)
def test_a_table_that_cannot_be_understood_is_refused_untouched(run, damage, reason):
    path = run / "metrics.csv"
    path.write_bytes(damage(path.read_text()))
    before = contents(run)
    with pytest.raises(InputError, match=rf"metrics\.csv.*{reason}"):
        train(run, iterations=1, settings={"rewards.win": 1})
    assert contents(run) == before


def test_an_older_checkpoint_sets_the_newer_files_aside(run, caplog):
    older = (run / "checkpoint.safetensors").read_bytes()
    train(run, iterations=6)
    newest = RunFolder(run).load(5).tensors["population/average"]
    (run / "checkpoint.safetensors").write_bytes(older)
    train(run, iterations=1)

    aside = run / "set-aside-1"
    assert RunFolder(aside).generations() == [3, 4, 5] and len(History(aside).metrics) == 10
    assert History(run).metrics.iteration.tolist() == [1, 2, 3, 4, 5]
    assert str(aside) in caplog.text and "set aside" in History(run).events.event.tolist()
    train(run.with_name("heir"), iterations=0, origin=Origin(aside, generation=5, agent=1))
    assert RunFolder(run.with_name("heir")).load().tensors["population/rows"][0].equal(newest[1])
    assert RunFolder(run).wipe() == [] and not run.exists()


def test_a_watcher_that_raises_loses_no_iteration(run):
    def watch(table, row):
        if table == "metrics" and row["iteration"] == 7:
            raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        train(run, watch=watch)
    assert saved_iteration(run) == 7 == len(History(run).metrics)


@pytest.mark.parametrize("accident", [KeyboardInterrupt, MemoryError])
def test_an_iteration_that_is_cut_short_leaves_the_one_before(run, tmp_path, monkeypatch, accident):
    train(straight := shutil.copytree(run, tmp_path / "straight"), iterations=2)
    calls, teach = [], Update.__call__

    def teach_and_fail(*arguments):
        calls.append(teach(*arguments))
        if len(calls) == 3:
            raise accident
        return calls[-1]

    monkeypatch.setattr(supervisor, "SPARE_SECONDS", 0)
    monkeypatch.setattr(Update, "__call__", teach_and_fail)
    with pytest.raises(accident):
        train(run)
    rescued, expected = RunFolder(run).load(), RunFolder(straight).load()
    assert rescued.facts["members"] == expected.facts["members"]
    assert all(tensor.equal(expected.tensors[name]) for name, tensor in rescued.tensors.items())
    train(run, iterations=1)
    assert History(run).metrics.iteration.tolist() == list(range(1, 8))


@pytest.mark.skipif(os.name != "posix", reason="sends POSIX signals")
@pytest.mark.parametrize(
    ("signals", "double_click", "stop"),
    [("INT INT", 60, "halted"), ("INT INT", 0, "interrupted"), ("HUP TERM", 0, "halted")],
)
def test_every_kind_of_signal_saves(run, monkeypatch, signals, double_click, stop):
    def watch(table, row):
        for name in signals.split() * (table == "metrics"):
            signal.raise_signal(getattr(signal, f"SIG{name}"))

    monkeypatch.setattr(training, "DOUBLE_CLICK_SECONDS", double_click)
    usual = signal.signal(signal.SIGHUP, signal.SIG_DFL)
    try:
        train(run, watch=watch)
    except KeyboardInterrupt:
        assert stop == "interrupted"
    finally:
        signal.signal(signal.SIGHUP, usual)
    assert saved_iteration(run) == 5 and History(run).events.detail.iloc[-1] == stop


@pytest.fixture
def locked(monkeypatch):
    """The names of the files that another program holds open, as on Windows, and for how many more tries."""
    tries, replace, open_ = {}, Path.replace, Path.open

    def knock(path):
        if tries.get(path.name) and path.parent.name == "run":
            tries[path.name] -= 1
            raise PermissionError(13, "Access is denied", str(path))

    monkeypatch.setattr("time.sleep", lambda seconds: None)
    monkeypatch.setattr(Path, "replace", lambda path, target: knock(target) or replace(path, target))
    monkeypatch.setattr(
        Path,
        "open",
        lambda path, mode="r", *rest, **how: ("a" in mode and knock(path)) or open_(path, mode, *rest, **how),
    )
    return tries


@pytest.mark.parametrize("tries", [1, 7])
@pytest.mark.parametrize("name", ["checkpoint.safetensors", "metrics.csv"])
def test_a_file_that_is_locked_for_a_while_is_written_later(run, locked, name, tries):
    locked[name] = tries
    train(run, iterations=5, settings={"run.checkpoint_seconds": 0})
    assert not locked[name] and saved_iteration(run) == 9
    assert History(run).metrics.iteration.tolist() == list(range(1, 10))


def test_files_that_stay_locked_to_the_end_are_kept_beside(run, locked, caplog):
    locked |= {"checkpoint.safetensors": 999, "metrics.csv": 999}
    with pytest.raises(PermissionError, match=r"checkpoint\.safetensors is locked"):
        train(run, iterations=2)
    locked.clear()
    assert History(run / "set-aside-1").metrics.iteration.tolist() == [5, 6] and "set-aside-1" in caplog.text
    train(run, iterations=1)
    assert saved_iteration(run) == 7


def test_a_snapshot_only_saves_and_is_never_thinned(run):
    before = RunFolder(run).load()

    def watch(table, row):
        if row.get("event") == "setting":
            RunFolder(run).send("snapshot")

    train(run, iterations=1, settings={"evolution.iterations": 99}, watch=watch)
    after = RunFolder(run).load()
    assert RunFolder(run).load(3).tensors["population/average"].equal(after.tensors["population/average"])
    assert after.facts["members"] == before.facts["members"] and len(History(run).agents) == 4
    assert after.tensors["population/identities"].equal(before.tensors["population/identities"])

    for number in range(4, 3 * KEPT_SNAPSHOTS):
        RunFolder(run).snapshot(number).touch()
    RunFolder(run).thin_snapshots(after.facts["run"]["pinned"])
    assert (
        RunFolder(run).generations()[:2] == [1, 3] and len(RunFolder(run).generations()) == KEPT_SNAPSHOTS + 1
    )


def test_the_ladder_passes_over_a_damaged_snapshot(run, caplog):
    os.truncate(RunFolder(run).snapshot(1), 100)
    assert len(ladder(run, snapshots=4, races=2)) == 1 and "Leaving out generation 1" in caplog.text
