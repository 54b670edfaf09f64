"""Wherever training or a study takes a run, a race or an agent, it takes its path too."""

from pathlib import Path

import pytest

import sebulba_nb as sb
from sebulba_nb.matches.race_files import save_replays

TINY = {"network.width": 32, "learning.races": 16, "run.members": 1}


@pytest.fixture(autouse=True)
def in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def weights(run):
    return sb.History(run).folder.load().tensors["population/average"]


@pytest.mark.parametrize("form", [str, Path, sb.History])
def test_a_run_is_its_path_or_its_history(trained, form):
    expected = weights(sb.train("expected", iterations=0, origin=sb.Origin(trained)))
    sb.train(form("heir"), iterations=0, origin=form(trained))
    sb.Stepper(form("by hand"), origin=form(trained)).close()
    assert weights("heir").equal(expected) and weights("by hand").equal(expected)
    assert sb.trace(form("heir")).run.unique().tolist() == [str(trained)]


def test_the_champion_is_its_name():
    assert sb.find_agent(sb.train("a", iterations=0, origin="champion")).row.equal(
        sb.find_agent("champion").row
    )


def test_a_preset_is_its_path():
    (preset := Path("mine.toml")).write_text("learning.races = 32")
    assert sb.train("a", iterations=0, preset=preset).settings == sb.load_preset(preset) != sb.Settings()


def test_positions_are_the_file_of_their_races():
    save_replays(Path("lost.jsonl"), [sb.record(sb.Scripted(0.3), sb.Scripted(1), seed=4).as_replay()])
    given = sb.lost_positions("lost.jsonl"), "lost.jsonl", [Path("lost.jsonl")]
    runs = [sb.train(f"{k}", iterations=0, settings=TINY, positions=each) for k, each in enumerate(given)]
    first, *others = (run.folder.load().tensors["positions/races"] for run in runs)
    assert len(first) and all(map(first.equal, others))


def test_one_opponent_of_a_sweep_is_a_path_or_an_agent(trained):
    space = TINY | {"learning.epochs": [1]}
    by_path, by_agent = (
        sb.sweep(space, name, trials=1, samples=1, games=2, opponents=opponent)
        for name, opponent in (("a", str(trained)), ("b", sb.find_agent(trained)))
    )
    assert by_path.score[0] == by_agent.score[0] and f"wins_{trained}" in by_path


def test_a_census_takes_a_run():
    toy = {"meadow.width": 8, "meadow.neighbours": 1, "meadow.worlds": 2}
    ecology = sb.ecology_of(sb.train("meadow", iterations=0, world="meadow", settings=toy))
    assert sb.census("meadow", worlds=2).equals(sb.census(ecology.prey, ecology.predators, worlds=2))
