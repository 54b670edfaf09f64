"""The faults that make PPO learn badly without ever crashing."""

from dataclasses import replace

import pytest
import torch
from torch.testing import assert_close

from sebulba_nb.config.settings import LearningSettings, Settings
from sebulba_nb.fast.paths import learner_for, update_for
from sebulba_nb.game.rewards import TERMS
from sebulba_nb.learn.buffer import RolloutBuffer
from sebulba_nb.learn.extras import loss_for
from sebulba_nb.learn.ppo import advantages
from sebulba_nb.learn.update import Learner
from sebulba_nb.nets.network import samples_last
from sebulba_nb.population.trainer import Trainer
from sebulba_nb.runs.plugins import load_preset

SMALL = {
    "league.self_play": 0.75,
    "run.population": 2,
    "run.members": 1,
    "learning.races": 16,
    "learning.minibatch": 512,
}
SMALL["learning.int16"] = False  # whose rounding would hide a small mistake
NETWORKS = [
    {"network.name": "mlp"},
    {"network.name": "mlp", "network.actions": "continuous"},
    {"network.name": "moe", "network.actions": "continuous", "run.roles": "lead"},
    {"network.name": "universal"},
    {"network.name": "dual"},
    {"network.name": "attention", "network.width": 16},
]
each_network = pytest.mark.parametrize("network", NETWORKS, ids=lambda n: "-".join(map(str, n.values())))


def seeded():
    return torch.Generator().manual_seed(0)


def with_a_rollout(changes):
    """A trainer with a rollout that it has not learnt from yet, in which races end."""
    trainer = Trainer(Settings().changed(SMALL | changes))
    trainer.iterate()
    states = trainer.matchmaker.env.states.numpy()
    states["turn"] += 40 + states["home_row"] % 23  # so that countdowns run out at all sorts of turns
    trainer.world.collect(seeded())
    trainer.world.rewarded()
    assert trainer.world.buffer.done[1:-1].sum() > 20
    return trainer


def test_advantages_equal_the_sum_that_defines_them():
    torch.manual_seed(0)
    rewards, values, ended = torch.randn(9, 5), torch.randn(10, 5), (torch.rand(9, 5) < 0.2).float()
    expected = torch.zeros(9, 5)
    for pod in range(5):
        for start in range(9):
            for t in range(start, 9):
                future = 0 if ended[t, pod] else values[t + 1, pod]
                expected[start, pod] += (0.9 * 0.7) ** (t - start) * (
                    rewards[t, pod] + 0.9 * future - values[t, pod]
                )
                if ended[t, pod]:
                    break
    assert_close(advantages(rewards, values, ended, torch.tensor(0.9), torch.tensor(0.7)), expected)


def test_a_sample_carries_its_own_pods_reward_and_end_flag():
    """Each is worked out again from nothing but the features of the same row."""
    only = dict.fromkeys(["learning.curiosity", *(f"rewards.{term}" for term in TERMS)], 0)
    only |= {"learning.centring": False, "run.members": 1}
    seen = with_a_rollout(only | {"rewards.runner_progress": 1000}).world.buffer
    squashed = (seen.observations[..., 15].double() + 1) / 2
    to_go, running, ended = (
        20000 * squashed / (1 - squashed),
        seen.observations[:-1, ..., 0],
        seen.done[1:] == 1,
    )
    assert ended.equal(seen.observations[1:, ..., 14] == 0)  # the next thing that the pod sees is turn 0
    gained = (to_go[:-1] - to_go[1:]).float() * running
    assert gained[~ended].abs().max() > 100
    assert_close(seen.rewards[~ended], gained[~ended], atol=0.5, rtol=0)

    seen = with_a_rollout(only | {"rewards.win": 1000, "rewards.loss": 3000}).world.buffer
    assert (seen.rewards != 0).equal(seen.done[1:] == 1) and set(seen.rewards.unique().tolist()) == {
        -3,
        0,
        1,
    }


@each_network
def test_the_first_minibatch_has_the_rollouts_log_probabilities(network):
    trainer = with_a_rollout(network)
    update, learner = trainer.update, trainer.own.learner
    update.samples.prepare(update.advantages())
    batch = update.samples.minibatch(torch.randperm(32 * 64 // update.samples.length, generator=seeded()))
    outputs, _, _ = learner.network.actor(learner.weights, batch.observations, batch.memory, batch.done)
    log_probs = learner.network.policy.log_prob(samples_last(outputs), batch.actions)
    assert batch.done.any() and log_probs.std() > 0.1
    assert_close(log_probs, batch.log_probs, atol=1e-4, rtol=0)


def taught(trainer, agents, **changes):
    """How the rows of `agents` move when they are taught, by themselves, from their part of the rollout."""
    settings, source = trainer.settings.learning.model_copy(update=changes), trainer.own.learner
    learner = learner_for(source.network, source.rows[agents].clone(), settings)
    for name, hyperparameter in vars(learner.hyperparameters).items():
        hyperparameter.copy_(getattr(source.hyperparameters, name)[agents])
    seen = {name: t[:, agents].clone() for name, t in vars(trainer.world.buffer).items() if t is not None}
    update_for(learner, RolloutBuffer(**seen), settings)(seeded())
    return learner.rows - source.rows[agents]


@each_network
@pytest.mark.slow
def test_an_agent_in_a_population_gets_the_update_it_would_get_alone(network):
    trainer = with_a_rollout(network)
    trainer.own.learner.hyperparameters.learning_rate[1], trainer.own.learner.hyperparameters.gamma[1] = (
        0.001,
        0.9,
    )
    trainer.world.buffer.rewards[:, 0] *= 100  # a neighbour whose scale must not leak
    together, alone = taught(trainer, slice(0, 2))[1], taught(trainer, slice(1, 2))[0]
    assert (together - alone).norm() < 0.01 * alone.norm()


@pytest.mark.parametrize("name", ["mlp", "universal"])
def test_accumulating_gradients_changes_nothing(name, monkeypatch):
    trainer = with_a_rollout({"network.name": name})
    sizes, backpropagate = [], Learner.backpropagate

    def counted(learner, batch, *rest):
        sizes.append(batch.advantages.shape[-1])
        return backpropagate(learner, batch, *rest)

    monkeypatch.setattr(Learner, "backpropagate", counted)
    # The fused kernels take a minibatch whole, and so would prove nothing.
    whole, pieces = (taught(trainer, slice(0, 2), kernels=False, accumulation=count) for count in (1, 4))
    assert set(sizes) == {512, 128} and (whole - pieces).norm() < 0.01 * whole.norm()


def test_samples_that_are_not_alive_teach_nothing():
    trainer = with_a_rollout({})
    seen = trainer.world.buffer
    alive = torch.ones_like(seen.rewards)
    alive[..., ::3] = 0
    trainer.world.buffer = replace(seen, alive=alive)
    before = taught(trainer, slice(0, 2))
    seen.rewards[..., ::3] += 50
    seen.observations[:, :, ::3, 1:] += 1
    assert_close(taught(trainer, slice(0, 2)), before)


@pytest.mark.parametrize("term", ["role_diversity", "trajectory"])
@pytest.mark.parametrize("name", ["mlp", "moe"])
def test_each_extra_loss_changes_the_gradient(name, term):
    trainer = with_a_rollout({"network.name": name})
    trainer.update.samples.prepare(trainer.update.advantages())
    learner, batch = trainer.own.learner, trainer.update.samples.minibatch(torch.arange(64))
    plain, _ = learner.backpropagate(batch)
    gradient, statistics = learner.backpropagate(batch, loss_for(LearningSettings(**{term: 1})))
    assert (
        statistics[-1].all()
        and (gradient - plain)[:, : learner.network.actor_size].norm() > 1e-3 * plain.norm()
    )


@pytest.mark.slow
def test_no_term_of_the_classic_preset_is_silently_zero():
    settings = load_preset("classic").changed({"run.population": 1, "curriculum.stage": "team"})
    small = {"network.name": "mlp", "network.width": 32, "learning.races": 128}
    trainer = Trainer(settings.changed(small | {"curriculum.automatic": False}))
    history = [trainer.iterate() for _ in range(40)]
    weighted = [f"reward_{term}" for term in TERMS if getattr(settings.rewards, term)]
    for column in [*weighted, "reward_curiosity", "role_diversity", "trajectory"]:
        assert any(row[column] for row in history), column
    assert not any(row["reward_runner_progress"] for row in history)
