"""The population's optimisers against torch's own, one agent at a time."""

import pytest
import torch
from torch.testing import assert_close

from sebulba_nb.compiler.threads import use_threads
from sebulba_nb.fast.optimiser import FusedOptimiser
from sebulba_nb.learn.optimiser import POLYNOMIALS, Optimiser, clip_gradient
from sebulba_nb.nets.layers import Layer, size_of, unpack

LAYERS = {"wide": Layer(12, 20), "narrow": Layer(20, 8), "head": Layer(8, 3, hidden=False)}
RATES, RATIOS, DECAYS = torch.tensor([[0.01, 0.002, 0.03], [10, 3, 1], [0, 0.1, 0.5]])[..., None]


def as_torch_layers(row):
    """Torch keeps a matrix as [outputs, inputs]."""
    return {
        name: (matrix[0].T.clone(), bias[0].clone())
        for name, (matrix, bias) in unpack(row[None], LAYERS).items()
    }


def by_singular_values(matrix, *torchs_polynomial):
    left, sizes, right = torch.linalg.svd(matrix / matrix.norm(), full_matrices=False)
    for a, b, c in POLYNOMIALS:
        sizes = a * sizes + b * sizes**3 + c * sizes**5
    return left * sizes @ right


@pytest.mark.parametrize("kind", [Optimiser, FusedOptimiser])
@pytest.mark.parametrize("muon", [False, True])
def test_each_agent_moves_as_torch_would_move_it(kind, muon, monkeypatch):
    monkeypatch.setattr("torch.optim._muon._zeropower_via_newtonschulz", by_singular_values)
    torch.manual_seed(0)
    rows = torch.randn(3, sum(layer.size for layer in LAYERS.values()))
    start, gradients = rows.clone(), torch.randn(12, *rows.shape)
    ours = kind(rows, LAYERS, muon)
    for gradient in gradients:
        ours.gradient.copy_(gradient)
        ours.step(RATES, RATIOS, DECAYS)

    for agent in range(3):
        layers, rate = as_torch_layers(start[agent]), float(RATES[agent])
        hidden = [layers[name][0] for name in LAYERS if muon and LAYERS[name].hidden]
        rest = [part for parts in layers.values() for part in parts if not any(part is h for h in hidden)]
        theirs = [torch.optim.Adam(rest, lr=rate)]
        if muon:
            theirs.append(
                torch.optim.Muon(hidden, lr=rate * float(RATIOS[agent]), weight_decay=float(DECAYS[agent]))
            )
        for gradient in gradients:
            for name, parts in as_torch_layers(gradient[agent]).items():
                layers[name][0].grad, layers[name][1].grad = parts
            for optimiser in theirs:
                optimiser.step()

        before, after = as_torch_layers(start[agent]), as_torch_layers(rows[agent])
        for name, (matrix, bias) in layers.items():
            assert_close(after[name][1], bias)
            tolerance = 1e-3 if muon and LAYERS[name].hidden else 1e-4
            assert (after[name][0] - matrix).norm() < tolerance * (matrix - before[name][0]).norm()


@pytest.mark.parametrize("shape", [(80, 128), (128, 128), (150, 33), (1, 16), (47, 3)], ids=str)
def test_the_kernel_takes_torchs_step_on_any_number_of_threads(shape):
    layers, usual, found = (
        {"hidden": Layer(*shape), "head": Layer(5, 2, hidden=False)},
        torch.get_num_threads(),
        [],
    )
    start, *gradients = torch.randn(4, 3, size_of(layers), generator=torch.Generator().manual_seed(0))
    for kind, threads in ((Optimiser, usual), (FusedOptimiser, 1), (FusedOptimiser, 2)):
        use_threads(threads)
        optimiser = kind(start.clone(), layers, muon=True)
        for gradient in (0 * start, *gradients):
            optimiser.gradient.copy_(gradient)
            optimiser.step(RATES, RATIOS, DECAYS)
        found.append(optimiser.rows)
    use_threads(usual)
    assert_close(found[1], found[0], atol=1e-4, rtol=0)
    assert found[1].equal(found[2])


def test_each_agents_gradient_is_clipped_by_its_own_length():
    optimiser = Optimiser(torch.zeros(2, 2), {"only": Layer(1, 1)}, muon=False)
    optimiser.gradient.copy_(torch.tensor([[3, 4], [0.3, 0.4]]))
    clip_gradient(optimiser.gradient, torch.ones(2, 1))
    assert_close(optimiser.gradient, torch.tensor([[0.6, 0.8], [0.3, 0.4]]))
