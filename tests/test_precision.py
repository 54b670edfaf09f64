"""Products of 16-bit numbers, against torch's rounding."""

import numpy as np
import pytest
import torch
from llvmlite import binding, ir

from sebulba_nb.compiler.kernels import Kernel
from sebulba_nb.config.settings import Settings
from sebulba_nb.core.processor import IS_ARM
from sebulba_nb.fast import vectors
from sebulba_nb.fast.fractions import (
    layer_gradient,
    new_rows,
    room_for_weights,
    round_rows,
    round_weights,
    through_layer,
    whole_vectors,
)
from sebulba_nb.fast.pairs import LEVELS
from sebulba_nb.fast.products import GATED, PLAIN, RELU, multiply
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


def rounded(matrix, constant):
    rows = new_rows(len(matrix), matrix.shape[1])
    round_rows(matrix, np.arange(len(matrix)), constant, rows)
    return rows


def one_layer(_, a, b, room, gate, finish, out):
    round_weights(b, a.shape[1], room)
    fractions, units = new_rows(len(a), b.shape[1])
    deciding = fractions if finish == RELU else gate
    through_layer(rounded(a, len(b) - a.shape[1]), room, (fractions, units), deciding, finish)
    for i in range(len(out)):
        for j in range(out.shape[1]):
            out[i, j] = units[i] * fractions[i, j]


def one_gradient(_, inputs, slopes, out):
    layer_gradient(rounded(inputs, 1), rounded(slopes, 0), out)


layer_kernel, gradient_kernel = Kernel(one_layer), Kernel(one_gradient)


def in_fractions(a, b, finish=PLAIN, gate=None):
    """`a` through the layer `b`, which may have a row of biases. Then come the padding and the constant."""
    room = torch.zeros(room_for_weights(a.shape[1], b.shape[1]))
    out = torch.empty(len(a), whole_vectors(b.shape[1]) + 1)
    gate = torch.ones_like(out) if gate is None else gate
    layer_kernel(1, a, b, room, gate.short(), finish, out)
    return out


def gradient_in_fractions(inputs, slopes):
    gradient_kernel(1, inputs, slopes, out := torch.empty(inputs.shape[1] + 1, slopes.shape[1]))
    return out


def with_ones(a):
    return torch.nn.functional.pad(a, (0, 1), value=1)


def sparse(rows, columns, rng):
    return torch.randn(rows, columns, generator=rng) * (torch.rand(rows, columns, generator=rng) < 0.4)


@pytest.mark.parametrize("finish", [PLAIN, RELU, GATED])
@pytest.mark.parametrize(
    "shape", [(64, 65, 128), (256, 193, 192), (77, 301, 150), (130, 128, 203), (1, 64, 33)]
)
def test_a_sparse_product_is_off_by_no_more_than_its_roundings(shape, finish):
    (rows, inner, columns), rng = shape, torch.Generator().manual_seed(0)
    a, b = sparse(rows, inner, rng), torch.randn(inner + (finish != GATED), columns, generator=rng)
    a[1:2] = 0
    gate = torch.randn(rows, whole_vectors(columns), generator=rng).sign()
    whole = a if finish == GATED else with_ones(a)
    expected = whole @ b
    expected = {PLAIN: expected, RELU: expected.relu(), GATED: expected * (gate[:, :columns] > 0)}[finish]
    found = in_fractions(a, b, finish, gate)
    step = whole.norm(dim=1, keepdim=True) * b.norm(dim=0) / 2**15
    errors = found[:, :columns] - expected
    assert (errors.abs() <= 2 * inner**0.5 * step).all() and errors.mean().abs() < step.mean() / 2
    assert not found[:, columns:-1].any()
    if finish != PLAIN:
        torch.testing.assert_close(
            found[:, -1], torch.full((rows,), float(finish == RELU)), atol=0.02, rtol=0
        )


def test_a_short_column_keeps_its_digits_beside_long_ones():
    rng = torch.Generator().manual_seed(0)
    a, b = sparse(64, 128, rng), torch.randn(128, 64, generator=rng)
    b[:, 0] /= 10
    assert (in_fractions(a, b)[:, 0] - a @ b[:, 0]).norm() < 0.002 * (a @ b[:, 0]).norm()


def test_a_row_gets_the_same_answer_whichever_rows_go_with_it():
    rng = torch.Generator().manual_seed(0)
    a, b = sparse(70, 128, rng), torch.randn(129, 128, generator=rng)
    a[1] *= 1000
    assert in_fractions(a, b, RELU)[:1].equal(in_fractions(a[:1], b, RELU))


@pytest.mark.parametrize("finish", [PLAIN, GATED])
@pytest.mark.parametrize("size", [0, 1e-9, 1, 1e12])
@pytest.mark.parametrize("terms", [64, 1024])
def test_the_largest_sums_of_fractions_do_not_overflow(terms, size, finish):
    found = in_fractions(torch.full((64, terms), -float(size)), torch.full((terms, 128), -3.0), finish)[
        :, :-1
    ]
    torch.testing.assert_close(found, torch.full_like(found, 3 * terms * size), atol=0, rtol=0.02)


@pytest.mark.parametrize("size", [0.001, 0.2, 0.26, 1, 1000])
def test_a_row_of_one_number_does_not_overflow_as_it_is_rescaled(size):
    a, b = torch.zeros(1, 64), torch.eye(64)
    a[0, :2] = torch.tensor([size, 1])
    found = in_fractions(a, b, GATED, gate=torch.eye(1, 64))
    assert abs(found[0, 0] - size) < 3e-4 * a.norm() and not found[0, 1:].any()


@pytest.mark.parametrize(
    "shape", [(1, 64, 64), (2, 105, 128), (65, 128, 64), (256, 128, 128), (512, 150, 203)]
)
def test_a_gradient_in_fractions_is_within_a_hundredth(shape):
    (samples, inputs, outputs), rng = shape, torch.Generator().manual_seed(0)
    x = sparse(samples, inputs, rng).abs()
    slopes = sparse(samples, outputs, rng) * torch.randn(samples, 1, generator=rng).exp()
    found, expected = gradient_in_fractions(x, slopes), with_ones(x).T @ slopes
    for part in (slice(-1), -1):
        assert (found[part] - expected[part]).norm() < 0.01 * expected[part].norm()


@pytest.mark.parametrize("size", [0, 1e-9, 1, 1e12])
@pytest.mark.parametrize("samples", [1, 3, 512])
def test_the_largest_gradients_in_fractions_do_not_overflow(samples, size):
    x, slopes = torch.zeros(2, samples, 64)
    x[:, 0], slopes[:, 0] = 1e4, size
    expected = torch.zeros(64, 64)
    expected[0, 0] = 1e4 * samples * size
    torch.testing.assert_close(gradient_in_fractions(x, slopes)[:-1], expected, atol=0, rtol=0.02)


@pytest.mark.parametrize("bad", [torch.nan, torch.inf])
@pytest.mark.parametrize("factor", [0, 1])
def test_fractions_do_not_hide_what_is_not_finite(factor, bad):
    factors = torch.ones(2, 128, 128)
    factors[factor, 5, 32] = bad
    assert not any(in_fractions(*factors, finish)[5, 32].isfinite() for finish in (PLAIN, RELU, GATED))
    assert not gradient_in_fractions(*factors)[32, 32].isfinite()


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
        monkeypatch.setattr(vectors, name, name == feature)
    shorts, module = ir.VectorType(ir.IntType(16), lanes), ir.Module()
    function = ir.Function(module, ir.FunctionType(shorts, [shorts] * 3), "fractions")
    builder = ir.IRBuilder(function.append_basic_block())
    builder.ret(vectors._add_product(builder, *function.args))
    binding.initialize_all_targets(), binding.initialize_all_asmprinters()
    machine = binding.Target.from_triple(triple).create_target_machine(cpu)
    assert instruction in machine.emit_assembly(binding.parse_assembly(str(module)))


@pytest.mark.parametrize(
    ("network", "changes"),
    [
        ("mlp", {}),
        ("mlp", {"network.width": 151}),
        ("mlp", {"network.width": 33}),
        ("mlp", {"network.width": 320, "network.trunks": 1}),
        ("dual", {"network.width": 45}),
        ("dual", {}),
        ("dual", {"learning.trajectory": 0.1}),
        ("moe", {}),
        ("moe", {"learning.memory_steps": 32}),
    ],
    ids=str,
)
def test_in_16_bits_every_layer_has_nearly_the_same_gradient(network, changes, monkeypatch):
    monkeypatch.setattr("sebulba_nb.fast.paths.INT16_PAYS", True)
    trainer = Trainer(Settings().changed({"learning.races": 16, "network.name": network} | changes))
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
    all_on_tape = network == "dual" or "learning.memory_steps" in changes
    assert is_rounded != (all_on_tape and IS_ARM)  # a tape has only dense products
    for name, (matrix, bias) in torchs.items():
        assert (ours[name][0] - matrix).norm() <= 0.05 * matrix.norm(), name
        if name != "map.key":  # whose bias changes nothing
            assert (ours[name][1] - bias).norm() <= 0.05 * bias.norm(), name
