"""Products of 16-bit numbers, against torch's rounding."""

import pytest
import torch
from llvmlite import binding, ir

from sebulba_nb.compiler.kernels import Kernel
from sebulba_nb.config.settings import Settings
from sebulba_nb.core.processor import IS_ARM
from sebulba_nb.fast import sparse_int16
from sebulba_nb.fast.pairs import LEVELS
from sebulba_nb.fast.products import GATED, RELU, multiply
from sebulba_nb.fast.sparse_int16 import sparse_product
from sebulba_nb.learn.optimiser import INT16
from sebulba_nb.nets.layers import unpack
from sebulba_nb.population.trainer import Trainer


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


@pytest.mark.skipif(IS_ARM, reason="Arm multiplies dense matrices in float32")
def test_a_product_rounds_its_factors_as_torch_does():
    rng = torch.Generator().manual_seed(0)
    for rows, inner, columns in [(32, 32, 32), (37, 63, 33), (256, 81, 128), (41, 701, 75)]:
        a, b = torch.randn(rows, inner, generator=rng), torch.randn(inner, columns, generator=rng)
        expected = (in_int16(a) @ in_int16(b)).float().expand(2, -1, -1)
        torch.testing.assert_close(products(a, b, INT16), expected, atol=1e-4, rtol=1e-5)


@pytest.mark.parametrize("size", [0, 1e-9, 1, 1e12])
def test_the_longest_sums_of_the_largest_integers_do_not_overflow(size):
    found = products(torch.full((32, 576), float(size)), torch.full((576, 32), -3.0), INT16)
    torch.testing.assert_close(found, torch.full_like(found, -3 * 576 * size), atol=0, rtol=1e-4)


@pytest.mark.parametrize("bad", [torch.nan, -torch.inf])
def test_rounding_to_integers_does_not_hide_what_is_not_finite(bad):
    a = torch.ones(32, 33)
    a[5, 32] = bad
    assert not products(a, torch.ones(33, 32), INT16)[:, 5].isfinite().any()


def sparsely(_, a, a_transposed, b, b_transposed, outs):
    sparse_product(a, b, outs[0], outs[0], RELU, INT16)
    sparse_product(a_transposed.T, b_transposed.T, outs[1], outs[0], GATED, INT16)


sparse_kernel = Kernel(sparsely)


def sparse_products(a, b):
    """Twice the positive part of `a @ b`."""
    sparse_kernel(1, a, a.T.contiguous(), b, b.T.contiguous(), outs := torch.empty(2, len(a), b.shape[1]))
    return outs


@pytest.mark.parametrize("shape", [(64, 65, 128), (256, 193, 192), (77, 301, 150), (130, 128, 203)])
def test_a_sparse_product_is_off_by_no_more_than_its_roundings(shape):
    (rows, inner, columns), rng = shape, torch.Generator().manual_seed(0)
    a, b = torch.randn(rows, inner, generator=rng), torch.randn(inner, columns, generator=rng)
    a *= torch.rand(a.shape, generator=rng) < 0.4
    a[0] = 0
    step = a.norm(dim=1, keepdim=True) * b.norm(dim=0) / 2**15
    errors = sparse_products(a, b) - (a @ b).relu()
    assert (errors.abs() <= 2 * inner**0.5 * step).all() and errors.mean().abs() < step.mean() / 2


@pytest.mark.parametrize("size", [0, 1e-9, 1, 1e12])
@pytest.mark.parametrize("terms", [64, 1024])
def test_the_largest_sums_of_fractions_do_not_overflow(terms, size):
    found = sparse_products(torch.full((64, terms + 1), -float(size)), torch.full((terms + 1, 128), -3.0))
    torch.testing.assert_close(found, torch.full_like(found, 3 * (terms + 1) * size), atol=0, rtol=0.02)


@pytest.mark.parametrize("bad", [torch.nan, torch.inf])
@pytest.mark.parametrize("factor", [0, 1])
def test_fractions_do_not_hide_what_is_not_finite(factor, bad):
    factors = torch.ones(64, 129), torch.ones(129, 128)
    factors[factor][5, 32] = bad
    assert not sparse_products(*factors)[:, 5, 32].isfinite().any()


@pytest.mark.parametrize(
    ("feature", "lanes", "triple", "cpu", "instruction"),
    [
        ("HAS_AVX2", 16, "x86_64-linux-gnu", "haswell", "vpmulhrsw\t%ymm"),
        ("HAS_AVX2", 32, "x86_64-linux-gnu", "znver4", "vpmulhrsw\t%zmm"),
        ("HAS_SQRDMLAH", 8, "arm64-apple-darwin", "generic", "sqrdmlah"),
        ("HAS_SQRDMLAH", 8, "aarch64-linux-gnu", "generic", "sqrdmlah"),
        (None, 8, "aarch64-linux-gnu", "generic", "smull"),
    ],
)
def test_each_processor_has_its_product_of_fractions(feature, lanes, triple, cpu, instruction, monkeypatch):
    if feature == "HAS_SQRDMLAH" and not IS_ARM:
        pytest.skip("llvmlite reads only its own processor's assembly")
    for name in ("HAS_AVX2", "HAS_SQRDMLAH"):
        monkeypatch.setattr(sparse_int16, name, name == feature)
    shorts, module = ir.VectorType(ir.IntType(16), lanes), ir.Module()
    function = ir.Function(module, ir.FunctionType(shorts, [shorts] * 3), "fractions")
    builder = ir.IRBuilder(function.append_basic_block())
    builder.ret(sparse_int16._add_product(builder, *function.args))
    binding.initialize_all_targets(), binding.initialize_all_asmprinters()
    machine = binding.Target.from_triple(triple).create_target_machine(cpu)
    assert instruction in machine.emit_assembly(binding.parse_assembly(str(module)))


@pytest.mark.parametrize(
    ("network", "width", "trajectory"),
    [("mlp", 0, 0), ("mlp", 151, 0), ("dual", 45, 0), ("dual", 0, 0), ("dual", 0, 0.1), ("moe", 0, 0)],
)
def test_in_16_bits_every_layer_has_nearly_the_same_gradient(network, width, trajectory, monkeypatch):
    monkeypatch.setattr("sebulba_nb.fast.paths.INT16_PAYS", True)
    changes = {"learning.races": 16, "network.name": network, "learning.trajectory": trajectory}
    trainer = Trainer(Settings().changed(changes | {"network.width": width}))
    update, learner = trainer.update, trainer.own.learner
    everything = torch.arange(update.samples.sequences)
    trainer.collect()
    update.samples.prepare(update.advantages())
    exact, statistics = learner.backpropagate(update.samples.minibatch(everything), update.loss)
    assert statistics[3] < 1e-5  # the rollout's chances are nearly torch's
    learner.hyperparameters.max_gradient_norm[:] = 1e9
    update.epoch(everything)
    ours, torchs = (unpack(each, learner.network.layers) for each in (learner.optimiser.gradient, exact))
    is_rounded = (learner.optimiser.gradient - exact).norm() / exact.norm() > 1e-4
    assert is_rounded == (network == "mlp" or not IS_ARM)  # a tape has only dense products
    for name, (matrix, _) in torchs.items():
        assert (ours[name][0] - matrix).norm() <= 0.05 * matrix.norm(), name
