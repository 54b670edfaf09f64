"""The plain export is the one to submit, and no export is written that would not drive as its agent does."""

import ast
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import torch
from conftest import needs_native, switched_on
from test_export import load_bot
from test_search import scripted_turns

import sebulba_nb as sb
from sebulba_nb.bots.export import _write
from sebulba_nb.cli import main
from sebulba_nb.envs.added import view_of
from sebulba_nb.extensions.additions import add, added
from sebulba_nb.game.actions import apply_action
from sebulba_nb.game.maps import official_map
from sebulba_nb.game.observations import survey
from sebulba_nb.game.physics import new_race, play_turn
from sebulba_nb.game.protocol import describe_track, describe_turn, parse_move
from sebulba_nb.game.rules import Race
from sebulba_nb.matches.sparring import play_race
from sebulba_nb.nets.agent import Agent, build_network
from sebulba_nb.nets.layers import Layer, unpack
from sebulba_nb.nets.network import Actors, Network


def first_answer(file, max_thrust):
    """The file's first two moves, as a process. They must be legal at this top thrust."""
    race = new_race(official_map(1))
    heard = describe_track(race) + describe_turn(race, 0)
    said = subprocess.run([sys.executable, file], input=heard, capture_output=True, text=True, check=True)
    return [parse_move(line, max_thrust) for line in said.stdout.splitlines()]


@pytest.mark.parametrize(
    "export",
    [
        lambda run: main(["export", str(run)]),
        sb.export,
        lambda run: main(["export", "--champion"]),
        lambda run: main(
            ["train", "--run=new", "--iterations=1", "--set=learning.races=16", "--export=submission.py"]
        ),
    ],
    ids=["command", "python", "champion", "train"],
)
@pytest.mark.slow
def test_with_no_options_an_export_searches_and_is_legal_in_gold(trained, export, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    export(trained)
    pilot = load_bot(Path("submission.py").read_text(encoding="utf-8")).new_pilot()
    assert pilot.gold is pilot.legend and type(pilot.gold).__name__ == "DeepSearch"
    assert len(first_answer("submission.py", max_thrust=100)) == 2


def newborn(settings, name="a newborn"):
    settings = switched_on({"network.width": 16} | settings)
    network = build_network(settings.network)
    return Agent(name, settings, network.random(1, seed=0)[0, : network.actor_size])


@pytest.mark.parametrize("name", ["encoding=onehot", "coding: utf-16\nraise SystemExit\r\0\ud800"])
def test_a_name_stays_a_comment(name, tmp_path):
    (tmp_path / "bot.py").write_text(sb.submission(newborn({}, name)), encoding="utf-8")
    assert len(first_answer(tmp_path / "bot.py", 200)) == 2


def place(race, index):
    return race.pods[index].x / 16000, race.pods[index].y / 9000


@pytest.mark.parametrize("search", ["none", "one-turn", "deep"])
def test_the_file_needs_no_new_python(search):
    sizes = {"network.width": 344, "network.depth": 2, "network.trunks": 1}
    source = sb.submission(newborn(sb.add_observation(place) | sizes), search)
    nodes = list(ast.walk(ast.parse(source, feature_version=(3, 8))))
    assert "strict" not in [node.arg for node in nodes if isinstance(node, ast.keyword)]
    assert source.splitlines()[1] == "# coding: utf-8"  # or Python 3.8 cuts a long line inside a character


@pytest.mark.parametrize("suffix", [".py", pytest.param(".cpp", marks=[needs_native, pytest.mark.slow])])
def test_the_search_serves_the_smallest_set_of_moves(suffix, tmp_path):
    agent = newborn(sb.add_actions("left_or_right", [(-1, 1), (1, 0.5)]))
    text = _write(agent, tmp_path / f"bot{suffix}", "deep", b"", auto=False, other=None).text
    pilot, race, thrusts = sb.exported(text, turns=8)(), new_race(official_map(1)), set()
    for _ in range(20):
        pilot(race)
        thrusts |= {pod.thrust for pod in race.pods[:2]}
        play_turn(race)
    assert thrusts and thrusts <= {100, 200}


def varied(race, index):
    pod = race.pods[index]
    motion = pod.x / 16000, pod.y / 9000, pod.vx / 900, pod.vy / 900, pod.facing.x, pod.hand
    progress = pod.next_checkpoint, pod.passed, pod.pass_turn, pod.shield, pod.boost_left, race.turn
    ahead = pod.ahead[1].x, 1e3 / pod.to_go
    return motion + progress + ahead


def test_the_search_sees_added_observations_as_they_will_be():
    bot = load_bot(sb.submission(newborn(sb.add_observation(varied)), "deep"))
    pilot, planned_on = bot.new_pilot(turns=1), []
    consult = pilot.consult
    pilot.consult = lambda seen, memory: planned_on.append(seen) or consult(seen, memory)
    for before, turns, powers, after in scripted_turns(7919):
        moves = np.array([turns, powers])[..., None]
        bot._shortlist = lambda first, second, count, moves=moves: (
            moves[:, :2].repeat(count, 2) if count == bot.OUR_PAIRS else moves[:, 2:].repeat(count, 2),
            np.zeros(count),
        )
        pilot.last = None
        pilot(before)  # on the last turn too, when `varied` would divide by zero
        if not after.ending:
            real = np.array([varied(after, index) for index in range(4)], float)
            planned = planned_on[-1][:, 0, 96:] / pilot.sight.factors + pilot.sight.centres
            np.testing.assert_allclose(planned, real, atol=0.02, rtol=1e-3)
    assert after.ending and len(planned_on) > 200


def far_and_wide(race, index):
    """Features that the champion leans on, in units and around centres that would swamp a byte or vanish in it."""
    pod = race.pods[index]
    forward = (pod.vx * pod.facing.x + pod.vy * pod.facing.y) / 500
    sideways = (pod.vy * pod.facing.x - pod.vx * pod.facing.y) * pod.hand / 500
    return 1e12 * forward, 100 + sideways, 1e-9 * pod.shield / 3, pod.x


def champion_who_reads(observe):
    """The champion, with three features taken from an added observation, stored as the last release would have."""
    switch = sb.add_observation(observe)
    add(added()[-1].model_copy(update={"scales": ()}))
    champion = sb.champion()
    agent = replace(champion, settings=switched_on(switch, champion.settings), name="a reader")
    split = 96 * champion.network.hidden_size
    row = torch.cat(
        [champion.row[:split], torch.zeros(4 * champion.network.hidden_size), champion.row[split:]]
    )
    matrix, bias = (part[0] for part in unpack(row[None], agent.network.actor_layers)["trunk0"])
    matrix[96], matrix[97], matrix[98] = matrix[1] / 1e12, matrix[2], matrix[10] * 1e9
    bias -= 100 * matrix[2]
    matrix[[1, 2, 10]] = 0
    return replace(agent, row=row)


def share_of_own_moves(agent, entrant):
    """Along a race that the file drives against the champion, how many of its moves are the agent's."""
    bot, actors, same = entrant(), Actors(agent.network, agent.row[None], 2), []

    def watched(race: Race):
        survey(race)
        seen = torch.tensor(
            [view_of(race, k, agent.network.observations) for k in (0, 1)], dtype=torch.float32
        )
        for pod, action in zip(race.pods, actors.act(seen, torch.zeros(2)).actions[0].tolist(), strict=False):
            apply_action(pod, action, 200, agent.network.policy.meanings)
        wanted = [(pod.target_x, pod.target_y, pod.thrust) for pod in race.pods[:2]]
        bot(race)
        same.extend(
            move == (pod.target_x, pod.target_y, pod.thrust)
            for move, pod in zip(wanted, race.pods, strict=False)
        )

    play_race((lambda: watched, sb.exported(sb.submission(sb.champion()))), 3, 200)
    return np.mean(same)


def write(agent, out):
    return _write(agent, out, "none", b"", False, None)


@pytest.mark.parametrize("name", ["bot.py", pytest.param("bot.cpp", marks=needs_native)])
@pytest.mark.slow
def test_an_observation_of_any_range_plays_right(name, tmp_path):
    agent = champion_who_reads(far_and_wide)
    assert share_of_own_moves(agent, sb.exported(write(agent, tmp_path / name).text)) > 0.9


@pytest.mark.parametrize("name", ["bot.py", "bot.cpp"])
def test_a_network_that_rounding_would_spoil_is_refused_with_no_compiler(name, tmp_path, monkeypatch):
    """Some units are made a million times as loud, and are heard a million times as softly, which changes no move."""
    champion = sb.champion()
    weights = unpack((row := champion.row.clone())[None], champion.network.actor_layers)
    for part in weights["trunk0"]:
        part[..., :32] *= 1e6
    weights["trunk1"][0][:, :32] /= 1e6
    monkeypatch.setenv("PATH", "")
    (tmp_path / name).write_text("mine")
    with pytest.raises(sb.InputError, match=r"over \d{3,4} positions, \d+% of its moves agree.*arithmetic"):
        write(replace(champion, row=row), tmp_path / name)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine"]


def overflowing(race, index):
    big = (race.turn + 1 + index) * 3_000_000_000
    return big * big * big % 7 - 3


@pytest.mark.parametrize("name", ["bot.py", "bot.cpp"])
def test_an_observation_that_trained_as_something_else_is_named(name, tmp_path):
    agent = newborn(sb.add_observation(overflowing))
    weights = unpack(agent.row[None], agent.network.actor_layers)
    weights["trunk0"][0][:, 96] *= 30
    weights["policy"][0].mul_(1000)
    with pytest.raises(sb.InputError, match="The observation overflowing gives other numbers"):
        write(agent, tmp_path / name)


def torch_actor(weights, x, memory, done):
    return torch.tanh(x[..., :10]), x, memory


def method_actor(weights, x, memory, done):
    return x[..., :10].tanh(), x, memory


@pytest.mark.parametrize(
    ("actor", "said"), [(torch_actor, "uses torch"), (method_actor, "would stop with AttributeError")]
)
def test_a_file_that_would_not_run_is_refused(actor, said, tmp_path):
    def build(policy):
        return Network(policy, actor, {"unused": Layer(80, 1)}, lambda weights, x, hidden: x[..., :1], {}, 80)

    with pytest.raises(sb.InputError, match=said):
        write(newborn(sb.add_network("odd", build)), tmp_path / "bot.py")
    assert not list(tmp_path.iterdir())
