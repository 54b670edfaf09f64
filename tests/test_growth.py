"""A run that stops gaining widens its network, and everything goes on working."""

import pytest
import torch

import sebulba_nb as sb
from sebulba_nb.nets.layers import unpack
from sebulba_nb.population import growth, trainer
from sebulba_nb.runs.remote import Remote

# Eight updates a generation: it keeps a copy after the first, and races it after the second and the fourth.
NARROW = {"network.width": 32, "network.depth": 2, "learning.grow_to": 48, "learning.anneal_after": 8}
NARROW |= {"learning.races": 16, "learning.minibatch": 512, "evolution.iterations": 2}


@pytest.fixture(autouse=True)
def soon(monkeypatch):
    monkeypatch.setattr(trainer, "LEAST_EXPERIENCE", 8)
    monkeypatch.setattr(growth, "RACES", 8)


def test_it_grows_at_a_doubling_that_gained_little_and_resumes_bit_for_bit(tmp_path, monkeypatch):
    monkeypatch.setattr(trainer, "LEAST_WINS", 1.01)
    whole = sb.train(tmp_path / "whole", iterations=7, settings=NARROW)
    for iterations in (3, 1, 3):  # the same command each time, and the same settings.toml
        pieces = sb.train(tmp_path / "pieces", iterations=iterations, settings=NARROW)
    first, second = (each.folder.load() for each in (whole, pieces))
    assert all(
        tensor.nan_to_num().equal(second.tensors[name].nan_to_num()) for name, tensor in first.tensors.items()
    )
    assert whole.events.query("event in ('doubling', 'growth', 'rejected')").iteration.tolist() == [4, 4]
    assert sb.agent_from(pieces).network.hidden_size == 48
    assert {each.state for each in Remote(pieces.folder.path).controls().values()} == {"in effect"}
    assert len(sb.ladder(pieces, snapshots=2, races=2)) == 3  # two narrow agents, and a wide one
    heir = sb.train(tmp_path / "heir", iterations=1, origin=sb.Origin(pieces.folder.path))
    assert sb.agent_from(heir).network.hidden_size == 48


def test_it_keeps_its_size_while_it_gains(tmp_path, monkeypatch):
    monkeypatch.setattr(trainer, "wins_against", lambda *_: 0.56)
    run = sb.train(tmp_path, iterations=8, settings=NARROW)
    assert run.events.query("event in ('doubling', 'growth')").iteration.tolist() == [4, 8]
    assert sb.agent_from(run).network.hidden_size == 32


@pytest.mark.parametrize("population", [{}, {"run.population": 2, "run.members": 1}])
def test_agents_league_and_critic_all_answer_as_they_did(population):
    run = trainer.Trainer(sb.Settings().changed(NARROW | population))
    for _ in range(3):
        run.iterate()
    x = torch.randn(1, 1, 5, 88, generator=torch.Generator().manual_seed(0))

    def answers():
        agents, critic = run.population, run.population.critic
        rows = torch.cat([agents.rows(run.settings), run.league.rows, run.earlier[None]])
        seen = x[..., :80].expand(len(rows), -1, -1, -1)
        logits = agents.network.actor(unpack(rows, agents.network.actor_layers), seen, seen, seen)[0]
        seen = x[..., : critic.network.layers["trunk0"].inputs].expand(agents.size, -1, -1, -1)
        hidden = critic.network.actor(critic.weights, seen, seen, seen)[1]
        return (
            logits,
            critic.network.critic(critic.weights, seen, hidden),
            agents.offsets,
            agents.learner.optimiser.steps,
        )

    before = answers()
    run.widen(growth.next_size(run.settings))
    torch.testing.assert_close(answers(), before)
    assert run.population.network.hidden_size == 48
