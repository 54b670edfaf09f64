"""The search's value: learnt throughout a run, stored with its agents, and fitted once for any that have none."""

import shutil
from dataclasses import replace
from itertools import islice
from pathlib import Path

import pytest
import torch
from conftest import SMALL

import sebulba_nb as sb
from sebulba_nb.fast.agreement import value_difference
from sebulba_nb.learn import value_learning
from sebulba_nb.learn.value_learning import Stretch, ValueLearner
from sebulba_nb.nets.agent import agent_of
from sebulba_nb.nets.layers import linear, random_rows
from sebulba_nb.nets.value import Value, value_layers
from sebulba_nb.population.trainer import Trainer
from sebulba_nb.search import position_value
from sebulba_nb.search.position_value import stretches, value_of


def trained_for(iterations, settings):
    trainer = Trainer(sb.Settings().changed(SMALL | {"evolution.iterations": 100} | settings))
    for _ in range(iterations):
        trainer.iterate()
    return trainer.population


def test_the_policy_is_the_same_whether_or_not_a_value_learns_beside_it():
    taught, untaught = (trained_for(3, {"learning.value_races": share}) for share in (0.5, 0))
    assert taught.learner.rows.equal(untaught.learner.rows)
    # A quarter of the 32 turns, of 8 of the 15 races of self-play.
    assert taught.value.positions.flatten().tolist() == [3 * 8 * 8] * 2 and not untaught.value.positions.any()


def test_it_learns_the_same_with_the_kernels_and_without():
    start, fused, plain = (
        trained_for(iterations, {"learning.kernels": kernels, "learning.int16": False}).value.rows
        for iterations, kernels in ((0, True), (1, True), (1, False))
    )
    assert (fused - plain).norm() < 0.05 * (plain - start).norm()


def test_an_edit_to_the_plain_value_trains_and_is_named_in_the_log(monkeypatch):
    usual = trained_for(1, {"learning.int16": False}).value.rows
    monkeypatch.setattr("sebulba_nb.nets.value.dense", lambda *given: linear(*given).tanh())
    assert "differ in the value" in Trainer(sb.Settings().changed(SMALL)).path
    assert (trained_for(1, {"learning.int16": False}).value.rows - usual).norm() > 0.1


def test_an_exploiter_never_races_itself_and_so_learns_no_value():
    start, later = (trained_for(iterations, {"league.exploiters": 0.5}).value for iterations in (0, 2))
    assert later.positions.flatten().tolist() == [128, 0]
    assert later.average[1].equal(start.average[1]) and not later.average[0].equal(start.average[0])


@pytest.fixture
def fits(monkeypatch, tmp_path):
    """What each call of `fit_value` starts from, and its positions. The cache is the test's own."""
    calls, kept, usual = [], {}, position_value.fit_value
    monkeypatch.setattr(position_value, "fit_value", lambda *given: calls.append(given[1:]) or usual(*given))
    monkeypatch.setattr(position_value, "read_cached", kept.get)
    monkeypatch.setattr(position_value, "write_cached", kept.__setitem__)
    return calls


def test_a_runs_value_goes_with_every_agent_that_is_taken_from_it(trained, tmp_path, fits):
    run = sb.History(trained)
    agents = [sb.find_agent(run), sb.agent_from(run), sb.agent_from(run, generation=1)]
    assert all(value_of(agent, 128) is agent.value for agent in agents) and not fits

    def tall(race, index):
        return race.pods[index].y / 9000

    heir = sb.train(tmp_path, iterations=0, origin=sb.Origin(run, agent=1), settings=sb.add_observation(tall))
    parent, child = (agent_of(each.folder.load(), slot).value for each, slot in ((run, 1), (heir, 0)))
    seen, leads = torch.randn(5, 4, 97, generator=torch.Generator().manual_seed(0)), torch.zeros(5)
    torch.testing.assert_close(child(seen, leads), parent(seen[..., :96], leads))
    assert child.positions == parent.positions > 0


def test_an_agent_from_an_earlier_release_has_one_fitted_once(tmp_path, fits):
    run = shutil.copytree(Path(__file__).parent / "data" / "run-v2", tmp_path / "run")
    agent = sb.agent_from(run)
    first, again = (value_of(agent, 128) for _ in range(2))
    assert agent.value is None and first.inputs == 80 and first.row.equal(again.row) and len(fits) == 1
    value_of(replace(agent, row=agent.row + 0.01), 128)
    assert len(fits) == 2


def test_a_value_that_began_late_in_its_agents_life_learns_on(trained, fits):
    agent = replace(sb.agent_from(trained), samples=68 * 3000)
    assert not value_of(agent, 128).row.equal(agent.value.row) and fits == [(agent.value, 3001)]


@pytest.mark.slow
def test_a_fitted_value_foresees_the_leads_changes_in_races_that_it_has_not_seen():
    agent = replace(sb.champion(200), value=None)
    value = position_value.fit_value(agent, Value.newborn(96, 32), 60_000)
    stretch = next(islice(stretches(replace(agent, row=agent.row * 1.01)), 2, None))
    running = stretch.ended[0].sum(0) == 0
    foreseen = value(stretch.seen[0, 0], 0 * stretch.leads[0, 0])[running, 0]
    assert (
        torch.corrcoef(torch.stack([foreseen, stretch.gains[0].sum(0)[running]]))[0, 1] > 0.25
    )  # chance gives 0.07


def test_the_values_kernel_is_checked_even_where_gradients_are_off():
    with torch.no_grad():
        assert value_difference(value_layers(80, 32)) == ""


@pytest.mark.parametrize("turns", [2, 6, 16])
def test_it_learns_from_every_fourth_turn_by_a_blend_of_what_it_says_of_the_later_ones(turns, monkeypatch):
    generator, targets = torch.Generator().manual_seed(0), []
    monkeypatch.setattr(
        value_learning, "value_loss", lambda *pair: targets.append(pair[1]) or pair[0].sum((1, 2))
    )
    leads = 4000 * torch.randn(1, turns + 1, 1, generator=generator)
    nothing = torch.zeros(1, turns, 1)
    stretch = Stretch(torch.zeros(1, turns + 1, 1, 4, 2), leads, leads.diff(dim=1), nothing, nothing)
    layers = value_layers(2, 32)
    learner = ValueLearner(layers, random_rows(layers, 1, generator))
    chances = (leads.flatten() / 4000).sigmoid().tolist()  # since the four pods' scores cancel out

    def expected(first):
        found = [chances[-1]]
        for turn in reversed(range(first + 4, turns, 4)):
            found.append(0.4 * chances[turn] + 0.6 * found[-1])
        return pytest.approx(sorted(found), abs=1e-5)

    for _ in range(20):
        learner.learn(stretch, 100, generator, torch.zeros(1, 1))
        assert targets[-1].shape[1] == -(-turns // 4)  # always as many, or replicas would fall out of step
    taught = [sorted(each[0, :, 1].tolist()) for each in targets]
    possible = [expected(first) for first in range(min(turns, 4))]
    assert all(each in possible for each in taught) and (
        turns != 16 or all(each in taught for each in possible)
    )
