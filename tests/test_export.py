"""An exported file sees what the trainer saw, and does what the trained policy would do."""

import ast
import io
import os
import shutil
import subprocess
import sys
import threading
from contextlib import redirect_stdout
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from types import ModuleType

import numpy as np
import pytest
import torch
from browsing import until

import sebulba_nb as sb
from sebulba_nb.bots.bot_source import MAX_CHARACTERS, python_file, submission
from sebulba_nb.bots.checksums import with_checksum
from sebulba_nb.cli import main
from sebulba_nb.compiler.kernels import to_records
from sebulba_nb.config.settings import Settings
from sebulba_nb.core.basics import InputError
from sebulba_nb.envs.added import own_view, view_of
from sebulba_nb.envs.batched import BatchedEnv, make_states, states_at
from sebulba_nb.envs.step import SCRIPTED, EnvState
from sebulba_nb.game.actions import ACTION_SETS, apply_action
from sebulba_nb.game.maps import official_map
from sebulba_nb.game.observations import survey
from sebulba_nb.game.physics import new_race, play_turn
from sebulba_nb.game.protocol import describe_track, describe_turn, parse_move, pod_state
from sebulba_nb.game.rules import BOOST, SHIELD, Pod, Point
from sebulba_nb.game.scripted import TEAM, drive
from sebulba_nb.lab.exporter import Exporter
from sebulba_nb.nets.agent import Agent, build_network
from sebulba_nb.nets.layers import unpack
from sebulba_nb.nets.network import Actors
from sebulba_nb.runs.playoff import Origin
from sebulba_nb.runs.training import train

WIDTHS = {"mlp": 0, "moe": 0, "universal": 0, "dual": 0, "attention": 32}
export = partial(sb.export, search="none")  # which is quicker
export_champion = partial(sb.export_champion, search="none", max_thrust=200)


@cache
def sights():
    """What the pods of a few scripted races saw."""
    rows = []
    for seed in range(3):
        race = new_race(official_map(7919 * seed))
        while not race.ending and race.turn < 200:
            survey(race)
            for index in range(4):
                rows.append(view_of(race, index, own_view(Settings().network)))
                drive(race, index, TEAM, 0.5)
            play_turn(race)
    return torch.tensor(rows, dtype=torch.float32)


@cache
def taught(name, actions, width, trunks):
    """Weights that have had a short driving lesson: a newborn would never reach a checkpoint."""
    sizes = {"network.width": width, "network.depth": 2, "network.trunks": trunks}
    settings = Settings().changed({"network.name": name, "network.actions": actions} | sizes)
    network, rng = build_network(settings.network), torch.Generator().manual_seed(0)
    row = network.random(1, seed=0)[:, : network.actor_size].clone().requires_grad_()
    optimiser = torch.optim.Adam([row], 0.006)
    for _ in range(50):
        x = sights()[torch.randint(len(sights()), (96,), generator=rng)]
        turn, ahead = (4 * x[:, 9]).clamp(-1, 1), x[:, 8]  # toward the checkpoint, less three turns of drift
        memory, done = torch.zeros(1, 24, network.memory_size), torch.zeros(1, 4, 24, 1)
        outputs = network.actor(unpack(row, network.actor_layers), x.view(1, 4, 24, -1), memory, done)[0]
        outputs = outputs.flatten(0, 2)
        if actions == "discrete":
            loss = torch.nn.functional.cross_entropy(outputs, (turn.round() + 1 + 3 * (ahead < 0)).long())
        else:
            loss = (outputs[:, :2] - torch.stack([ahead, turn], 1)).square().mean()
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
    return settings, row.detach()[0]


def agent_for(name, actions="discrete", roles="fixed", max_thrust=200, width=None, trunks=2):
    settings, row = taught(name, actions, width or WIDTHS[name], trunks)
    return Agent("a pupil", settings.changed({"run.roles": roles, "run.max_thrust": max_thrust}), row)


def load_bot(source):
    bot = sys.modules["submission"] = ModuleType("submission")
    exec(source, vars(bot))
    return bot


def same_move(mine, theirs, max_thrust):
    def outcome(action):
        pod = Pod(facing=Point(1, 0))
        apply_action(pod, action, max_thrust, ACTION_SETS["discrete"])
        return np.degrees(np.arctan2(pod.target_y, pod.target_x)), pod.thrust

    (angle, thrust), (other_angle, other_thrust) = outcome(mine), outcome(theirs)
    slack = 0 if {thrust, other_thrust} & {BOOST, SHIELD} else 0.02 * max_thrust
    return abs(angle - other_angle) <= 1 and abs(thrust - other_thrust) <= slack


def race_beside_the_trainer(agent, seat):
    """Race the file through the protocol, while the trainer's kernel plays the same race.

    Gives whether each turn's moves were the unquantised policy's, and the race as it ended.
    """
    run, network, source = agent.settings.run, build_network(agent.settings.network), submission(agent)
    bot = load_bot(source)
    by_lead = run.roles == "lead"
    state = EnvState(
        run.max_thrust, roles_by_lead=int(by_lead), away=SCRIPTED, difficulty=0.7, repeats=0, seat=seat
    )
    env = BatchedEnv(
        make_states(state, np.array([5 + seat])), 2, network.policy.meanings, view=network.observations
    )
    kernel, actors = env.states.numpy()[0], Actors(network, agent.row[None], 2)
    track = [(int(x), int(y)) for x, y, _ in kernel["checkpoints"][: kernel["size"]].tolist()]
    race = new_race(track, run.max_thrust)
    race.roles_by_lead = int(by_lead)
    pilot = bot.new_pilot()
    bot.new_pilot = lambda: pilot
    chosen, agreed, said = [], [], io.StringIO()
    bot.apply_action = lambda pod, action, *rest: (
        chosen.append(list(action)),
        apply_action(pod, action, *rest),
    )

    def referee():
        yield from describe_track(race).splitlines()
        while not race.ending:
            yield from describe_turn(race, seat).splitlines()
            np.testing.assert_allclose(pilot.observations[0, 0], env.observations[0], atol=1e-6)
            wanted = actors.act(env.observations[0], env.done[0]).actions[0].tolist()
            agreed.append(
                all(same_move(*pair, run.max_thrust) for pair in zip(chosen[-2:], wanted, strict=True))
            )
            survey(race)
            for k, line in enumerate(said.getvalue().splitlines()[-2:]):
                pod = race.pods[2 * seat + k]
                pod.target_x, pod.target_y, pod.thrust = parse_move(line, run.max_thrust)
                drive(race, 2 * (1 - seat) + k, TEAM, state.difficulty)
            play_turn(race)
            env.actions[0] = torch.tensor(np.array(chosen[-2:]))
            env.step(0, into=0)
            states = kernel["pods"][["x", "y", "vx", "vy", "angle", "next_checkpoint"]].tolist()
            assert states == [tuple(pod_state(pod)) for pod in race.pods]
        raise EOFError

    with redirect_stdout(said), pytest.MonkeyPatch.context() as patch:
        lines = referee()
        start = bot.run_bot
        patch.setattr(bot, "run_bot", lambda *args, **options: start(*args, **options, read=lines.__next__))
        exec(source.rpartition('if __name__ == "__main__":')[2].strip(), vars(bot))
    assert race.ending == kernel["ending"] != 0
    return agreed, race


def check_agreement(*agents):
    """The first agent races from seat 0, and the second from seat 1."""
    agreed, passes = [], 0
    for seat, agent in enumerate(agents):
        turns, race = race_beside_the_trainer(agent, seat)
        agreed += turns
        passes += sum(pod.passed for pod in race.pods[2 * seat : 2 * seat + 2])
    assert passes >= 4, "the races were too dull to prove anything"
    assert np.mean(agreed) >= 0.98


@pytest.mark.parametrize(("actions", "roles"), [("discrete", "fixed lead"), ("continuous", "lead fixed")])
@pytest.mark.parametrize("name", WIDTHS)
@pytest.mark.slow
def test_the_file_sees_and_does_what_the_trainer_does(name, actions, roles, brief_check):
    check_agreement(*(agent_for(name, actions, setting) for setting in roles.split()))


def test_the_file_and_the_kernel_read_the_same_whole_lap():
    settings = Settings().changed({"network.name": "moe", "network.lap": True})
    network = build_network(settings.network)
    row = network.random(1, seed=0)[:, : network.actor_size]
    race = new_race(official_map(3))
    pilot = load_bot(submission(Agent("far-sighted", settings, row[0]))).new_pilot()
    pilot(race)
    env = BatchedEnv(states_at(to_records([race])), 4, network.policy.meanings, view=network.observations)
    seen = env.observations[0, :2]
    torch.testing.assert_close(seen[0], torch.tensor(view_of(race, 0, network.observations)))
    blind = torch.cat([seen[:, :80], 0 * seen[:, 80:]], 1)
    gaps = [
        abs(Actors(network, row, 2).act(each, torch.ones(2)).memory.numpy() - pilot.memory).max()
        for each in (seen, blind)
    ]
    assert gaps[0] < 0.005 < 0.05 < gaps[1]


def test_the_densest_packing_still_agrees_in_gold():
    check_agreement(*2 * [agent_for("mlp", max_thrust=100, width=328, trunks=1)])


def test_a_network_that_does_not_fit_is_refused_with_its_size():
    settings = Settings().changed({"network.name": "attention"})
    network = build_network(settings.network)
    weights = sum(layer.inputs * layer.outputs for layer in network.actor_layers.values())
    with pytest.raises(InputError, match=f"{weights:,} weights need [0-9,]+ characters"):
        submission(Agent("a giant", settings, torch.zeros(network.actor_size)))


@pytest.mark.parametrize("width", [128, 304, 328])
def test_the_file_fits_and_runs_alone(width, tmp_path):
    agent = agent_for("mlp", width=width, trunks=1)
    source = with_checksum(submission(replace(agent, name=150 * "x")), b"")
    assert len(source.replace("\n", "\r\n").encode("utf-16-le")) // 2 <= MAX_CHARACTERS
    nodes = list(ast.walk(ast.parse(source, feature_version=(3, 8))))
    imported = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    imported |= {name.name for node in nodes if isinstance(node, ast.Import) for name in node.names}
    assert {name.split(".")[0] for name in imported} <= {"numpy", *sys.stdlib_module_names}

    (tmp_path / "my bot.py").write_text(source, encoding="utf-8")
    race, pipe = new_race(official_map(1)), subprocess.PIPE
    buffered = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    command = [sys.executable, tmp_path / "my bot.py"]
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=buffered) as bot:
        print(describe_track(race) + describe_turn(race, 0), end="", file=bot.stdin, flush=True)
        for _ in range(2):
            parse_move(bot.stdout.readline().rstrip("\n"), 200)
    assert bot.returncode == 0


@pytest.fixture
def begin(tmp_path, monkeypatch):
    """Trains a run for one more iteration, in a folder of the test's own."""
    monkeypatch.chdir(tmp_path)
    return lambda run, **settings: train(run, iterations=1, settings={"learning.races": 16} | settings)


def bots_here():
    return {path.name: path.read_bytes() for path in Path().glob("*.py")}


def test_an_export_replaces_only_an_unedited_export_of_the_same_run(begin):
    for _ in range(2):
        begin("mine")
        assert "kept" not in export("mine", "bot.py") and list(bots_here()) == ["bot.py"]

    def edit():
        Path("bot.py").write_bytes(bots_here()["bot.py"].replace(b"LEAD = False", b"LEAD = True"))

    def wipe_and_begin_again():
        shutil.rmtree("mine")
        begin("mine")

    intruders = (
        edit,
        lambda: Path("bot.py").write_bytes(Path("bot.py").read_bytes() + b"# my note\n"),
        lambda: Path("bot.py").write_bytes(b"\xff not even text"),
        wipe_and_begin_again,
    )
    for number, intrude in enumerate(intruders, start=1):
        intrude()
        before = bots_here()
        assert f"kept as bot-{number}.py" in export("mine", "bot.py")
        assert bots_here()[f"bot-{number}.py"] == before["bot.py"] and len(bots_here()) == number + 1

    begin("other")
    assert "kept as bot-5.py" in export("other", "bot.py") and b"the run 'mine'" in bots_here()["bot-5.py"]
    assert "kept as bot-6.py" in export_champion("bot.py") and "kept" not in export_champion("bot.py")


def test_a_failed_write_leaves_the_users_file_in_its_place(begin):
    Path("bot.py").write_bytes(b"mine")

    def fail(path, content):
        raise OSError("the disk is full")

    with pytest.MonkeyPatch.context() as patch, pytest.raises(OSError, match="full"):
        patch.setattr("sebulba_nb.core.basics.write_atomically", fail)
        export_champion("bot.py")
    assert bots_here() == {"bot.py": b"mine"}
    with pytest.raises(InputError, match="cannot be written"):
        export_champion("bot.py/inside.py")


def test_advice_is_in_the_words_of_the_place_where_it_is_read(begin, capsys):
    begin("mine")
    for said in (export("mine", "bot.py", max_thrust=200), export_champion("champion.py")):
        assert (
            "--" not in said
            and 'leave out search="none"' in said
            and "max_thrust" in said
            and "minified" not in said
        )
    said = Exporter("mine", "bot.py", search=False, auto=False).summary.value
    assert "--" not in said and "Add the search" in said and "For both leagues" in said
    main(["export", "mine", "--no-search", "--max-thrust=200"])
    assert "leave out --no-search" in (said := capsys.readouterr().out) and "leave out --max-thrust" in said


def test_a_minified_export_says_so(begin):
    begin("wide", **{"network.width": 324, "network.depth": 2, "network.trunks": 1})
    assert "minified" in export("wide", "bot.py")


def test_a_gold_run_reaches_legend_through_a_new_run(begin):
    begin("gold", **{"run.max_thrust": 100})
    train("legend", iterations=1, origin=Origin("gold"), settings={"run.max_thrust": 200})
    assert "Gold league" in export("gold", "gold.py") and "Legend league" in export("legend", "legend.py")


def test_the_exporter_works_in_the_background_and_says_what_went_wrong(begin, monkeypatch):
    begin("mine")
    go_on = threading.Event()
    monkeypatch.setattr(
        "sebulba_nb.bots.export.python_file", lambda *asked: go_on.wait(60) and python_file(*asked)
    )
    exporter = Exporter("mine", search=False, auto=False, wait=False)
    assert exporter.busy and exporter.agent is None
    go_on.set()
    until(lambda: not exporter.busy)
    assert (
        Path("submission.py")
        .read_text("utf-8")
        .endswith(submission(exporter.agent).split("from __future__")[1])
    )

    Path("mine/checkpoint.safetensors").write_bytes(b"dust")
    exporter.again.click()
    until(lambda: not exporter.busy)
    assert "sb-bad" in exporter.message.value and "checkpoint" in exporter.message.value
