"""Members share a network, and each is still an ordinary agent."""

import numpy as np
import pytest
import torch
from test_fused import both_paths
from torch.testing import assert_close

import sebulba_nb as sb
from sebulba_nb.core.settings import NetworkSettings, Settings
from sebulba_nb.fast.epoch import FusedUpdate
from sebulba_nb.game.observations import FEATURES
from sebulba_nb.game.rewards import TERMS
from sebulba_nb.nets.agent import SHIPPED_NETWORKS, build_network
from sebulba_nb.nets.layers import size_of, unpack
from sebulba_nb.nets.members import MEMBER_GENES, SCALES, fold, unfold, with_genes
from sebulba_nb.population.evolution import GENES
from sebulba_nb.population.generation import Generation, _parents, replace_agents
from sebulba_nb.population.trainer import Trainer
from sebulba_nb.runs.folder import RunFolder

SMALL = {"run.members": 8, "network.width": 32, "learning.races": 16, "learning.minibatch": 512}
QUICK = SMALL | {"evolution.iterations": 2, "evolution.trial_races": 8}


def trainer_with(changes):
    return Trainer(Settings().changed(SMALL | changes))


@pytest.mark.parametrize("name", SHIPPED_NETWORKS)
def test_a_folded_member_acts_as_the_network_does_with_its_genes(name):
    torch.manual_seed(0)
    plain = build_network(NetworkSettings(name=name, width=32))
    shared, x, inputs = (
        with_genes(plain),
        torch.randn(2, 3, 4, FEATURES).abs(),
        torch.randn(2, len(MEMBER_GENES)),
    )
    rows = shared.random(2, seed=0) + 0.05 * torch.randn(2, size_of(shared.layers))
    with_inputs = torch.cat([x, inputs[:, None, None].expand(2, 3, 4, -1)], -1)

    def run(network, rows, x):
        weights = unpack(rows, network.layers)
        outputs, hidden, memory = network.actor(
            weights, x, torch.ones(2, 4, plain.memory_size), 0 * x[..., :1]
        )
        return outputs, memory, network.critic(weights, x, hidden)

    folded = fold(shared, rows, inputs)
    expected, other = run(shared, rows, with_inputs), run(plain, fold(shared, rows, -inputs), x)
    assert_close(run(plain, folded, x), expected, atol=1e-4, rtol=1e-4)
    assert_close(run(shared, unfold(shared, folded), with_inputs), expected, atol=1e-4, rtol=1e-4)
    assert (other[0] - expected[0]).abs().max() > 0.01 and (other[2] - expected[2]).abs().max() > 0.01


def test_a_team_is_one_member_for_a_whole_race_and_is_paid_by_its_genes():
    trainer = trainer_with({"learning.curiosity": 0, "learning.steps": 128, "rewards.checkpoint": 7})
    trainer.iterate(), trainer.iterate()
    buffer, genes = trainer.world.buffer, trainer.population.genes(trainer.settings)
    shown = buffer.observations[:, 0, :, FEATURES:]
    distance, member = (shown[:, :, None] - trainer.population.inputs[0]).abs().sum(-1).min(-1)
    changed = member[1:] != member[:-1]
    assert not distance.any() and len(member.unique()) == 8 and member[:, ::2].equal(member[:, 1::2])
    assert changed.any() and buffer.done[1:, 0][changed].all()

    own = torch.tensor(genes, dtype=torch.float32)[member[:-1]]
    points = (trainer.world.env.terms * own[..., [GENES.index(term) for term in TERMS]]).sum(-1)
    assert_close(1000 * buffer.rewards[:, 0], points, atol=0.01, rtol=1e-4)
    assert_close(0.02 * buffer.entropy_factors[:, 0], own[..., GENES.index("entropy")])


def test_the_kernels_learn_from_members_what_torch_does():
    trainer = trainer_with({"learning.entropy": 0.3})
    trainer.population.offsets[..., -1] *= 10
    trainer.retune()
    trainer.iterate()
    assert isinstance(trainer.update, FusedUpdate) and trainer.world.buffer.entropy_factors.std() > 0.1
    assert_close(*both_paths(trainer, torch.arange(0, 2048, 4)), atol=1e-5, rtol=1e-3)


@pytest.mark.parametrize(("gap", "replaced"), [(0.02, False), (0.3, True)])
def test_a_member_is_replaced_only_beyond_the_noise_and_no_weight_is_copied(gap, replaced):
    trainer = trainer_with({"evolution.mutation_chance": 1})
    population, rows = trainer.population, trainer.population.learner.rows.clone()
    population.offsets[0, :, :-1] = -9  # every weight is zero
    now = Generation(1, "league", 1.0, trainer.settings, population, trainer.league)
    parents = _parents(now, np.repeat(0.5 + gap * np.linspace(0, 1, 8)[:, None], 4, 1))
    replace_agents(now, parents)
    assert sorted(parents) == [0, 1] * replaced and set(parents.values()) <= {6, 7}
    assert population.learner.rows.equal(rows) and population.parents[:2].tolist() == [
        parents.get(k, -1) for k in (0, 1)
    ]
    switched_on = population.genes(trainer.settings)[:, [GENES.index(name) for name in SCALES]].any(1)
    assert switched_on.tolist() == [replaced] * 2 + [False] * 6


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
    assert f"agent {last} at" in sb.export(tmp_path / "halted", tmp_path / "bot.py", agent=last, generation=2)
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
