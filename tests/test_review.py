"""The review: it finds a planted blunder, gives no advice that loses, and takes paths."""

import json
import re

import pytest
from test_site import INPUTS, needs_inputs

import sebulba_nb as sb
from sebulba_nb.bots.bot_source import submission
from sebulba_nb.game.maps import official_map
from sebulba_nb.game.protocol import format_move
from sebulba_nb.game.rules import SHIELD
from sebulba_nb.matches import review
from sebulba_nb.matches.entrants import exported
from sebulba_nb.matches.positions import copy_of
from sebulba_nb.matches.replays import play_replay
from sebulba_nb.matches.sparring import play_race
from sebulba_nb.nets.agent import champion_agent


def figures_shown(reviewed):
    return [int(figure) for each in reviewed.mistakes for figure in re.findall(r"([-+]?\d+)%", str(each))]


def with_blunder(champion, seed, seat, turns):
    """Two champions race until soon after one's runner has spent `turns` driving away from its checkpoint."""
    lines = [], []

    def entrant(own):
        pilot = champion()

        def bot(race):
            pilot(race)
            if own == seat and race.turn + 1 in turns:
                pod, goal = race.pods[0], race.checkpoints[race.pods[0].next_checkpoint]
                pod.target_x, pod.target_y, pod.thrust = 2 * pod.x - goal.x, 2 * pod.y - goal.y, 200
            lines[own].append([format_move(pod) for pod in race.pods[:2]])

        return bot

    play_race((lambda: entrant(0), lambda: entrant(1)), seed, 200)
    moves = [ours + theirs for ours, theirs in zip(*lines, strict=True)][: turns[-1] + 10]
    return play_replay(
        {"max_thrust": 200, "checkpoints": list(map(list, official_map(seed))), "moves": moves}
    )


@pytest.mark.slow
def test_a_planted_blunder_is_found_in_nine_races_of_ten():
    champion, found = exported(submission(champion_agent(200), "none", False)), 0
    for number in range(10):
        seat, turns = number % 2, range(4 + number, 16 + number)  # before a blocker makes turning away wise
        mistakes = sb.review(with_blunder(champion, 7919 * number, seat, turns)).mistakes
        found += any(each.seat == seat and each.turn in turns for each in mistakes)
    assert found >= 9


def test_no_advice_is_given_that_gains_nothing(monkeypatch):
    """A search that always raises both shields stands in for one that misjudges a position."""

    def raise_shields(position):
        twin = copy_of(position)
        twin.pods[0].thrust = twin.pods[1].thrust = SHIELD
        return twin

    monkeypatch.setattr(review, "_preferred", raise_shields)
    race = sb.record(sb.Scripted(0.6), sb.champion(), seed=3).as_replay()
    reviewed = sb.review(play_replay(race | {"moves": race["moves"][:20]}))
    assert reviewed.mistakes and min(figures_shown(reviewed)) >= 1


@needs_inputs
@pytest.mark.slow
def test_every_move_offered_in_a_close_race_gains_something():
    reviewed = sb.review(INPUTS / "near-equal-race.jsonl")
    assert len(reviewed.mistakes) >= 4 and min(figures_shown(reviewed)) >= 1


def test_a_path_stands_for_its_run_or_its_race(tmp_path):
    run = tmp_path / "gold"
    sb.train(run, iterations=0, settings={"run.max_thrust": 100, "run.members": 1, "learning.races": 16})
    race = sb.record(str(run), "champion", seed=1)
    assert race.moves == sb.record(sb.agent_from(run), sb.champion(100), seed=1).moves
    (file := tmp_path / "race.json").write_text(json.dumps(race.as_replay()))
    again = sb.play_on(str(file), 2, run, "champion")
    assert again.moves == sb.play_on(race, 2, sb.find_agent(run), sb.champion(100)).moves
    assert again.names == ("gold from turn 2", "champion from turn 2")
    lab = sb.Review(race.as_replay() | {"moves": race.moves[:2]}, agents=str(run))
    assert [name for name, _ in lab.teams[0].options][:2] == ["gold", "Champion"]

    (bot := tmp_path / "bot.py").write_text(submission(champion_agent(100), "none", False), encoding="utf-8")
    alone = sb.solo_turns(exported(bot.read_text(encoding="utf-8")), 1, max_thrust=100, workers=1)
    assert [sb.solo_turns(each, 1, max_thrust=100, workers=1) for each in (str(bot), "champion")] == [
        alone
    ] * 2
    assert sb.spar("champion", run, 2, workers=1) == [1, 1]
