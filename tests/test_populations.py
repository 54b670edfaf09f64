"""Evolution, the curriculum and the league, and the faults that hide in them."""

import choix
import numpy as np
import pytest
import torch
from pymoo.operators.survival.rank_and_crowding.metrics import calc_crowding_distance
from pymoo.util.nds.non_dominated_sorting import NonDominatedSorting

from sebulba_nb.config.settings import Settings
from sebulba_nb.envs.step import FROZEN, SCRIPTED, SELF
from sebulba_nb.nets.agent import champion_agent
from sebulba_nb.nets.layers import unpack
from sebulba_nb.population.evolution import GENES, crowding, nsga_order
from sebulba_nb.population.ratings import ELO, fit_ratings
from sebulba_nb.population.trainer import Trainer

TINY = {
    "run.population": 1,
    "run.members": 1,
    "league.self_play": 0.75,
    "curriculum.stage": "league",
    "network.width": 32,
    "network.depth": 2,
    "learning.races": 16,
    "learning.minibatch": 1024,
    "evolution.iterations": 2,
    "evolution.trial_races": 8,
}


def tiny(**changes):
    return Trainer(
        Settings().changed(TINY | {key.replace("__", "."): value for key, value in changes.items()})
    )


def rows_of(trainer, table):
    return [row for name, row in trainer.outbox if name == table]


@pytest.mark.parametrize("seed", range(5))
def test_fronts_and_crowding_equal_pymoos(seed):
    objectives = np.random.default_rng(seed).normal(size=(60, 3))
    order, fronts = nsga_order(objectives)
    assert fronts.tolist() == NonDominatedSorting().do(-objectives, return_rank=True)[1].tolist()
    first = objectives[fronts == 0]
    np.testing.assert_allclose(crowding(first) / 3, calc_crowding_distance(-first))
    assert (np.diff(fronts[order]) >= 0).all()


def test_ratings_equal_choixs_and_their_errors_cover_the_truth():
    rng = np.random.default_rng(0)
    truth = rng.normal(0, 150, 30)
    wins = np.triu(rng.binomial(40, 1 / (1 + 10 ** ((truth - truth[:, None]) / 400))), 1)
    points = wins + np.tril(40 - wins.T, -1)
    ratings, errors = fit_ratings(points, np.zeros(30))
    np.testing.assert_allclose(ratings, ELO * choix.ilsr_pairwise_dense(points.astype(float)), atol=1)
    assert 0.6 < np.std((ratings - truth + truth.mean()) / errors) < 1.4


@pytest.mark.parametrize("population", [1, 2, 8, 64, 128])
@pytest.mark.slow
def test_a_population_of_any_size_goes_through_every_stage(population):
    trainer = tiny(
        run__population=population, curriculum__stage="nursery", learning__steps=16, evolution__iterations=1
    )
    for stage in ("solo", "duel", "team", "league", None):
        assert np.isfinite(trainer.iterate()["value_loss"])
        if stage:
            trainer.enter(stage)
    agents = rows_of(trainer, "agents")
    assert len(agents) == 5 * population and len(trainer.league.members) >= 2
    assert any(agent["replaced_by"] is not None for agent in agents) == (population > 1)


def test_a_copy_inherits_weights_and_moments_and_its_mutations_reach_the_optimiser():
    trainer = tiny(run__population=8, evolution__mutation_chance=1, curriculum__stage="nursery")
    trainer.iterate(), trainer.iterate()
    child = next(row for row in rows_of(trainer, "agents") if row["replaced_by"] is not None)
    slot, parent, population = child["agent"], child["replaced_by"], trainer.population
    learner, factors = population.learner, dict(zip(GENES, population.factors[slot], strict=True))
    assert all(tensor[slot].equal(tensor[parent]) for tensor in learner.state().values())
    assert population.parents[slot] == parent and population.identities[slot] >= 8
    for gene in ("learning_rate", "clip", "entropy"):
        hyperparameter = getattr(learner.hyperparameters, gene)
        assert factors[gene] != 1 and float(hyperparameter[slot] / hyperparameter[parent]) == pytest.approx(
            factors[gene]
        )
    assert float(population.reward_weights[slot, 0, 0]) == pytest.approx(
        trainer.settings.rewards.win * factors["win"]
    )

    before, learner.optimiser.gradient[:] = learner.rows.clone(), 0.001
    learner.step()
    moved = (learner.rows - before).norm(dim=1)
    assert float(moved[slot] / moved[parent]) == pytest.approx(factors["learning_rate"], rel=1e-3)


def test_the_payoff_matrix_is_written_and_the_pool_is_bounded():
    trainer = tiny(league__size=4, evolution__iterations=1)
    for _ in range(9):
        trainer.iterate()
    league, games = trainer.league, trainer.league.points + trainer.league.points.T
    assert len(league.members) == len(league.rows) == len(games) == 4 and league.members[-1].number == 9
    assert games[-1].sum() >= 64 and league.errors.all() and league.form[..., 1].any()


def test_an_opponent_is_kept_to_the_end_of_its_race():
    trainer, faced, opponents = (
        tiny(league__self_play=0, league__size=4, league__opponent_iterations=5),
        {},
        set(),
    )
    for _ in range(24):
        trainer.iterate()
        for state in trainer.matchmaker.env.states.numpy()[trainer.matchmaker.grouped.flatten()]:
            bank = state["away_row"] // state["bank_rows"] + state["bank"]
            weights = float(trainer.matchmaker.opponents.rows[bank].sum())
            assert faced.setdefault((state["home_row"], state["random_state"]), weights) == weights
            opponents.add(weights)
    assert len(opponents) > 3


@pytest.mark.slow
def test_exploiters_race_only_the_leader_and_are_never_called_best():
    trainer = tiny(run__population=8)
    matchmaker, leaders = trainer.matchmaker, {-1, 0}
    for _ in range(12):
        trainer.iterate()
        leaders.add(trainer.league.members[trainer.league.leader].number)
        assert set(matchmaker.drawn[matchmaker.agent_of[matchmaker.grouped[:, 0]] == 7].flatten()) <= leaders
    assert all(row["best"] != 7 for row in rows_of(trainer, "generations"))
    assert all(row["exploiter"] == (row["agent"] == 7) for row in rows_of(trainer, "agents"))


@pytest.mark.slow
@pytest.mark.parametrize(("depth", "lucky_wins"), [(2, 0), (3, 2)])
def test_every_generation_is_measured_against_a_fixed_opponent(depth, lucky_wins):
    """Newborns of either depth win 0 to 2 of the 32 races, by seed. So each is held to exactly its own count."""
    sizes = {"network.depth": depth, "network.trunks": 1}
    trainer = Trainer(Settings().changed(sizes | {"evolution.iterations": 10}))
    trainer.end_generation()
    for _ in range(20):
        trainer.iterate()
    first, _, last = rows_of(trainer, "generations")
    assert first["scripted_wins"] == lucky_wins / 32
    assert last["scripted_margin"] > first["scripted_margin"] + 0.1


def test_a_good_trial_is_enough_to_graduate():
    sizes = {f"network__{name}": size for name, size in champion_agent(200).settings.network}
    newborn, trained = (
        tiny(**sizes, curriculum__stage="team", curriculum__difficulty=0.9, evolution__iterations=1)
        for _ in "ab"
    )
    trained.population.learner.average[0, : trained.population.network.actor_size] = champion_agent(200).row
    trained.population.learner.hyperparameters.averaging[:] = 1e9  # so that the average stays the champion
    newborn.iterate(), trained.iterate()
    assert (newborn.progress.stage, trained.progress.stage) == ("team", "league")


@pytest.mark.parametrize(("scripted", "blocks"), [(0.0625, [1, 15, 0]), (0.25, [4, 12, 0]), (0, [0, 15, 1])])
def test_the_scripted_share_comes_first_and_the_pool_takes_what_is_left(scripted, blocks):
    matchmaker = tiny(league__self_play=0.9375, league__scripted=scripted).matchmaker
    pods = np.bincount(matchmaker.away, np.where(matchmaker.away == SELF, 4, 2), minlength=FROZEN + 1)
    assert (pods[[SCRIPTED, SELF, FROZEN]] / 4).tolist() == blocks


def test_a_manual_curriculum_stays_put_and_first_training_a_team_copies_the_runner():
    trainer = tiny(
        curriculum__stage="nursery", curriculum__automatic=False, curriculum__nursery_consistency=0
    )
    assert {trainer.iterate()["stage"] for _ in range(10)} == {"nursery"}
    blocker, runner = unpack(trainer.population.learner.rows, trainer.population.network.layers)["policy"][
        0
    ].chunk(2, -1)
    trainer.enter("team")
    assert not blocker.equal(runner)
    trainer.population.learner.hyperparameters.learning_rate[:] = 0
    assert trainer.iterate()["stage"] == "team" and blocker.equal(runner)


@pytest.mark.parametrize("network", ["mlp", "universal"])
@pytest.mark.parametrize("population", [1, 3])
@pytest.mark.slow
def test_an_agent_that_goes_non_finite_is_replaced_and_the_others_go_on(population, network):
    sick, healthy = (
        tiny(run__population=population, network__name=network, evolution__iterations=9) for _ in "ab"
    )
    sick.iterate(), healthy.iterate()
    sick.population.learner.rows[-1] = torch.nan
    sick.iterate(), healthy.iterate()
    assert sick.population.learner.rows[:-1].equal(healthy.population.learner.rows[:-1])
    assert np.isfinite(sick.iterate()["value_loss"]) and not sick.population.broken().any()
    (event,) = rows_of(sick, "events")
    assert event["event"] == "non-finite" and f"agent {population - 1} was replaced" in event["detail"]
