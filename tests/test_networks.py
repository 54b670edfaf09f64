"""One set of tests that every network passes, and the blocks against torch's own."""

from functools import partial

import numpy as np
import pytest
import torch
from torch.testing import assert_close

from sebulba_nb.config.settings import NetworkSettings
from sebulba_nb.core.sources import gather, statement
from sebulba_nb.game.observations import FEATURES, MAP, OTHER, OWN
from sebulba_nb.learn.optimiser import Optimiser
from sebulba_nb.nets.agent import MOE_BLOCKS, build_network
from sebulba_nb.nets.attention import crowd_network
from sebulba_nb.nets.blocks import attend, attention_layers, lstm, lstm_layer
from sebulba_nb.nets.layers import linear, random_rows, size_of, unpack
from sebulba_nb.nets.policies import Discrete

NAMES = ["mlp", "moe", "universal", "dual", "attention"]
AGENTS, TURNS, PODS = 3, 5, 6
MATE, LEADER, TRAILER = (slice(at, at + OTHER) for at in range(OWN + MAP, FEATURES, OTHER))

close = partial(assert_close, atol=1e-4, rtol=1e-4)


@pytest.fixture(autouse=True)
def _seeded():
    torch.manual_seed(0)


KINDS = [(name, actions) for name in NAMES for actions in ("discrete", "continuous")]
KINDS += [("moe", "discrete", 32, block) for block in MOE_BLOCKS]


@pytest.fixture(params=KINDS, ids=str)
def network(request):
    return small(*request.param)


def small(name, actions="discrete", width=32, without=None):
    switch = {f"moe_{without}": False} if without else {}
    return build_network(
        NetworkSettings(name=name, actions=actions, width=width, league=False, foresight=False, **switch)
    )


def grown(layers):
    """Rows with no zero biases and no timid heads, either of which could hide a fault."""
    rows = random_rows(layers, AGENTS, torch.Generator().manual_seed(0))
    return rows + 0.05 * torch.randn_like(rows)


def situations(network):
    """Features, memory and `fresh`, with roles that change, pods that are absent and races that begin."""
    x = torch.randn(AGENTS, TURNS, PODS, FEATURES)
    x[..., 0] = torch.randint(2, x.shape[:-1])
    for block in (MATE, LEADER, TRAILER):
        x[..., block.start + 2].abs_()
        x[..., block] *= torch.rand(AGENTS, TURNS, PODS, 1) < 0.7
    done = (torch.rand(AGENTS, TURNS, PODS, 1) < 0.2).float()
    return x, torch.randn(AGENTS, PODS, network.memory_size), done


def run(network, rows, x, memory, done):
    """The outputs, hidden layer, value and memory. The actor is given only the front of each row."""
    front = unpack(rows[:, : network.actor_size], network.actor_layers)
    outputs, hidden, memory = network.actor(front, x, memory, done)
    return outputs, hidden, network.critic(unpack(rows, network.layers), x, hidden), memory


def with_role(x, role):
    return torch.cat([torch.full_like(x[..., :1], role), x[..., 1:]], -1)


def by_layer(rows, layers):
    return {name: torch.cat(parts, 1) for name, parts in unpack(rows, layers).items()}


# Every network


def test_shapes_are_as_declared(network):
    rows = grown(network.layers)
    outputs, hidden, value, memory = run(network, rows, *situations(network))
    forecast = network.forecast(unpack(rows, network.layers), hidden)
    found = [tuple(part.shape) for part in (outputs, hidden, value, forecast)]
    assert found == [(AGENTS, TURNS, PODS, n) for n in (network.policy.outputs, network.hidden_size, 1, 2)]
    assert memory.shape == (AGENTS, PODS, network.memory_size)


def test_an_agent_in_a_population_acts_as_it_does_alone(network):
    rows, inputs = grown(network.layers), situations(network)
    alone = run(network, rows[1:2], *(part[1:2] for part in inputs))
    close(alone, [part[1:2] for part in run(network, rows, *inputs)])


def test_a_pod_is_not_swayed_by_the_rest_of_its_batch(network):
    rows, (x, memory, done) = grown(network.layers), situations(network)
    alone = run(network, rows, x[:, :, 2:3], memory[:, 2:3], done[:, :, 2:3])
    close(alone, [part[..., 2:3, :] for part in run(network, rows, x, memory, done)])


def test_turn_by_turn_equals_all_at_once(network):
    rows, (x, memory, done) = grown(network.layers), situations(network)
    at_once, turns = run(network, rows, x, memory, done), []
    for turn in range(TURNS):
        *results, memory = run(network, rows, x[:, turn, None], memory, done[:, turn, None])
        turns.append(results)
    close([*(torch.cat(parts, 1) for parts in zip(*turns, strict=True)), memory], at_once)


def test_a_new_race_begins_with_an_empty_memory(network):
    rows, (x, memory, done) = grown(network.layers), situations(network)
    done[:, 2] = 1
    *whole, last_memory = run(network, rows, x, memory, done)
    done[:, 2] = 0
    from_nothing = run(network, rows, x[:, 2:], torch.zeros_like(memory), done[:, 2:])
    close([*(part[:, 2:] for part in whole), last_memory], from_nothing)


def test_only_a_network_with_memory_remembers(network):
    rows, (x, memory, done) = grown(network.layers), situations(network)
    done.zero_()
    before = run(network, rows, x, memory, done)[0]
    x[:, 0, :, 1:] *= -1
    change = (run(network, rows, x, memory, done)[0] - before)[:, 1].abs().amax(-1)
    assert change.min() > 1e-4 if network.memory_size else change.max() == 0


def test_after_mitosis_either_role_acts_as_the_runner_did(network):
    rows, (x, memory, done) = grown(network.layers), situations(network)
    done[:, 0] = 1
    runner, blocker = (run(network, rows, with_role(x, role), memory, done)[0] for role in (1, 0))
    assert (runner - blocker).abs().max() > 0.01
    network.runner_to_blocker(unpack(rows, network.layers))
    for roles in (with_role(x, 0), with_role(x, 1), x):
        close(run(network, rows, roles, memory, done)[0], runner)


def test_every_layer_of_a_newborn_receives_gradient(network):
    rows = network.random(AGENTS, seed=0).requires_grad_()
    outputs, _, value, _ = run(network, rows, *situations(network))
    for result, layers in ((outputs, network.actor_layers), (value, network.critic_layers)):
        (gradient,) = torch.autograd.grad((result * torch.randn_like(result)).sum(), rows, retain_graph=True)
        matrices = unpack(gradient, network.layers)
        assert [name for name in layers if matrices[name][0].abs().amax((1, 2)).min() < 1e-6] == []


def test_a_newborn_has_a_lively_hidden_layer_and_no_strong_views(network):
    rows = network.random(AGENTS, seed=0)
    outputs, hidden, value, _ = run(network, rows, *situations(network))
    assert 0.2 < hidden.square().mean().sqrt() < 2
    assert outputs.std((1, 2)).max() < 0.05 and value.abs().max() < 1


@pytest.mark.parametrize("absent", [[MATE, TRAILER], [MATE, LEADER, TRAILER]], ids=["duel", "solo"])
def test_absent_pods_leave_results_and_gradients_finite(network, absent):
    rows, (x, memory, done) = grown(network.layers).requires_grad_(), situations(network)
    for block in absent:
        x[..., block] = 0
    results = run(network, rows, x, memory, done)
    sum(part.sum() for part in results).backward()
    assert all(part.isfinite().all() for part in (*results, rows.grad))


def test_no_shape_or_branch_depends_on_the_data(network):
    """Tensors on the meta device have no values and mix with no others, as in a CUDA graph."""
    inputs = [part.to("meta") for part in (grown(network.layers), *situations(network))]
    assert all(part.is_meta for part in run(network, *inputs))


# The actor's source, on NumPy


def numpy_softmax(x):
    shares = np.exp(x - x.max(-1, keepdims=True))
    return shares / shares.sum(-1, keepdims=True)


TWINS = {
    "xp": np,
    "linear": lambda weights, name, x: x @ weights[name][0] + weights[name][1],
    "dense": lambda weights, name, x: np.maximum(TWINS["linear"](weights, name, x), 0),
    "sigmoid": lambda x: 1 / (1 + np.exp(-x)),
    "softmax": numpy_softmax,
}


def assert_same_on_numpy(network, x, memory, done):
    needs = gather([network.actor], lambda name, value: None if name in TWINS else value)
    source = "\n".join(statement(name, value) for name, value in needs.items() if name not in TWINS)
    scope = dict(TWINS)
    exec(f"from __future__ import annotations\n{source}", scope)

    weights = unpack(grown(network.layers)[:1], network.actor_layers)
    arrays = {name: (matrix.numpy(), bias.numpy()) for name, (matrix, bias) in weights.items()}
    memory = memory[:1, :2]
    remembered = memory.numpy()
    for turn in range(TURNS):
        seen, begun = x[:1, turn, None, :2], done[:1, turn, None, :2]
        *expected, memory = network.actor(weights, seen, memory, begun)
        *found, remembered = scope[network.actor.__name__](arrays, seen.numpy(), remembered, begun.numpy())
        close([torch.from_numpy(part) for part in (*found, remembered)], [*expected, memory])


def test_the_actors_source_gives_the_same_outputs_on_numpy(network):
    assert_same_on_numpy(network, *situations(network))


def test_so_does_the_actor_for_a_crowd():
    network = crowd_network(Discrete(8), own=21, neighbour=8, width=16)
    _, memory, done = situations(network)
    assert_same_on_numpy(network, torch.randn(AGENTS, TURNS, PODS, 21 + 24 * 8), memory, done)


# Experts and sets


@pytest.mark.parametrize("name", ["moe", "dual"])
@pytest.mark.parametrize("role, own, other", [(0, "blocker.", "runner."), (1, "runner.", "blocker.")])
def test_one_roles_loss_never_moves_the_others_expert(name, role, own, other):
    network = small(name)
    rows, (x, memory, done) = grown(network.layers).requires_grad_(), situations(network)
    outputs, hidden, value, _ = run(network, rows, x, memory, done)
    forecast = network.forecast(unpack(rows, network.layers), hidden)
    torch.cat([outputs, value, forecast], -1)[x[..., 0] == role].square().sum().backward()

    optimiser, ones = Optimiser(rows.detach().clone(), network.layers, muon=True), torch.ones(AGENTS, 1)
    optimiser.gradient.copy_(rows.grad)
    optimiser.step(0.01 * ones, muon_ratio=ones, weight_decay=0 * ones)
    for change in (rows.grad, optimiser.rows - rows):
        touched = {name: bool(part.any()) for name, part in by_layer(change, network.layers).items()}
        assert {moved for name, moved in touched.items() if name.startswith(own)} == {True}
        assert {moved for name, moved in touched.items() if name.startswith(other)} == {False}


@pytest.mark.parametrize("name", NAMES[1:])
def test_enemies_have_no_order_but_the_teammate_is_not_one_of_them(name):
    network = small(name)
    rows, (x, memory, done) = grown(network.layers), situations(network)

    def outputs(*pods):
        seen = torch.cat([x[..., : OWN + MAP], *(x[..., block] for block in pods)], -1)
        return run(network, rows, seen, memory, done)[0]

    close(outputs(MATE, TRAILER, LEADER), outputs(MATE, LEADER, TRAILER))
    assert (outputs(LEADER, MATE, TRAILER) - outputs(MATE, LEADER, TRAILER)).abs().max() > 0.01


# Sizes


@pytest.mark.parametrize("name", ["mlp", "dual", "attention"])
def test_any_width_runs_and_a_wider_network_is_larger(name):
    networks = [small(name, width=width) for width in (1, 13, 64)]
    assert networks[0].actor_size < networks[1].actor_size < networks[2].actor_size
    for network in networks:
        assert run(network, grown(network.layers), *situations(network))[0].isfinite().all()


@pytest.mark.parametrize("name", NAMES)
def test_the_manual_gives_the_true_sizes(name, pytestconfig):
    network = build_network(NetworkSettings(name=name))
    manual = (pytestconfig.rootpath / "docs/reference/training.md").read_text(encoding="utf-8")
    assert f"| `{name}` | {network.actor_size:,} | {size_of(network.critic_layers):,} |" in manual


# The blocks, against torch's own


@pytest.mark.parametrize(
    ("block", "gone"),
    [("lstm", "lstm"), ("transformer", "map."), ("encoder", "enemy"), ("experts", "blocker.")],
)
def test_each_switch_of_moe_takes_out_its_own_block_and_no_other(block, gone):
    whole, ablated = (" ".join(small("moe", without=each).actor_layers) for each in (None, block))
    marks = {"lstm", "map.", "enemy", "blocker."}
    assert {mark for mark in marks if mark in whole} == marks
    assert {mark for mark in marks if mark in ablated} == marks - {gone}


def test_lstm_matches_torch():
    layers = {"lstm": lstm_layer(7, 4)}
    weights = unpack(grown(layers), layers)
    x, memory = torch.randn(AGENTS, TURNS, PODS, 7), torch.randn(AGENTS, PODS, 8)
    outputs, after = lstm(weights, "lstm", x, memory, torch.zeros(AGENTS, TURNS, PODS, 1))
    for agent, (matrix, bias) in enumerate(zip(*weights["lstm"], strict=True)):
        reference = torch.nn.LSTM(7, 4)
        matrices = {"weight_ih_l0": matrix[:7].T, "weight_hh_l0": matrix[7:].T}
        reference.load_state_dict(matrices | {"bias_ih_l0": bias[0], "bias_hh_l0": 0 * bias[0]})
        expected, state = reference(x[agent], memory[agent, None].chunk(2, -1))
        close((outputs[agent], after[agent]), (expected, torch.cat(state, -1)[0]))


@pytest.mark.parametrize("askers, count, heads", [(1, 3, 2), (3, 3, 8), (2, 24, 2), (24, 24, 8)])
def test_attention_matches_torch(askers, count, heads):
    layers = attention_layers("", 32)
    weights, members = unpack(grown(layers), layers), torch.randn(AGENTS, count, 1, PODS, 32)
    present = (torch.rand(AGENTS, count, 1, PODS, 1) < 0.6).float()
    present[:, -1] = 1  # torch has no answer for an empty set
    found = linear(weights, "out", attend(weights, "", members[:, :askers], members, present, heads))
    for agent in range(AGENTS):
        matrices = [matrix[agent].T for matrix, _ in weights.values()]
        biases = [bias[agent, 0] for _, bias in weights.values()]
        inward = {"in_proj_weight": torch.cat(matrices[:3]), "in_proj_bias": torch.cat(biases[:3])}
        reference = torch.nn.MultiheadAttention(32, heads)
        reference.load_state_dict(inward | {"out_proj.weight": matrices[3], "out_proj.bias": biases[3]})
        seen, absent = members[agent, :, 0], present[agent, :, 0, :, 0].T == 0
        close(found[agent, :, 0], reference(seen[:askers], seen, seen, key_padding_mask=absent)[0])
