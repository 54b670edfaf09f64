"""Training acts on strength: the shipped champion is put where a newborn was, and the decision must change."""

import pytest

from sebulba_nb.config.settings import Settings
from sebulba_nb.nets.agent import champion_agent
from sebulba_nb.population.trainer import Trainer
from sebulba_nb.runs.folder import RunFolder
from sebulba_nb.runs.playoff import best_agent
from sebulba_nb.runs.training import train

CHAMPION = champion_agent(200)
SMALL = {f"network.{name}": size for name, size in CHAMPION.settings.network} | {
    "run.population": 1,
    "run.members": 1,
    "learning.races": 16,
    "learning.minibatch": 1024,
    "learning.learning_rate": 1e-6,
    "learning.curiosity": 0,
    "evolution.trial_races": 8,
}


def trainer_with(champion_in, changes):
    trainer = Trainer(Settings().changed(SMALL | changes))
    for rows in (trainer.population.learner.rows, trainer.population.learner.average):
        rows[champion_in, : len(CHAMPION.row)] = CHAMPION.row
    return trainer


@pytest.mark.parametrize(("champion_in", "expected"), [([0], 0.05), ([], 0)], ids=["winning", "losing"])
def test_difficulty_rises_with_wins_and_reaches_the_scripted_bots(champion_in, expected):
    trainer = trainer_with(champion_in, {"curriculum.stage": "team", "learning.steps": 128})
    logged = [trainer.iterate()["difficulty"] for _ in range(3)]
    assert (
        logged[0] == 0
        and trainer.schedule.difficulty >= expected
        and (trainer.schedule.difficulty > 0) == bool(expected)
    )
    assert (trainer.matchmaker.env.states.field("difficulty") == trainer.schedule.difficulty).all()


@pytest.mark.parametrize(
    ("champion_in", "admitted"), [(1, [0, 1, 0]), (0, [0, 0])], ids=["winning", "losing"]
)
def test_an_exploiter_enters_the_pool_by_beating_the_leader_and_never_leads_it(champion_in, admitted):
    trainer = trainer_with(
        champion_in, {"curriculum.stage": "league", "run.population": 2, "league.exploiters": 0.5}
    )
    trainer.end_generation()
    league = trainer.league
    exploiters = [k for k, member in enumerate(league.members) if member.exploiter]
    assert [member.agent for member in league.members] == admitted  # the founder is first, and the best last
    assert len(exploiters) == admitted.count(1) and league.leader not in exploiters
    assert all(league.rows[k].equal(CHAMPION.row) for k in exploiters)


@pytest.mark.parametrize("slot", [0, 1])
def test_the_best_agent_is_the_one_that_wins_races_whatever_its_old_scores(tmp_path, slot):
    train(tmp_path, iterations=0, settings=SMALL | {"run.population": 2})
    checkpoint = RunFolder(tmp_path).load()
    checkpoint.tensors["population/average"][slot, : len(CHAMPION.row)] = CHAMPION.row
    checkpoint.tensors["population/scores"][1 - slot] = 1
    checkpoint.facts["progress"]["best"] = 1 - slot
    assert best_agent(checkpoint).row.equal(CHAMPION.row)
