"""One turn of search in many races at once, and a value that learns on from those races."""

from copy import deepcopy
from dataclasses import replace
from functools import partial

import numpy as np
import pytest
import torch
from conftest import SMALL

import sebulba_nb as sb
from sebulba_nb.bots import export
from sebulba_nb.cli import main
from sebulba_nb.compiler.devices import CPU
from sebulba_nb.compiler.kernels import to_records
from sebulba_nb.envs.batched import BatchedEnv, states_at
from sebulba_nb.game.actions import apply_action
from sebulba_nb.game.observations import lead, result, survey
from sebulba_nb.game.physics import play_turn
from sebulba_nb.lab.examples import example_race, views_of
from sebulba_nb.learn.value_learning import plain_scores, targets_of, value_loss
from sebulba_nb.nets.agent import agent_of, champion_agent
from sebulba_nb.search import refining
from sebulba_nb.search.lookahead import Tries
from sebulba_nb.studies.champions import as_champion, with_refined_value


@pytest.fixture
def few_races(monkeypatch):
    monkeypatch.setattr(refining, "RACES", 16)


def loss_on(stretch, value):
    judged = value(stretch.seen[0].flatten(0, 1), stretch.leads.flatten()).view(*stretch.leads.shape, 2)
    return value_loss(judged[:, :-1].flatten(1, 2), targets_of(stretch, judged).flatten(1, 2))


def worth_by_hand(agent, race, moves):
    """Team 0's, after one turn of the plain game."""
    race = deepcopy(race)
    for pod, move in zip(race.pods, moves, strict=True):
        apply_action(pod, [move], race.max_thrust, agent.network.policy.meanings)
    play_turn(race)
    survey(race)
    if race.ending:
        return 1.4 * result(race) + 0.3 * (lead(race) + 5000 * result(race)) / 4000
    margin, odds = agent.value(views_of(race, agent)[None], torch.tensor([lead(race)]))[0]
    return float(1.4 * (2 * odds.sigmoid() - 1) + 0.3 * margin)


@pytest.mark.parametrize("seat", [0, 1])
def test_each_try_is_worth_what_the_plain_game_makes_of_it(seat):
    agent, example = champion_agent(200), example_race()
    races = [example.positions[turn] for turn in (3, example.crash, -2)]
    states = states_at(to_records(races))
    states["seat"], states["repeats"] = seat, 1
    env = BatchedEnv(states, 4 * len(races), agent.network.policy.meanings, view=agent.network.observations)
    moves = torch.randint(6, (len(races), 4), generator=torch.Generator().manual_seed(seat))
    tries = Tries(agent, env)
    tries.play(moves)
    found = tries.worths(partial(plain_scores, agent.value.layers, agent.value.row[None]))
    for number, row, move in np.ndindex(found.shape):
        made = moves[number].index_fill(0, torch.tensor(row), move).roll(2 * seat)
        side = 1 if row // 2 == seat else -1
        expected = side * worth_by_hand(agent, races[number], made.tolist())
        assert found[number, row, move] == pytest.approx(expected, abs=1e-3)
    assert tries.env.states.field("ending").any() and not env.states.field("ending").any()


@pytest.mark.slow
@pytest.mark.usefixtures("few_races")
def test_the_file_holds_a_value_that_has_learnt_from_races_that_the_search_drove(
    trained, tmp_path, monkeypatch
):
    written, stretches = [], []
    write, play = export.python_file, refining.stretches_of
    monkeypatch.setattr(
        export, "python_file", lambda agent, *rest: written.append(agent) or write(agent, *rest)
    )
    monkeypatch.setattr(
        refining, "stretches_of", lambda *given: (stretches.append(each) or each for each in play(*given))
    )
    stored = (trained / "checkpoint.safetensors").read_bytes()
    assert "refine" not in sb.export(trained, tmp_path / "bot.py", refine=1e-9)
    before, after = written
    assert after.row.equal(before.row) and after.value.positions == before.value.positions + 6 * 16 * 32 // 4
    assert loss_on(stretches[0], after.value) < loss_on(stretches[0], before.value)
    assert (trained / "checkpoint.safetensors").read_bytes() == stored


@pytest.mark.slow
@pytest.mark.usefixtures("few_races")
def test_a_network_with_a_memory_is_refined_too():
    settings = sb.Settings().changed({"network.name": "moe", "run.members": 1})
    champion = champion_agent()
    agent = replace(champion, settings=settings)
    agent = replace(agent, row=agent.network.random(1, seed=0)[0, : agent.network.actor_size])
    value = refining.refined(agent, champion.value.width, 0).value
    assert (
        agent.network.memory_size and value.row.isfinite().all() and not value.row.equal(champion.value.row)
    )


def test_a_champion_keeps_its_refined_value(trained, monkeypatch):
    stored = as_champion(sb.History(trained).folder.load())
    first = agent_of(stored, 0)
    value = replace(first.value, row=first.value.row + 1, positions=7)
    monkeypatch.setattr("sebulba_nb.studies.champions.refined", lambda agent, *_: replace(agent, value=value))
    kept = agent_of(with_refined_value(stored, 1, CPU), 0)
    assert kept.value.row.equal(value.row) and kept.value.positions == 7 and kept.row.equal(first.row)


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        (["--refine", "-1"], "refine must be a number from 0 up"),
        (["--refine", "nan"], "refine must be a number from 0 up"),
        (["--refine", "1", "--no-search"], "only the full search uses"),
    ],
)
def test_what_cannot_be_refined_is_refused_and_nothing_is_written(
    trained, tmp_path, capsys, options, complaint
):
    assert main(["export", str(trained), "--out", str(tmp_path / "bot.py"), *options]) == 2
    assert complaint in capsys.readouterr().err and not any(tmp_path.iterdir())


def test_continuous_actions_cannot_be_tried_one_by_one(tmp_path):
    sb.train(tmp_path / "run", iterations=0, settings=SMALL | {"network.actions": "continuous"})
    with pytest.raises(sb.InputError, match="continuous"):
        sb.export(tmp_path / "run", tmp_path / "bot.py", agent=0, refine=1)
    assert not (tmp_path / "bot.py").exists()
