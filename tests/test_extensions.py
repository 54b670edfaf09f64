"""Each kind of extension belongs to its run: it is trained, killed, resumed and exported by fresh processes."""

import io
import subprocess
import sys
import time
from collections import Counter
from dataclasses import replace
from types import ModuleType

import numpy as np
import pytest
import torch
from conftest import SEBULBA

import sebulba_nb as sb
from sebulba_nb.bots.bot_source import submission
from sebulba_nb.compiler.kernels import record_dtype
from sebulba_nb.envs.added import view_of
from sebulba_nb.envs.step import EnvState
from sebulba_nb.game.actions import apply_action
from sebulba_nb.game.maps import official_map
from sebulba_nb.game.physics import new_race, play_turn
from sebulba_nb.game.scripted import RAMMERS, TEAM, drive
from sebulba_nb.nets.agent import agent_of
from sebulba_nb.nets.layers import unpack
from sebulba_nb.nets.network import Actors
from sebulba_nb.population.trials import duel

pytestmark = pytest.mark.slow

PLUGINS = {
    "world": """
import sebulba_nb as sb
from helpers import east

def ending(race, index):
    return float(race.ending != 0)

def where(race, index):
    return east(race.pods[index]), race.pods[index].role

sb.add_reward(ending, name="ending", weight=100)
sb.add_reward(lambda race, index: 1.0, name="wage", weight=3)
sb.add_observation(where)
sb.add_objective(lambda totals: totals.runner_impulse + totals.turns, "bruises", lower_is_better=True)
sb.add_stage("brawl", until={"win_rate": 2}, opponent="rammers")
""",
    "mind": """
import sebulba_nb as sb
from sebulba_nb.nets.layers import Layer, dense, linear
from sebulba_nb.nets.mlp import policy_head
from sebulba_nb.nets.network import Network

def tiny_actor(weights, x, memory, done):
    hidden = dense(weights, "in", x)
    return linear(weights, "policy", hidden), hidden, memory

def tiny(policy):
    actor = {"in": Layer(80, 7), "policy": policy_head(7, policy)}
    critic = lambda weights, x, hidden: linear(weights, "value", hidden)
    return Network(policy, tiny_actor, actor, critic, {"value": Layer(7, 1, False)}, 7)

def stubborn(batch, favourite=2):
    chance = batch.outputs.log_softmax(1)[:, favourite]
    return -chance, {"chance": chance.exp()}

sb.add_network("tiny", tiny)
sb.add_actions("gentle", [(-1, 0.25), (1, 0.25), (0, 0.37), (0, "shield")])
sb.add_loss(stubborn, whole=True, logs=["chance"])
sb.add_loss(lambda batch: (batch.values - 5).square(), "optimism")
""",
}
SETTINGS = (
    "learning.races=16 run.members=4 evolution.iterations=4 evolution.trial_races=8 run.checkpoint_seconds=0"
)
FLAGS = [
    f"--set={each}" for each in [*SETTINGS.split(), "learning.learning_rate=0.03", "evolution.burn_in=0"]
]


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    """By plug-in: the run, and the iteration at which it was killed. Its bot is beside it."""
    folder, found = tmp_path_factory.mktemp("extended"), {}
    for name, source in PLUGINS.items():
        (folder / "helpers.py").write_text("def east(pod):\n    return pod.x / 8000 - 1\n")
        (folder / "idea.py").write_text(source)
        run = sb.History(folder / name)
        with subprocess.Popen(
            [*SEBULBA, "train", "--run", run, "--plugin", folder / "idea.py", *FLAGS]
        ) as trainer:
            while len(run.metrics) < 6 and trainer.poll() is None:
                time.sleep(0.02)
            trainer.kill()
        assert trainer.returncode != 0 and "stop" not in set(run.events.event)
        (folder / "helpers.py").unlink(), (folder / "idea.py").unlink()
        run.folder.finish_saving()  # it may have died between writing a checkpoint and renaming it
        killed = run.folder.load().facts["progress"]["iteration"]
        subprocess.run([*SEBULBA, "train", "--run", run, "--iterations=12", f"--export={run}.py"], check=True)
        found[name] = run, killed
    return found


def since(runs, name):
    run, killed = runs[name]
    return run.metrics[run.metrics.iteration > killed]


def races_of(run):
    return run.folder.load().tensors["races/heats"].numpy().view(record_dtype(EnvState))[:, 0]


def drive_both(agent, source, turns=40):
    """The file's moves, and the agent's own, along the race that the file drives."""
    race, bot = new_race(official_map(1)), ModuleType("bot")
    sys.modules["bot"] = bot
    exec(source, vars(bot))
    pilot, actors, moves = bot.new_pilot(), Actors(agent.network, agent.row[None], 2), []
    for _ in range(turns):
        pilot(race)
        theirs = [(pod.target_x, pod.target_y, pod.thrust) for pod in race.pods[:2]]
        seen = torch.tensor([view_of(race, index, agent.network.observations) for index in (0, 1)])
        for pod, action in zip(race.pods, actors.act(seen, torch.zeros(2)).actions[0].tolist(), strict=False):
            apply_action(pod, action, 200, agent.network.policy.meanings)
        moves.append((theirs, [(pod.target_x, pod.target_y, pod.thrust) for pod in race.pods[:2]]))
        drive(race, 2, TEAM, 1.0), drive(race, 3, TEAM, 1.0)
        play_turn(race)
    return moves


def bot_of(run):
    return (run.folder.path.parent / f"{run.folder.path.name}.py").read_text(encoding="utf-8")


def test_reward_terms_are_paid_and_evolve(runs):
    rows, agents = since(runs, "world"), runs["world"][0].agents
    assert len(rows) == 12 and rows.reward_wage.between(1.5, 6).all() and agents.wage.nunique() > 1
    # Two pods see each race end, and on its very last turn.
    assert rows.races.sum() > 0
    np.testing.assert_allclose(rows.reward_ending, 100 * 2 * rows.races / (64 * 32), rtol=0.5)


def test_an_observation_is_seen_learnt_from_and_exported(runs):
    run = runs["world"][0]
    races, stored = races_of(run), run.folder.load()
    runners = races["pods"][np.arange(len(races)), 2 * races["seat"]]
    np.testing.assert_allclose(
        stored.tensors["races/features"][::2, 96:98],
        np.c_[runners["x"] / 8000 - 1, runners["role"]],
        atol=1e-6,
    )
    agent = sb.find_agent(run)
    usual = drive_both(agent, submission(agent))
    assert np.mean([theirs == ours for theirs, ours in usual]) > 0.9 and "def observer_where" in bot_of(run)
    # With those two rows shouting, a file that left them out could not agree.
    loud = replace(agent, row=agent.row.clone())
    for name in loud.network.first_layers:
        matrix, _ = unpack(loud.row[None], loud.network.actor_layers)[name]
        matrix[0, 96:98] = 30 * torch.randn(2, 128, generator=torch.Generator().manual_seed(0))
    moves = drive_both(loud, submission(loud))
    assert np.mean([theirs == ours for theirs, ours in moves]) > 0.9 and moves != usual


def test_an_objective_ranks_the_agents(runs):
    run, killed = runs["world"]
    generations = [*run.agents[run.agents.iteration > killed].groupby("generation")]
    for _, agents in generations:
        assert agents.bruises.min() > 0 and agents.front[agents.bruises == agents.bruises.min()].min() == 0
    assert len(generations) == 3 and "bruises" in sb.plots.pareto(run).layout.annotations[0].text


def test_a_stage_is_raced(runs):
    assert (
        set(since(runs, "world").stage) == {"brawl"}
        and (races_of(runs["world"][0])["style"] == RAMMERS).all()
    )
    assert sb.training_race(runs["world"][0]).stage == "brawl"


def test_a_whole_loss_and_an_added_term_both_train(runs):
    rows, first = since(runs, "mind"), runs["mind"][0].metrics.iloc[0]
    assert first.stubborn_chance < 0.4 and rows.stubborn_chance.iloc[-1] > 0.9
    assert rows.optimism.iloc[-1] < first.optimism / 4


def test_an_action_set_and_a_network_reach_the_bot(runs):
    run = runs["mind"][0]
    assert "def tiny_actor" in bot_of(run) and len(sb.find_agent(run).row) == 97 * 7 + 8 * 4
    thrusts = Counter(
        move[2]
        for theirs, _ in drive_both(
            agent_of(run.folder.load(), 0), submission(agent_of(run.folder.load(), 0))
        )
        for move in theirs
    )
    assert thrusts == {74: 80} and "0.37" in bot_of(run)


def test_agents_that_differ_race_each_other_and_the_champion(runs):
    seeing, gentle = (sb.find_agent(runs[name][0]) for name in PLUGINS)
    assert duel(sb.champion(), seeing, races=4) == 4 == 4 - duel(gentle, sb.champion(), races=4)
    assert duel(seeing, gentle, races=8) == 8 - duel(gentle, seeing, races=8)
    assert sb.record(gentle, seeing).ending


@pytest.mark.parametrize("search", ["one-turn", "deep"])
def test_a_search_can_use_an_agent_with_observations(runs, search):
    agent = agent_of(runs["world"][0].folder.load(), 0)
    moves = drive_both(agent, submission(agent, search), turns=5)
    assert all(theirs[0][:2] != (0, 0) for theirs, _ in moves)


def test_the_environments_take_a_runs_extensions(runs):
    run = runs["world"][0]
    single, many = sb.RaceEnv(run=run, format="duel"), sb.RaceVectorEnv(1, run=run, format="duel")
    plain = sb.RaceEnv(run=run, format="duel", rewards={"wage": 0, "ending": 0})
    single.reset(seed=2), many.reset(seed=2), plain.reset(seed=2)
    ended = False
    while not ended:
        (seen, paid, ended, *_), (all_seen, all_paid, *_) = single.step(1), many.step([1])
        assert paid == pytest.approx(all_paid[0], abs=1e-4) == plain.step(1)[1] + 0.003 + 0.1 * ended
        assert ended or (seen.shape == (98,) and np.allclose(seen, all_seen[0], atol=1e-5))
    assert many.step([1])[1] == 0 and sb.RaceParallelEnv(run=runs["mind"][0]).action_space("runner_0").n == 4


def test_a_strangers_code_runs_only_after_consent(runs, tmp_path, monkeypatch, capsys):
    from sebulba_nb.cli import main

    run = runs["mind"][0]
    monkeypatch.setenv("SEBULBA_TRUSTED", str(tmp_path / "another user"))
    monkeypatch.setattr("sebulba_nb.extensions.consent._GIVEN_HERE", set())
    with monkeypatch.context() as looking:
        looking.setattr("sebulba_nb.extensions.kinds.load_program", lambda program: pytest.fail("it was run"))
        for plot in (
            sb.plots.curves,
            sb.plots.reward_terms,
            sb.plots.pareto,
            sb.plots.lineage,
            sb.plots.payoff,
            sb.plots.bands,
        ):
            plot(run)
        assert len(sb.trace(run)) and sb.Panel(run).tuner.dials["learning.optimism"].state == "in effect"
        commands = (
            ["train", "--run", str(run), "--iterations=0"],
            ["export", str(run), f"--out={tmp_path}/bot.py"],
        )
        assert [main(command) for command in commands] == [
            2,
            2,
        ] and "sebulba trust" in capsys.readouterr().err
        looking.setattr("sys.stdin", io.StringIO())
        assert main(["trust", str(run)]) == 2 and "def stubborn" in capsys.readouterr().out
        assert main(commands[1]) == 2
    assert main(["trust", str(run), "--yes"]) == main(commands[1]) == 0 and any(
        (tmp_path / "another user").iterdir()
    )
