"""The panel's live race is one that the trainer really ran."""

import pytest

import sebulba_nb as sb
from sebulba_nb.config.settings import Settings
from sebulba_nb.matches.recordings import live_race
from sebulba_nb.population.spectator import Spectator
from sebulba_nb.runs.folder import RunFolder

SMALL = {
    "network.width": 32,
    "network.depth": 2,
    "learning.races": 16,
    "learning.minibatch": 1024,
    "curriculum.automatic": False,
}


@pytest.mark.parametrize(
    ("changes", "opponent"),
    [
        ({"league.self_play": 1, "league.scripted": 0}, "Agent "),
        ({"league.self_play": 0, "league.scripted": 0}, "The pool's generation 0"),
        ({"curriculum.stage": "duel", "curriculum.difficulty": 0.5}, "Scripted team (difficulty 0.5)"),
        ({"curriculum.stage": "solo", "run.population": 2, "run.members": 1}, None),
    ],
    ids=["self-play", "pool", "duel", "solo"],
)
def test_the_live_race_passes_through_every_position_that_training_did(
    tmp_path, monkeypatch, changes, opponent
):
    seen, watch = [], Spectator.watch

    def watching(spectator, league):
        (state,) = spectator.world.env.states.numpy()[spectator.world.watched.numpy()]
        row = int(state["home_row"])
        seen.append((state.copy(), int(spectator.world.members[-1].flatten()[row])))
        watch(spectator, league)

    monkeypatch.setattr(Spectator, "watch", watching)
    monkeypatch.setattr("sebulba_nb.runs.supervisor.RACE_SECONDS", 1e9)  # keep the first
    sb.train(tmp_path, iterations=24, settings=SMALL | changes)
    race = live_race(tmp_path)
    tracks = [[tuple(point)[:2] for point in state["checkpoints"][: state["size"]]] for state, _ in seen]
    during = [
        each for each, track in zip(seen, tracks, strict=True) if track == race.track and each[0]["turn"]
    ]
    assert len(during) >= 3 and race.ending is not None
    for state, member in during[:3]:
        shown = race.pods.loc[int(state["turn"])]
        assert shown.x.tolist() == state["pods"]["x"][shown.index].tolist()
        assert race.names[state["seat"]] == f"Agent {member}"
        assert race.names[1 - state["seat"]].startswith(opponent) if opponent else len(race.names) == 1


@pytest.mark.parametrize("content", [None, b"", b"{}"])
def test_a_run_with_no_race_written_down_shows_one_like_it(tmp_path, content):
    sb.train(tmp_path, iterations=0, settings=Settings().changed(SMALL).flat())
    if content is not None:
        RunFolder(tmp_path).race.write_bytes(content)
    assert live_race(tmp_path).names[1] == "Its twin"
