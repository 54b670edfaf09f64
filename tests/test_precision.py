"""Products of 16-bit numbers, against torch's rounding. Without bfloat16, its instruction is emulated."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
import torch

from sebulba_nb.core.kernels import Kernel
from sebulba_nb.core.settings import Settings
from sebulba_nb.fast.pairs import HAS_BFLOAT16, LEVELS
from sebulba_nb.fast.products import multiply
from sebulba_nb.learn.optimiser import BFLOAT16, INT16
from sebulba_nb.nets.layers import unpack
from sebulba_nb.population.trainer import Trainer

needs_bfloat16 = pytest.mark.skipif(not HAS_BFLOAT16, reason="this processor has no bfloat16 that we use")


def either_way(_, a, a_transposed, b, b_transposed, outs, precision):
    multiply(a, b, outs[0], precision)
    multiply(a_transposed.T, b_transposed.T, outs[1], precision)


kernel = Kernel(either_way)


def products(a, b, precision):
    kernel(1, a, a.T.contiguous(), b, b.T.contiguous(), outs := torch.empty(2, len(a), b.shape[1]), precision)
    return outs


def in_int16(matrix):
    unit = matrix.abs().max() / LEVELS
    return (matrix.double() * (1 / unit)).round() * unit


ROUNDED = {INT16: in_int16, BFLOAT16: lambda matrix: matrix.bfloat16().double()}


@pytest.mark.parametrize("precision", [INT16, pytest.param(BFLOAT16, marks=needs_bfloat16)])
def test_a_product_rounds_its_factors_as_torch_does(precision):
    rng, rounded = torch.Generator().manual_seed(0), ROUNDED[precision]
    for rows, inner, columns in [(32, 32, 32), (37, 63, 33), (256, 81, 128), (41, 701, 75)]:
        a, b = torch.randn(rows, inner, generator=rng), torch.randn(inner, columns, generator=rng)
        expected = (rounded(a) @ rounded(b)).float().expand(2, -1, -1)
        torch.testing.assert_close(products(a, b, precision), expected, atol=1e-4, rtol=1e-5)


@pytest.mark.parametrize("size", [0, 1e-9, 1, 1e12])
def test_the_longest_sums_of_the_largest_integers_do_not_overflow(size):
    found = products(torch.full((32, 576), float(size)), torch.full((576, 32), -3.0), INT16)
    torch.testing.assert_close(found, torch.full_like(found, -3 * 576 * size), atol=0, rtol=1e-4)


@pytest.mark.parametrize("bad", [torch.nan, -torch.inf])
def test_rounding_to_integers_does_not_hide_what_is_not_finite(bad):
    a = torch.ones(32, 33)
    a[5, 32] = bad
    assert not products(a, torch.ones(33, 32), INT16)[:, 5].isfinite().any()


@pytest.mark.parametrize("setting", ["int16", pytest.param("bfloat16", marks=needs_bfloat16)])
@pytest.mark.parametrize(("network", "trajectory"), [("mlp", 0), ("dual", 0), ("dual", 0.1)])
def test_in_16_bits_every_layer_has_nearly_the_same_gradient(network, trajectory, setting, monkeypatch):
    monkeypatch.setattr("sebulba_nb.fast.offers.INT16_PAYS", True)
    changes = {"learning.races": 16, "network.name": network, "learning.trajectory": trajectory}
    trainer = Trainer(Settings().changed(changes | {f"learning.{setting}": True}))
    update, learner, everything = trainer.update, trainer.own.learner, torch.arange(2048)
    trainer.collect()
    update.samples.prepare(update.advantages())
    exact, statistics = learner.backpropagate(update.samples.minibatch(everything), update.loss)
    assert statistics[3] < 1e-5  # the rollout's chances are nearly torch's
    learner.hyperparameters.max_gradient_norm[:] = 1e9
    update.epoch(everything)
    ours, torchs = (unpack(each, learner.network.layers) for each in (learner.optimiser.gradient, exact))
    assert (learner.optimiser.gradient - exact).norm() / exact.norm() > 1e-4
    for name, (matrix, _) in torchs.items():
        assert (ours[name][0] - matrix).norm() <= (0.05 if setting == "int16" else 0.2) * matrix.norm(), name


@pytest.mark.slow
@pytest.mark.skipif(HAS_BFLOAT16, reason="this processor has the real instructions")
def test_with_the_instructions_emulated():
    test = f"{__file__}::test_a_product_rounds_its_factors_as_torch_does"
    paths = os.pathsep.join([str(Path(__file__).parent), *sys.path])
    command = [sys.executable, "-m", "pytest", "--noconftest", "-p", "emulated_bfloat16", test]
    done = subprocess.run(command, env=os.environ | {"PYTHONPATH": paths}, capture_output=True, text=True)
    assert "2 passed" in done.stdout, done.stdout + done.stderr
