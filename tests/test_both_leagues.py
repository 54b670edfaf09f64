"""One network trains for Gold and Legend at once, and races in whichever is asked for."""

from itertools import product

import pytest
from conftest import FEATURES_ONLY, SMALL

import sebulba_nb as sb
from sebulba_nb.compiler.kernels import to_records
from sebulba_nb.envs.step import FROZEN, SCRIPTED, SELF
from sebulba_nb.game.maps import official_map
from sebulba_nb.game.observations import FEATURES, survey
from sebulba_nb.game.physics import new_race
from sebulba_nb.game.scripted import STYLES
from sebulba_nb.matches.entrants import entrants_of
from sebulba_nb.population.scale import references_of
from sebulba_nb.population.trainer import Trainer
from sebulba_nb.population.trials import duel

ONE = SMALL | {"run.population": 1, "learning.races": 64, "learning.curiosity": 0}


@pytest.mark.parametrize(("asked", "gold_share"), [("both", 0.5), (100, 1), (200, 0)])
def test_a_pod_is_told_the_league_of_its_race(asked, gold_share):
    trainer = Trainer(sb.Settings().changed(ONE | {"run.max_thrust": asked, "run.gold_share": 0.5}))
    trainer.collect()
    env = trainer.world.env
    states = env.states.numpy()
    in_gold = states["max_thrust"] == 100
    assert in_gold.mean() == gold_share and set(states["max_thrust"]) <= {100, 200}
    assert (env.observations[:, states["home_row"].copy(), FEATURES].numpy() == in_gold).all()


def test_gold_gets_its_share_of_self_play_and_a_change_takes_effect_at_once():
    trainer = Trainer(sb.Settings().changed(ONE | {"learning.races": 128}))

    def in_gold():
        states = trainer.world.env.states.numpy()
        return (states["max_thrust"][states["away"] == SELF] == 100).sum()

    assert in_gold() == 120 / 8
    for share in (0, 0.3, 1):
        trainer.change_settings(trainer.settings.changed({"run.gold_share": share}))
        assert in_gold() == 120 * share


@pytest.mark.parametrize(
    ("league", "asked", "gold_share"),
    [(100, {}, 0.5), (200, {}, 0.125), (100, {"run.gold_share": 0.25}, 0.25)],
)
def test_positions_from_gold_bring_races_in_gold(league, asked, gold_share, tmp_path):
    survey(position := new_race(official_map(1), league))
    run = sb.train(tmp_path, iterations=0, settings=ONE | asked, positions=[position])
    assert run.settings.run.gold_share == gold_share


def test_each_league_meets_every_scripted_style():
    states = Trainer(sb.Settings().changed(ONE | {"learning.races": 128})).world.env.states.numpy()
    scripted = states[states["away"] == SCRIPTED]
    assert set(scripted[["max_thrust", "style"]].tolist()) == set(product((100, 200), range(len(STYLES))))


def test_a_guest_and_a_saved_position_stay_in_their_own_league():
    position = new_race(official_map(1), 100)
    position.turn = 40
    survey(position)
    settings = sb.Settings().changed(ONE | {"league.self_play": 0.5, "run.position_share": 1})
    trainer = Trainer(settings, guest=references_of(200)[3].agent, positions=to_records([position]))
    states = trainer.world.env.states.numpy()
    assert set(states["max_thrust"][states["away"] == FROZEN]) == {200}
    assert ((states["turn"] == 40) == (states["max_thrust"] == 100)).all() and states["turn"].any()


def test_an_agent_races_in_the_league_that_is_asked_for_or_that_its_opponent_knows(trained):
    gold = references_of(100)[3].agent
    assert [entrants_of([trained, other], None)[1] for other in ("champion", gold)] == [200, 100]
    assert {each.agent.max_thrust for each in entrants_of([trained, "champion"], 100)[0]} == {100}
    raced = sb.record(trained), sb.record(trained, max_thrust=100), sb.record(trained, gold)
    assert [each.as_replay()["max_thrust"] for each in raced] == [200, 100, 100]
    with pytest.raises(sb.InputError, match="top thrust of 100, not 200"):
        sb.record(trained, gold, max_thrust=200)
    assert duel(sb.champion(), gold, 4) == duel(sb.champion(100), gold, 4)


def test_an_earlier_agent_sees_what_it_saw_and_its_heir_drives_the_same_with_more(tmp_path):
    old = sb.train(
        tmp_path / "old",
        iterations=1,
        settings=ONE | FEATURES_ONLY | {"run.max_thrust": 100},
    )
    heir = sb.train(tmp_path / "heir", iterations=0, origin=old, settings={"run.max_thrust": "both"})
    agents = [sb.agent_from(each) for each in (old, heir)]
    assert [each.network.layers["trunk0"].inputs for each in agents] == [80, 81]
    before, after = (sb.record(each, max_thrust=100).moves[:30] for each in agents)
    assert before == after
