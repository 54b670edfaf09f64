"""The hand-written kernels against autograd."""

from dataclasses import replace

import pytest
import torch
from torch.testing import assert_close

from sebulba_nb.fused import ADVANTAGE, LOG_PROB
from sebulba_nb.kernels import use_threads
from sebulba_nb.network import Cast, samples_last
from sebulba_nb.optimiser import Optimiser
from sebulba_nb.ppo import Learner, Lesson
from sebulba_nb.settings import Settings
from sebulba_nb.trainer import Trainer

SMALL = {"league.self_play": 0.75, "run.population": 2, "learning.races": 80, "learning.steps": 4}


@pytest.fixture(params=[(128, 2), (45, 1), (32, 3)], ids=str)
def trainer(request):
    sizes = dict(zip(["network.width", "network.depth"], request.param, strict=True))
    trainer = Trainer(Settings().changed(SMALL | sizes | {"learning.minibatch": 640}))
    rows = trainer.own.learner.rows
    rows += 0.1 * torch.randn(rows.shape, generator=torch.Generator().manual_seed(0))
    trainer.iterate()
    return trainer


def test_gradients_and_statistics_equal_autograds(trainer):
    lesson, learner = trainer.lesson, trainer.own.learner
    learner.knobs.clip[1], learner.knobs.entropy[1], learner.knobs.value[1] = 0.05, 0.3, 2
    sequences = torch.arange(0, 1280, 2)
    gradient, statistics = lesson.gradient(sequences)
    expected, expected_statistics = learner.backpropagate(lesson.minibatch(sequences), {})
    assert learner.network.fused and statistics[-1].min() > 0  # some samples are clipped
    assert_close(gradient, expected, atol=1e-5, rtol=1e-3)
    assert_close(statistics, expected_statistics, atol=1e-5, rtol=1e-3)


@pytest.mark.parametrize("trainer", [(32, 1)], indirect=True, ids=str)
def test_both_log_the_policy_loss_and_clip_fraction_that_cleanrl_does(trainer):
    lesson, learner, sequences = trainer.lesson, trainer.own.learner, torch.arange(4)
    network, batch = learner.network, lesson.minibatch(sequences)
    outputs = samples_last(network.actor(learner.weights, batch.features, None, None)[0])
    table = lesson._table.view(*lesson.experience.rewards.shape, -1)[0, :, :4]
    ratios = torch.tensor([1.5, 0.5, 1.5, 0.5])
    table[..., LOG_PROB] = network.policy.log_prob(outputs, batch.actions) - ratios.log()
    table[..., ADVANTAGE] = torch.tensor([1.0, 1, -1, -1])
    learner.knobs.clip[:] = torch.tensor([[0.2], [0.6]])
    for _, statistics in (lesson.gradient(sequences), learner.backpropagate(lesson.minibatch(sequences), {})):
        assert_close(statistics[[0, 4]], torch.tensor([[0.15, 0], [1, 0]]), atol=1e-4, rtol=0)


def test_actions_and_values_equal_torchs(trainer):
    learner, network = trainer.own.learner, trainer.own.network
    x, noise = (
        trainer.rollout.experience.features[2],
        torch.rand(2, 1, 320, generator=torch.Generator().manual_seed(1)),
    )
    outputs, hidden, _ = network.actor(learner.weights, x[:, None], None, None)
    outputs = samples_last(outputs)
    actions, log_probs, values = network.fused.act(learner.rows, x, noise)
    assert len(actions.unique()) > 5 and actions.equal(network.policy.sample(outputs, noise)[:, 0])
    assert_close(log_probs, network.policy.log_prob(outputs, actions[:, None]), atol=1e-5, rtol=1e-4)
    assert_close(
        values, network.critic(learner.weights, x[:, None], hidden)[:, 0, :, 0], atol=1e-5, rtol=1e-4
    )

    opponents = Cast(network, learner.rows[:, : network.actor_size], 320)
    assert (
        opponents.act(x.flatten(0, 1), torch.zeros(640))
        .flatten()
        .equal(network.policy.greedy(outputs).flatten())
    )


def taught(trainer, threads, fused):
    """A copy of the trainer's agents after two epochs, each with knobs of its own, and the statistics."""
    own, learning = trainer.own.learner, trainer.settings.learning.model_copy(update={"epochs": 2})
    learner = Learner(own.network if fused else replace(own.network, fused=None), own.rows.clone(), learning)
    if not fused:
        learner.optimiser = Optimiser(learner.rows, own.network.layers, muon=True)
    for name, tensor in learner.state().items():
        tensor.copy_(own.state()[name])
    seconds = {
        "decay_updates": 0,
        "max_gradient_norm": 100,
        "averaging": 0.5,
        "muon_ratio": 2,
        "weight_decay": 0.5,
    }
    learner.knobs.decay_updates[0] = 3
    for name, value in seconds.items():
        getattr(learner.knobs, name)[1] = value
    usual = torch.get_num_threads()
    use_threads(threads)
    statistics = Lesson(learner, trainer.rollout.experience, learning).teach(torch.Generator().manual_seed(0))
    use_threads(usual)
    return learner.state(), statistics


def test_the_epoch_kernel_learns_what_torch_does_on_any_number_of_threads(trainer):
    (expected, logged), one, two = (taught(trainer, *how) for how in ((1, False), (1, True), (2, True)))
    assert trainer.lesson._epoch
    assert_close(one, two, atol=0, rtol=0)
    assert_close(one[1], logged, atol=1e-3, rtol=1e-3)
    before = trainer.own.learner.state()
    for name in ("rows", "average", "momentum", "steps"):
        error, moved = ((expected[name] - other[name]).norm(dim=1) for other in (one[0], before))
        assert (error < 0.01 * moved).all(), name
