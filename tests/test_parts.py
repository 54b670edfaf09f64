"""Each part can be replaced. The change stays with its run, in any process, and reaches no other."""

import runpy
import subprocess
import sys
from functools import cache

import numpy as np
import pytest
import torch

import sebulba_nb as sb
from sebulba_nb.compiler.kernels import record_dtype
from sebulba_nb.envs.step import EnvState
from sebulba_nb.extensions import linking
from sebulba_nb.extensions.additions import added, own_scope
from sebulba_nb.lab.differences import differences_page
from sebulba_nb.matches.entrants import entrant_of
from sebulba_nb.nets.agent import agent_of, shared_network
from sebulba_nb.nets.layers import unpack
from sebulba_nb.runs.plugins import switches

pytestmark = pytest.mark.slow

SMALL = {"run.population": 4, "run.members": 1, "network.width": 32, "network.depth": 1, "learning.races": 16}
SMALL |= {"evolution.iterations": 2, "evolution.trial_races": 8, "learning.optimiser": "adam"}
SMALL |= {"league.self_play": 0.4375, "league.opponent_iterations": 1, "rewards.step": 1}
FIRST = 1  # iterations before the run resumes
LAST = 8

PLUGINS = {
    "physics": "sb.replace(FRICTION=0.925)",
    "observations": """
from sebulba_nb.game.observations import observe

def timeless(out, race, index):
    observe(out, race, index)
    out[14] = -1

sb.replace(observe=timeless)
""",
    "rewards": """
from sebulba_nb.game.rewards import measure_terms

def hurried(terms, memo, race, index):
    measure_terms(terms, memo, race, index)
    terms.step = -7

sb.replace(measure_terms=hurried)
""",
    "network": """
from sebulba_nb.nets.layers import linear, xp
from sebulba_nb.nets.mlp import by_role

def smooth(weights, x, memory, done):
    hidden = xp.tanh(linear(weights, "trunk0", x))
    return by_role(x, linear(weights, "policy", hidden)), hidden, memory

sb.replace(mlp_actor=smooth)
""",
    "advantages": "sb.replace(advantages=lambda rewards, *rest: 0 * rewards)",
    "loss": "sb.replace(ppo_loss=lambda batch: (batch.values - batch.returns).square())",
    "optimiser": "sb.replace(optimiser_step=lambda now, *rates: (now.momentum.add_(1), now.rows.add_(1e-4)))",
    "objectives": """
def fixed(scores, chosen):
    return np.resize([3.0, 1, 4, 2], (len(scores["laps"]), 1))

sb.replace(measure_objectives=fixed)
""",
    "selection": "sb.replace(choose_parents=lambda objectives, rng: {0: 1})",
    "mutation": "sb.replace(mutate=lambda factors, chance, rng: np.full_like(factors, 3))",
    "opponents": "sb.replace(opponent_chances=lambda wins, newest, latest: np.eye(len(wins))[0])",
    "graduation": "sb.replace(graduates=lambda settings, stage, rates, difficulty: stage != 'team')",
}
MORE = {"graduation": {"curriculum.stage": "nursery"}}


def tensors(run):
    return run.folder.load().tensors


def mean_speed(run):
    pods = tensors(run)["races/heats"].numpy().view(record_dtype(EnvState))["pods"]
    return np.hypot(pods["vx"], pods["vy"]).mean()


def has_negative_units(run):
    agent = agent_of(run.folder.load(), 0)
    weights = unpack(agent.row[None], agent.network.actor_layers)
    return agent.network.actor(weights, torch.ones(1, 1, 1, 96), None, None)[1].min() < 0


def policy_has_moved(run):
    return unpack(tensors(run)["population/momentum"], shared_network(run.settings).layers)["policy"][0].any()


def replaced_by(run):
    return run.agents.replaced_by.fillna(-1).tolist()


# Each holds for the run that has the part, after it has resumed, and not for the control.
EFFECTS = {
    "physics": lambda run: mean_speed(run) > 1.3 * mean_speed(sb.History(run.folder.path.parent / "before")),
    "observations": lambda run: all((tensors(run)[f"races/{seen}"][:4, 14] == -1).all() for seen in SEEN),
    "rewards": lambda run: -28 < run.metrics.reward_step.iloc[-1] < -3,
    "network": has_negative_units,
    "advantages": lambda run: (run.metrics.policy_loss == 0).all(),
    "loss": lambda run: not policy_has_moved(run),
    "optimiser": lambda run: (tensors(run)["population/momentum"] == LAST).all(),
    "objectives": lambda run: (
        run.agents.front.tolist() == [1, 3, 0, 2] * 4 and replaced_by(run) == [-1, 2, -1, -1] * 4
    ),
    "selection": lambda run: replaced_by(run) == [1, -1, -1, -1] * 4,
    "mutation": lambda run: set(tensors(run)["population/factors"].flatten().tolist()) in ({3}, {1, 3}),
    "opponents": lambda run: tensors(run)["races/opponents"].max() == 0,
    "graduation": lambda run: run.metrics.stage.unique().tolist() == ["nursery", "solo", "duel", "team"],
}
SEEN = "features", "rival_features"
RESUME = f"""
import sys
from sebulba_nb.cli import main
for run in sys.argv[1:]:
    assert not main(["train", "--run", run, "--iterations", "{LAST - FIRST}", "--threads", "1"])
"""


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    """A run for each part, begun beside a control, and resumed by another process once its source is gone."""
    root = tmp_path_factory.mktemp("parts")
    found = {"before": sb.train(root / "before", iterations=FIRST, settings=SMALL, threads=1)}
    with own_scope():
        for part, code in PLUGINS.items():
            file = root / f"{part}.py"
            file.write_text(f"import numpy as np\nimport sebulba_nb as sb\n{code}")
            runpy.run_path(str(file), run_name="__main__")
            settings = SMALL | MORE.get(part, {}) | switches(added()[-1:])
            found[part] = sb.train(root / part, iterations=FIRST, settings=settings)
            file.unlink()
        # Every replacement is on offer here, and has been trained with.
        found["control"] = sb.train(root / "control", iterations=LAST, settings=SMALL)
    subprocess.run(
        [sys.executable, "-c", RESUME, *(found[name] for name in ("before", *PLUGINS))], check=True
    )
    return found


def test_the_tests_cover_every_part():
    assert list(PLUGINS) == list(EFFECTS) == list(sb.parts())


@pytest.mark.parametrize("part", PLUGINS)
def test_a_replaced_part_changes_its_run_in_a_new_process_and_leaves_the_control_alone(part, runs):
    run = runs[part]
    assert len(run.metrics) == LAST and EFFECTS[part](run) and not EFFECTS[part](runs["control"])
    assert run.events.detail[run.events.event == "parts"].str.contains(f"its own {part} ").tolist() == [
        True,
        True,
    ]
    assert tensors(runs["control"])["population/rows"].equal(tensors(runs["before"])["population/rows"])


@pytest.mark.parametrize("part", PLUGINS)
def test_only_a_change_to_the_update_leaves_the_fast_path(part, runs):
    events = runs[part].events
    paths = {
        "loss": "fused kernels, around a loss in torch",
        "network": "fused kernels, around a tape of the network",
        "optimiser": "a tape of the network, since the fused kernels need their own optimiser",
    }
    usual = "fused kernels, which implement exactly this mlp and loss"
    assert set(events.detail[events.event == "path"]) == {paths.get(part, usual)}


def test_other_physics_are_in_the_environments_and_in_the_race_that_the_panel_shows(runs):
    """A pod that coasts keeps 92.5% of its speed."""
    run = runs["physics"]
    single = sb.RaceEnv(format="solo", run=run)
    batched = sb.RaceVectorEnv(1, format="solo", run=run)
    single.reset(seed=0)
    batched.reset(seed=0)
    for action in (1, 4):  # full thrust, and then none
        seen = single.step([action])[0]
        np.testing.assert_allclose(batched.step([[action]])[0][0], seen, atol=1e-5)
    assert seen.flatten()[3] * 500 == pytest.approx(200 * 0.925**2, abs=3)

    for race, friction in ((sb.training_race(run), 0.925), (sb.record(run), 0.85)):
        pod = race.pods.xs(0, level="pod")
        steps, speeds = np.hypot(pod.x.diff(), pod.y.diff()), np.hypot(pod.vx, pod.vy)
        fast = steps > 200  # truncation takes much of a slow pod's speed
        assert (speeds / steps)[fast].median() == pytest.approx(friction, abs=0.01)


def test_an_agent_from_other_physics_says_so_wherever_it_races_or_is_exported(runs, tmp_path, caplog):
    run = runs["physics"]
    said = "trained under other physics than the site's, with its own FRICTION."
    assert "(trained with its own FRICTION)" in repr(sb.record(run))
    with pytest.raises(sb.InputError, match="other physics"):
        sb.training_race(run).as_replay()
    bot = tmp_path / "bot.py"
    assert said in sb.export(run, bot, search="one-turn") and said in bot.read_text("utf-8")
    assert "FRICTION = 0.85\n" in bot.read_text("utf-8")  # its search must foresee the site's
    for race in (
        lambda: sb.spar(run, sb.Scripted(), races=1, workers=1),
        lambda: sb.exported(bot),
        lambda: entrant_of(f"python {bot}"),  # as the arena takes it
        lambda: sb.train(tmp_path / "guest", iterations=0, against=run, settings=SMALL),
    ):
        caplog.clear()
        race()
        assert said in caplog.text
    caplog.clear()
    sb.find_agent(runs["loss"])
    assert not caplog.text


def test_a_replaced_network_exports_to_python_and_is_refused_by_cpp(runs, tmp_path):
    assert "agree with the agent's" in sb.export(runs["network"], tmp_path / "bot.py", search="none")
    assert "tanh" in (tmp_path / "bot.py").read_text("utf-8")
    with pytest.raises(sb.InputError, match="only the book's own mlp"):
        sb.export(runs["network"], tmp_path / "bot.cpp")


def test_a_strangers_replacement_is_shown_and_is_not_run_until_it_is_trusted(runs, tmp_path, monkeypatch):
    monkeypatch.setenv("SEBULBA_TRUSTED", str(tmp_path))
    monkeypatch.setattr("sebulba_nb.extensions.consent._GIVEN_HERE", set())
    monkeypatch.setattr(linking, "_linker", cache(linking._Linker))  # as in a new process
    run = runs["selection"]
    assert "<ins>+ def _lambda(objectives, rng): return {0: 1}</ins>" in differences_page(run)
    for use in (lambda: sb.train(run, iterations=0), lambda: sb.record(runs["observations"])):
        with pytest.raises(sb.InputError, match="is code that you did not add on this machine"):
            use()
    assert "the replacement of choose_parents" in sb.trust(run)
    sb.train(tmp_path / "heir", iterations=0, origin=run)
