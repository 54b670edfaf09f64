"""Copying a rival from a folder of its replays, more than once, and never for the worse."""

import json
from pathlib import Path

import pytest
from test_site import as_the_site_has_it

import sebulba_nb as sb
from sebulba_nb.cli import main
from sebulba_nb.core.basics import InputError
from sebulba_nb.matches.replays import play_replay
from sebulba_nb.runs.folder import RunFolder
from sebulba_nb.studies import imitation

TINY = {"learning.races": 16, "run.members": 1}


@pytest.fixture(scope="module")
def chase():
    """Both teams chase the next checkpoint, and the rival in seat 1 wins. Nothing shows the league."""
    race = {"max_thrust": 100, "checkpoints": [[2000, 4000], [7000, 4000]], "moves": []}
    while not (race := play_replay(race))["ending"]:
        goals = (
            [race["checkpoints"][pod[5]] for pod in race["states"][-1]]
            if race["moves"]
            else [[7000, 4000]] * 4
        )
        race["moves"].append(
            [f"{x} {y} {thrust}" for (x, y), thrust in zip(goals, (30, 0, 90, 0), strict=True)]
        )
    assert race["winner"] == 1
    return race


@pytest.fixture(autouse=True)
def replays(tmp_path, monkeypatch, chase):
    monkeypatch.chdir(tmp_path)
    Path("replays").mkdir()
    Path("replays/1.json").write_text(json.dumps({"success": as_the_site_has_it(chase, ("me", "rival"))}))


def add_a_legend_race(chase):
    race = play_replay(chase | {"max_thrust": 200, "moves": [["7000 4000 200"] * 4]})
    Path("replays/2.json").write_text(json.dumps(as_the_site_has_it(race, ("me", "rival"))))


def league_of(run):
    return RunFolder(Path(run)).header().settings.run.max_thrust


def test_a_rival_is_copied_again_as_its_races_come_in(chase):
    command = ["imitate", "replays", "--player=rival", "--run=copy", "--threads=1"]
    assert main(command) == main(command) == 0 and league_of("copy") == 100 and not Path("copy-1").exists()
    add_a_legend_race(chase)  # which shows that the first was from Legend too
    assert main(command) == 0 and (league_of("copy"), league_of("copy-1")) == (200, 100)
    sb.train("copy", iterations=1)
    with pytest.raises(InputError, match="is a run already"):
        sb.imitate("replays", "rival", "copy")


def test_the_league_can_be_said_and_two_are_not_mixed(chase):
    assert (
        main(["imitate", "replays", "--player=rival", "--run=copy", "--threads=1", "--max-thrust=200"]) == 0
    )
    assert league_of("copy") == 200
    add_a_legend_race(chase)
    with pytest.raises(InputError, match="two leagues"):
        sb.imitate(["replays", chase | {"names": ["me", "rival"]}], "rival", "mixed")


def test_a_run_that_is_made_during_the_fitting_survives(monkeypatch):
    made = []

    def fit_while_a_run_is_made(agent, shown, held):
        made.append(sb.train("copy", iterations=0, settings=TINY).folder.checkpoint.read_bytes())
        return agent.row

    monkeypatch.setattr(imitation, "_fit", fit_while_a_run_is_made)
    Path("one.json").write_text(json.dumps(json.loads(Path("replays/1.json").read_text())["success"]))
    with pytest.raises(InputError, match="is a run already"):
        sb.imitate("one.json", "rival", "copy")
    assert [RunFolder(Path("copy")).checkpoint.read_bytes()] == made


def test_a_copy_of_the_champion_is_no_worse_than_the_champion():
    race = sb.record(sb.champion(), sb.Scripted(), seed=1).as_replay()
    Path("own.jsonl").write_text(json.dumps(race))
    found = sb.imitate("own.jsonl", "Champion", "copy", threads=1)
    assert found.copy.agreement >= found.champion.agreement > 0.95


def test_positions_come_from_a_folder_in_the_runs_league():
    flags = ["--run=legend", "--iterations=0", "--set=learning.races=16", "--max-thrust=200"]
    assert main(["train", *flags, "--positions=replays", "--player=me"]) == 0
    taken = RunFolder(Path("legend")).load().tensors["positions/races"]
    assert len(taken) == len(sb.lost_positions("replays", "me")) > 0
    assert {each.max_thrust for each in sb.lost_positions("replays", "me", max_thrust=200)} == {200}
    assert (
        sb.train("legend", iterations=0, positions="replays")
        .folder.load()
        .tensors["positions/races"]
        .equal(taken)
    )
