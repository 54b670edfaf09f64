"""Any edit to the plain code reaches training, however small, and a comment changes nothing."""

import inspect
import textwrap
from functools import cache

import pytest
import torch

import sebulba_nb as sb
from sebulba_nb.envs import step
from sebulba_nb.extensions.programs import run_source
from sebulba_nb.game import observations, physics, rewards
from sebulba_nb.learn import buffer, extras, optimiser, ppo, update
from sebulba_nb.nets import mlp, policies
from sebulba_nb.population.trainer import Trainer

SMALL = {"learning.races": 16, "learning.minibatch": 512, "network.width": 32, "run.members": 2}
SMALL["learning.learning_rate"] = 0.02  # so that some ratios reach the clip
SMALL["learning.max_gradient_norm"] = 0.1  # and some gradients theirs
LOSS = "the minibatch or its loss"
# The function, a piece of its source, what takes that piece's place, and the part that the log must name.
EDITS = {
    "minibatch": (buffer.Samples, "minibatch", "column[:, ADVANTAGE]", "-column[:, ADVANTAGE]", LOSS),
    "objective": (ppo, "_clipped_objective", "-torch.minimum", "torch.minimum", LOSS),
    "clip": (ppo, "ppo_loss", "hyper.clip", "1.01 * hyper.clip", LOSS),
    "entropy": (ppo, "ppo_loss", "hyper.entropy *", "1.01 * hyper.entropy *", LOSS),
    "value": (ppo, "ppo_loss", "0.5 *", "0.505 *", LOSS),
    "decay": (optimiser, "optimiser_step", "matrix * decay", "matrix * decay * 1.01", "the optimiser"),
    "adam": (optimiser, "optimiser_step", "= second / first", "= 1.01 * second / first", "the optimiser"),
    "gradient's length": (
        optimiser,
        "clip_gradient",
        "(longest /",
        "(0.99 * longest /",
        "the learner's step",
    ),
    "rate": (update.Learner, "rate", "return rate", "return 1.01 * rate", "the learner's step"),
    "epoch": (update.Update, "epoch", "in minibatches:", "in minibatches[:1]:", "the epoch"),
    "policy": (policies.Discrete, "sample", "outputs.softmax", "(1.01 * outputs).softmax", "the policy"),
    "network": (mlp, "through_trunk", "= dense(", "= 1.01 * dense(", "the network"),
    "curiosity": (extras.Curiosity, "measure", ".square()", ".abs().pow(2.02)", "curiosity"),
}


def edit(monkeypatch, owner, name, old, new):
    """Put an edited copy of a function wherever it is used. Its source can be read, as a file's can."""
    function = getattr(owner, name)
    source = textwrap.dedent(inspect.getsource(function))
    assert source.count(old) == 1
    source = "from __future__ import annotations\n" + source.replace(old, new)
    edited = run_source(source, "edited", f"<{name} with {new}>")
    copy = type(function)(getattr(edited, name).__code__, function.__globals__, name, function.__defaults__)
    for holder in (owner, update):
        if getattr(holder, name, None) is function:
            monkeypatch.setattr(holder, name, copy)


def trained(**changes):
    trainer = Trainer(sb.Settings().changed(SMALL | {f"learning.{key}": changes[key] for key in changes}))
    for _ in range(2):
        trainer.iterate()
    return trainer


@cache
def usual_rows(**changes):
    return trained(**changes).own.learner.rows


@pytest.mark.parametrize("name", EDITS)
def test_an_edit_is_found_and_changes_training(name, monkeypatch):
    *change, part = EDITS[name]
    usual = usual_rows(kernels=False), usual_rows(int16=False)
    edit(monkeypatch, *change)
    found, plain = trained(int16=False), trained(kernels=False)
    assert f"differ in {part}" in found.path
    assert not plain.own.learner.rows.equal(usual[0]) and not found.own.learner.rows.equal(usual[1])


# These have no second copy to differ from.
GAME_EDITS = {
    "the physics of a gentle collision": (
        physics,
        "_bounce",
        "max(force, MIN_IMPULSE)",
        "max(force, 1.01 * MIN_IMPULSE)",
    ),
    "an observation": (observations, "_describe_self", "turn / TURN_CAP", "1.01 * turn / TURN_CAP"),
    "a reward": (rewards, "_team_to_go", "return race", "return 1.01 * race"),
}
TORCH_EDITS = {
    "advantages": (buffer, "advantages", "discount * gae_lambda", "discount * gae_lambda * 0.99"),
    "normalising": (buffer.Samples, "prepare", "variance.sqrt()", "1.01 * variance.sqrt()"),
}


@pytest.mark.parametrize(
    "name", [*TORCH_EDITS, *(pytest.param(name, marks=pytest.mark.slow) for name in GAME_EDITS)]
)
def test_an_edit_to_code_with_no_twin_changes_training_and_keeps_the_kernels(name, monkeypatch):
    usual = usual_rows()
    edit(monkeypatch, *(GAME_EDITS | TORCH_EDITS)[name])
    if name in GAME_EDITS:  # as a new process would compile it
        monkeypatch.setattr(step, "_kernel", cache(step._kernel.__wrapped__))
    trainer = trained()
    assert trainer.path.startswith("fused kernels, which") and not trainer.own.learner.rows.equal(usual)


def test_an_edit_to_a_branch_that_is_rarely_taken_is_found(monkeypatch):
    """No ratio reaches e to the ninth in a sound run."""
    edit(monkeypatch, ppo.Forward, "__post_init__", "max=10", "max=9")
    assert trained().path.endswith(f"differ in {LOSS}")


@pytest.mark.parametrize("name", ["clip", "decay", "policy"])
def test_a_comment_changes_nothing(name, monkeypatch):
    usual = usual_rows()
    edit(monkeypatch, *EDITS[name][:2], "def ", "# Mine.\ndef ")
    trainer = trained()
    assert trainer.path.startswith("fused kernels, which") and trainer.own.learner.rows.equal(usual)


@pytest.mark.parametrize("network", ["mlp", "moe"])
def test_with_no_kernels_torch_learns_the_same(network):
    steps = []
    for kernels in (True, False):
        changes = {"network.name": network, "learning.kernels": kernels, "learning.int16": False}
        trainer = Trainer(sb.Settings().changed(SMALL | changes))
        start = trainer.own.learner.rows.clone()
        trainer.iterate()
        steps.append(trainer.own.learner.rows - start)
    assert trainer.path == "plain torch, since learning.kernels is false" and not steps[0].equal(steps[1])
    assert torch.cosine_similarity(*steps).item() > 0.99


def test_a_run_says_so_when_it_resumes_without_its_edit(tmp_path, monkeypatch, caplog):
    with monkeypatch.context() as editing:
        edit(editing, *EDITS["entropy"][:-1])
        run = sb.train(tmp_path, iterations=1, settings=SMALL)
    assert f"since the kernels and the plain code differ in {LOSS}" in run.events.detail.str.cat()
    sb.train(run, iterations=0)
    assert "Code changed: the package" in caplog.text and ", in ppo_loss." in caplog.text
