"""The kernels' bfloat16 path against torch's rounding: on this processor if it can, and otherwise emulated."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
import torch

from sebulba_nb.core.kernels import Kernel
from sebulba_nb.core.settings import Settings
from sebulba_nb.fast.bfloat16 import HAS_BFLOAT16
from sebulba_nb.fast.products import multiply
from sebulba_nb.population.trainer import Trainer

needs_bfloat16 = pytest.mark.skipif(not HAS_BFLOAT16, reason="this processor has no bfloat16 that we use")


def either_way(_, a, a_transposed, b, b_transposed, outs):
    multiply(a, b, outs[0], 1)
    multiply(a_transposed.T, b_transposed.T, outs[1], 1)


@needs_bfloat16
def test_a_product_rounds_its_factors_as_torch_does():
    kernel, rng = Kernel(either_way), torch.Generator().manual_seed(0)
    for rows, inner, columns in [(2, 2, 32), (5, 7, 33), (256, 81, 128), (13, 301, 75)]:
        a, b = torch.randn(rows, inner, generator=rng), torch.randn(inner, columns, generator=rng)
        kernel(
            1,
            a,
            a.T.clone(memory_format=torch.contiguous_format),
            b,
            b.T.contiguous(),
            outs := torch.empty(2, rows, columns),
        )
        expected = a.bfloat16().float() @ b.bfloat16().float()
        torch.testing.assert_close(outs, expected.expand_as(outs), atol=1e-3, rtol=1e-5)


@needs_bfloat16
@pytest.mark.parametrize("network", ["mlp", "dual"])
def test_an_iteration_in_bfloat16_is_nearly_the_same(network):
    small, momenta = {"learning.races": 16, "network.name": network}, []
    for half in (False, True):
        trainer = Trainer(Settings().changed(small | {"learning.bfloat16": half}))
        assert trainer.iterate()["kl"] < 1e-5  # acting and learning round alike
        momenta.append(trainer.own.learner.optimiser.momentum)
    assert 0.5 < torch.cosine_similarity(*momenta) < 1


@pytest.mark.slow
@pytest.mark.skipif(HAS_BFLOAT16, reason="this processor has the real instructions")
def test_with_the_instructions_emulated():
    test = f"{__file__}::test_a_product_rounds_its_factors_as_torch_does"
    paths = os.pathsep.join([str(Path(__file__).parent), *sys.path])
    command = [sys.executable, "-m", "pytest", "--noconftest", "-p", "emulated_bfloat16", test]
    done = subprocess.run(command, env=os.environ | {"PYTHONPATH": paths}, capture_output=True, text=True)
    assert "1 passed" in done.stdout, done.stdout + done.stderr
