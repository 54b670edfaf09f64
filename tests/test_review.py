"""The review, on races with a blunder planted in them."""

import pytest

import sebulba_nb as sb
from sebulba_nb.bots.bot_source import submission
from sebulba_nb.game.maps import official_map
from sebulba_nb.game.protocol import format_move
from sebulba_nb.matches.replays import play_replay
from sebulba_nb.matches.sparring import exported, play_race
from sebulba_nb.nets.agent import champion_agent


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
    champion, found = exported(submission(champion_agent(200))), 0
    for number in range(10):
        seat, turns = number % 2, range(4 + number, 16 + number)  # before a blocker makes turning away wise
        mistakes = sb.review(with_blunder(champion, 7919 * number, seat, turns)).mistakes
        found += any(each.seat == seat and each.turn in turns for each in mistakes)
    assert found >= 9
