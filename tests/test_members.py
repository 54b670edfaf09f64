"""Members share a network, and each is still an ordinary agent."""

import numpy as np
import pandas as pd
import pytest
import torch
from test_fused import both_paths
from torch.testing import assert_close

import sebulba_nb as sb
from sebulba_nb.config.settings import NetworkSettings, Settings
from sebulba_nb.envs.scores import TALLIES, Totals
from sebulba_nb.fast.epoch import FusedUpdate
from sebulba_nb.game.observations import FEATURES
from sebulba_nb.game.rewards import SHOVE, TERMS
from sebulba_nb.learn.buffer import RETURN
from sebulba_nb.nets.agent import SHIPPED_NETWORKS, build_network
from sebulba_nb.nets.inputs import carry, with_inputs
from sebulba_nb.nets.layers import size_of, unpack
from sebulba_nb.nets.members import MEMBER_GENES, SCALES, fold
from sebulba_nb.population.generation import Generation, _parents, evaluate, replace_agents
from sebulba_nb.population.trainer import Trainer
from sebulba_nb.runs.folder import RunFolder

pytestmark = pytest.mark.usefixtures("brief_trials")

SMALL = {
    "run.members": 8,
    "network.width": 32,
    "network.depth": 2,
    "learning.races": 16,
    "learning.minibatch": 512,
}
QUICK = SMALL | {"evolution.iterations": 2, "evolution.trial_races": 8, "evolution.burn_in": 1}


def trainer_with(changes):
    return Trainer(Settings().changed(SMALL | changes))


@pytest.mark.parametrize("name", SHIPPED_NETWORKS)
def test_a_folded_member_acts_as_the_network_does_with_its_genes(name):
    torch.manual_seed(0)
    plain = build_network(NetworkSettings(name=name, width=32, league=False, foresight=False))
    shared, x, inputs = (
        with_inputs(plain, len(MEMBER_GENES)),
        torch.randn(2, 3, 4, FEATURES).abs(),
        torch.randn(2, len(MEMBER_GENES)),
    )
    rows = shared.random(2, seed=0) + 0.05 * torch.randn(2, size_of(shared.layers))
    with_genes = torch.cat([x, inputs[:, None, None].expand(2, 3, 4, -1)], -1)

    def run(network, rows, x):
        weights = unpack(rows, network.layers)
        outputs, hidden, memory = network.actor(
            weights, x, torch.ones(2, 4, plain.memory_size), 0 * x[..., :1]
        )
        return outputs, memory, network.critic(weights, x, hidden)

    folded = fold(shared, rows, inputs)
    expected, other = run(shared, rows, with_genes), run(plain, fold(shared, rows, -inputs), x)
    assert_close(run(plain, folded, x), expected, atol=1e-4, rtol=1e-4)
    assert_close(
        run(shared, carry(folded, [], MEMBER_GENES, shared), with_genes), expected, atol=1e-4, rtol=1e-4
    )
    assert (other[0] - expected[0]).abs().max() > 0.01 and (other[2] - expected[2]).abs().max() > 0.01


def paid_by_hand(trainer):
    """Who each sample was shown to be, and what every member would have been paid for it, in points."""
    shown = trainer.world.buffer.observations[:, 0, :, -len(MEMBER_GENES) :]
    distance, member = (shown[:, :, None] - trainer.population.inputs[0]).abs().sum(-1).min(-1)
    assert not distance.any()
    genes = trainer.population.genes(trainer.settings)
    terms = trainer.world.env.terms
    shoves = (
        terms[..., [TERMS.index("blocker_hit"), TERMS.index("runner_collision")]].abs().sum(-1, keepdim=True)
    )
    return member, terms @ torch.cat([genes[term].float() for term in TERMS]) + shoves * genes["temperament"]


def test_a_team_is_one_member_for_a_whole_race_and_is_paid_by_its_genes():
    plain = {"learning.curiosity": 0, "learning.centring": False}
    trainer = trainer_with(plain | {"learning.steps": 128, "rewards.checkpoint": 7})
    trainer.iterate()
    last = trainer.world.members[-1, 0].clone()
    trainer.iterate()
    buffer, genes = trainer.world.buffer, trainer.population.genes(trainer.settings)
    member, points = paid_by_hand(trainer)
    changed = member != torch.cat([last[None], member[:-1]])
    assert len(member.unique()) == 8 and member[:, ::2].equal(member[:, 1::2])
    assert changed.any() and buffer.done[:, 0][changed].all()

    assert_close(
        1000 * buffer.rewards[:, 0], points.gather(2, member[:-1, :, None])[..., 0], atol=0.01, rtol=1e-4
    )
    assert_close(0.02 * buffer.entropy_factors[:, 0], genes["entropy"][0].float()[member[:-1]])
    gamma = genes["gamma"][0][member[:-1]]
    ended, values, returns = (
        buffer.done[-1, 0],
        buffer.values[-1, 0],
        trainer.update.samples.table[-1, 0, :, RETURN],
    )
    assert gamma.std() > 1e-3
    assert_close(returns, buffer.rewards[-1, 0] + gamma[-1] * (1 - ended) * values)


def test_centring_takes_off_what_each_member_would_have_earned_in_that_role_and_league():
    trainer = trainer_with({"learning.curiosity": 0})
    trainer.iterate()
    member, points = paid_by_hand(trainer)
    seen = trainer.world.buffer.observations[:-1, 0]
    for role, league in ((0, 0), (0, 1), (1, 0), (1, 1)):
        alike = (seen[..., 0] == role) & (seen[..., FEATURES] == league)
        points[alike] -= points[alike].mean(0)
    expected = points.gather(2, member[:-1, :, None])[..., 0]
    assert_close(1000 * trainer.world.buffer.rewards[:, 0], expected, atol=0.01, rtol=1e-4)


def test_tau_and_team_spirit_act_on_the_default_rewards():
    def rewards(changes):
        trainer = trainer_with({"learning.curiosity": 0} | changes)
        trainer.iterate()
        return trainer.world.buffer.rewards[:, 0]

    alone = {"run.members": 1}
    assert_close(rewards(alone | {"rewards.tau": 0.75}), rewards(alone) / 4)
    assert rewards(alone | {"rewards.tau": 0.75, "rewards.dense_distance": False}).equal(rewards(alone))
    assert rewards({"rewards.tau": 0.75}).std() < rewards({}).std() / 2
    assert_close(
        rewards({"rewards.team_spirit": 1})[:, ::2], (rewards({})[:, ::2] + rewards({})[:, 1::2]) / 2
    )


def test_a_temperament_is_paid_in_full_after_the_other_rewards_have_faded():
    trainer = trainer_with({"rewards.blocker_hit": 50})
    population = trainer.population
    trainer.progress.experience = 10**6
    trainer.retune()
    genes = population.genes(trainer.settings)
    paid = population.reward_weights[0, :, TERMS.index("blocker_hit")]
    assert_close(paid, genes["blocker_hit"][0] / 25 + torch.tensor([0, 0, 0, 0, 0, 0, -8, 8]))


def test_members_with_a_temperament_are_never_replaced_however_much_they_lose():
    trainer = trainer_with({"evolution.mutation_chance": 1})
    population = trainer.population
    population.tallies[..., TALLIES.index("races")] = 5000
    now = Generation(1, "league", 1.0, trainer.settings, population, trainer.league)
    parents = _parents(now, np.repeat(np.linspace(0.9, 0.1, 8)[:, None], 4, 1))
    replace_agents(now, parents)
    assert parents == {5: 0}
    assert population.genes(trainer.settings)["temperament"].tolist() == [[0, 0, 0, 0, 0, 0, -8, 8]]


@pytest.mark.parametrize("evolving", [True, False])
def test_members_with_a_temperament_get_few_races_and_are_not_called_best_on_their_luck(evolving):
    trainer = trainer_with({"evolution.burn_in": 0, "evolution.enabled": evolving})
    trainer.population.tallies[:, 0, TALLIES.index("races")] = 100
    trainer.population.tallies[:, 0, TALLIES.index("wins")] = [50, 52, 50, 50, 50, 50, 90, 90]
    trainer.end_generation()
    assert trainer.progress.best == 1
    assert trainer.population.chances[0, 6:].tolist() == pytest.approx([1 / 64] * 2)


def test_the_logged_margins_are_as_wide_as_the_luck_between_equal_members():
    """Members with the same genes differ only by luck, so their spread is an independent measure of it."""
    trainer = trainer_with({"run.members": 32, "learning.races": 128, "learning.learning_rate": 1e-6})
    trainer.population.offsets[:] = 0
    trainer.retune()
    for _ in range(16):
        trainer.iterate()
    agents = pd.DataFrame(
        evaluate(Generation(1, "league", 1.0, trainer.settings, trainer.population, trainer.league)).agents
    )
    for name in ("runner_impulse", "blocker_impulse"):
        assert 0.6 < agents[f"{name}_margin"].mean() / (2.2 * agents[name].std()) < 1.5


def test_a_members_tallies_are_those_of_the_races_that_it_drove():
    """Counted again from the reward terms of each runner's turns."""
    trainer = trainer_with({"league.self_play": 1, "league.scripted": 0, "learning.steps": 64})
    counted = torch.zeros(8, len(TERMS), dtype=torch.float64)
    for _ in range(8):
        trainer.iterate()
        runners = paid_by_hand(trainer)[0][:-1, ::2].flatten()
        counted.index_add_(0, runners, trainer.world.env.terms[:, ::2].flatten(0, 1).double())
    terms, totals = (
        dict(zip(TERMS, counted.T.numpy(), strict=True)),
        Totals(trainer.population.tallies.sum(1)),
    )
    assert terms["win"].sum() > 20 and terms["runner_collision"].any()
    assert totals.total("wins").tolist() == terms["win"].tolist()
    assert totals.total("races").tolist() == (terms["win"] - terms["loss"]).tolist()
    assert totals.total("turns").tolist() == (-terms["step"]).tolist()
    np.testing.assert_allclose(totals.total("runner_impulse"), -SHOVE * terms["runner_collision"], rtol=1e-5)


@pytest.mark.parametrize(
    ("text", "flags", "members", "centring"),
    [
        (None, {}, 16, True),
        (None, {"run.population": 1}, 16, True),
        (None, {"run.population": 2, "run.members": 3}, 3, True),
        ("version = 2", {}, 16, True),
        ("version = 2\nrun.population = 2", {}, 16, True),
        ("version = 1", {}, 1, False),
        ("rewards.win = 1", {}, 16, True),
        ("version = 1", {"run.members": 4}, 4, False),
    ],
)
def test_a_run_has_sixteen_members_unless_it_asks_for_others_or_for_version_1(
    tmp_path, text, flags, members, centring
):
    (preset := tmp_path / "mine.toml").write_text(text or "")
    for _ in ("begin", "go on"):
        sb.train(
            tmp_path / "run",
            iterations=0,
            preset=text and str(preset),
            settings=flags | {"learning.races": 16},
        )
        settings = RunFolder(tmp_path / "run").load().settings
        assert (settings.run.members, settings.learning.centring) == (members, centring)


def test_the_kernels_learn_from_members_what_torch_does():
    trainer = trainer_with({"learning.entropy": 0.3, "learning.int16": False})
    trainer.population.offsets[..., MEMBER_GENES.index("entropy")] *= 10
    trainer.retune()
    trainer.iterate()
    assert isinstance(trainer.update, FusedUpdate) and trainer.world.buffer.entropy_factors.std() > 0.1
    assert_close(*both_paths(trainer, torch.arange(0, 2048, 4)), atol=1e-5, rtol=1e-3)


@pytest.mark.parametrize(("races", "replaced"), [(50, False), (5000, True)])
def test_a_member_is_replaced_only_beyond_the_noise_and_no_weight_is_copied(races, replaced):
    trainer = trainer_with({"evolution.mutation_chance": 1, "rewards.temperament": 0})
    population, rows = trainer.population, trainer.population.learner.rows.clone()
    population.offsets[0, :, : len(SCALES)] = -9  # every weight is zero
    population.tallies[:, 0, TALLIES.index("races")] = races
    now = Generation(1, "league", 1.0, trainer.settings, population, trainer.league)
    parents = _parents(now, np.repeat(np.linspace(0.45, 0.55, 8)[:, None], 4, 1))
    replace_agents(now, parents)
    assert sorted(parents) == [0, 1] * replaced and set(parents.values()) <= {6, 7}
    assert population.learner.rows.equal(rows) and population.parents[:2].tolist() == [
        parents.get(k, -1) for k in (0, 1)
    ]
    genes = population.genes(trainer.settings)
    assert torch.cat([genes[name] for name in SCALES]).any(0).tolist() == [replaced] * 2 + [False] * 6


def test_in_the_burn_in_of_each_stage_members_race_equally_and_none_is_replaced():
    trainer = trainer_with(QUICK | {"evolution.burn_in": 2, "curriculum.stage": "team"})
    population = trainer.population

    def after_a_generation():
        born = population.identities.max()
        population.tallies[:, 0, TALLIES.index("races")] = 5000
        population.tallies[:, 0, TALLIES.index("wins")] = np.linspace(500, 4500, 8)
        trainer.end_generation()
        return population.identities.max() > born, bool(population.chances.std() > 0)

    for _ in range(2):
        assert after_a_generation() == (False, False)
        assert after_a_generation() == (True, True)
        trainer.enter("league")


@pytest.mark.parametrize(
    "changes", [{}, {"run.population": 2, "network.name": "universal", "run.members": 3}], ids=str
)
@pytest.mark.slow
def test_a_run_with_members_resumes_bit_for_bit_and_exports_any_of_them(tmp_path, changes):
    sb.train(tmp_path / "straight", iterations=4, settings=QUICK | changes)
    for iterations in (3, 1):
        sb.train(tmp_path / "halted", iterations=iterations, settings=QUICK | changes)
    straight, halted = (RunFolder(tmp_path / name).load() for name in ("straight", "halted"))
    assert all(tensor.equal(halted.tensors[name]) for name, tensor in straight.tensors.items())
    last, agents = straight.settings.run.agents - 1, sb.History(tmp_path / "halted").agents
    assert agents.groupby("generation").identity.nunique().tolist() == [last + 1] * 2
    assert f"agent {last} at" in sb.export(
        tmp_path / "halted", tmp_path / "bot.py", agent=last, generation=2, search="none"
    )
    assert sb.find_agent(tmp_path / "halted").row.isfinite().all()


def test_a_new_run_may_have_more_members_than_its_origin_or_fewer(tmp_path):
    def heir(name, origin, members, agent=None):
        changes = {"run.members": members, "learning.races": 16}
        sb.train(tmp_path / name, iterations=0, origin=sb.Origin(origin, agent=agent), settings=changes)
        return [sb.agent_from(tmp_path / name, agent=slot).row for slot in range(members)]

    assert all(row.equal(sb.champion().row) for row in heir("wide", "champion", 3))
    sb.train(old := tmp_path / "old", iterations=1, settings=SMALL)
    elders = [sb.agent_from(old, agent=slot).row for slot in (7, 0)]
    assert not torch.equal(*elders)
    assert_close(heir("two", old, 2, agent=7), elders)
    assert_close(heir("one", old, 1, agent=7), elders[:1])


@pytest.mark.parametrize(("gentlest", "words"), [(40, "knocked about 3 times"), (119, "hits 1.5 times")])
def test_the_pareto_view_says_how_the_ends_of_the_front_differ(tmp_path, gentlest, words):
    sb.train(tmp_path, iterations=2, settings=QUICK | {"run.members": 3})
    scores = {
        "win_rate": [0.6, 0.1, 0.6],
        **{f"{name}_margin": 0.01 for name in ("win_rate", "runner_impulse", "blocker_impulse")},
        "runner_impulse": [120, 900, gentlest],
        "blocker_impulse": [60, 1, 90],
    }
    agents = sb.History(tmp_path).agents.assign(**scores, efficiency=20, teamwork=20)
    agents.to_csv(tmp_path / "agents.csv", index=False)
    figure = sb.plots.pareto(tmp_path)
    caption = figure.layout.annotations[0].text.replace("</b><br><b>", " ")
    assert words in caption and "agent 1" not in caption
    assert figure.layout.yaxis.title.text.startswith("force taken")
