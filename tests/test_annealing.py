"""The turn from distance to winning, in whole runs."""

import pytest
import torch

import sebulba_nb as sb
from sebulba_nb.envs.step import SELF
from sebulba_nb.fast.paths import update_for
from sebulba_nb.game.rewards import TERMS
from sebulba_nb.learn.update import Update
from sebulba_nb.nets.agent import agent_of
from sebulba_nb.nets.layers import unpack
from sebulba_nb.population.annealing import with_minibatch
from sebulba_nb.population.schedule import Progress
from sebulba_nb.population.trainer import Trainer
from sebulba_nb.runs.checkpoints import restore

# Four updates an iteration, and so eight a generation.
EARLY = {
    "learning.races": 16,
    "learning.minibatch": 512,
    "evolution.iterations": 2,
    "learning.anneal_after": 8,
}


def test_it_begins_with_a_generation_and_goes_on_bit_for_bit_from_anywhere(tmp_path):
    whole = sb.train(tmp_path / "whole", iterations=5, settings=EARLY)
    for iterations in (1, 1, 1, 2):
        pieces = sb.train(tmp_path / "pieces", iterations=iterations, settings=EARLY)
    first, second = (each.folder.load().section("population") for each in (whole, pieces))
    assert first["critic_steps"].item() == 3 * 4 and first["steps"].item() == 2 * 4 + 3 * 1
    assert all(first[name].nan_to_num().equal(second[name].nan_to_num()) for name in first)
    assert whole.events.query("event == 'annealing'").iteration.tolist() == [2]

    trainer = restore(whole.folder.load())  # with twice the experience at which it began
    paid = dict(zip(TERMS, trainer.own.reward_weights[0, 0].tolist(), strict=True))
    assert (paid["win"], paid["loss"], paid["runner_progress"]) == pytest.approx((1000, 1000, 0.2 / 8))
    hyper = trainer.own.learner.hyperparameters
    assert (hyper.gamma.item(), hyper.gae_lambda.item()) == pytest.approx((0.999, 0.7225))
    assert hyper.entropy.item() == pytest.approx(0.04)

    for race in (sb.training_race(whole), sb.record(sb.champion(), sb.agent_from(whole))):
        shown, earned = race.rewards().abs().sum(), race.terms.abs().sum()
        assert shown.runner_progress / earned.runner_progress == pytest.approx(0.2 / 8)
        assert (shown.win + shown.loss) / (earned.win + earned.loss) == pytest.approx(1000)


def test_only_the_four_pods_of_one_race_pool_their_advantages():
    changes = {"run.population": 2, "run.members": 1, "league.self_play": 0.5, "learning.races": 32}
    trainer = Trainer(sb.Settings().changed(EARLY | changes), progress=Progress("league", experience=16))
    trainer.collect()
    pooled = trainer.update.advantages().flatten(1)
    trainer.world.buffer.pooling = None
    own = trainer.update.advantages().flatten(1)
    expected, races = own.clone(), trainer.matchmaker.env.states.numpy()
    for race in races[races["away"] == SELF]:
        home, away = (slice(race[side], race[side] + 2) for side in ("home_row", "away_row"))
        news = (own[:, home] - own[:, away]).sum(1, keepdim=True) / 4
        expected[:, home], expected[:, away] = (
            own[:, home] / 8 + news * 7 / 8,
            own[:, away] / 8 - news * 7 / 8,
        )
    torch.testing.assert_close(pooled, expected)
    assert (pooled == own).all(0).sum() == 128


def test_an_heir_has_its_origins_experience_except_in_the_other_league(tmp_path):
    sb.train(tmp_path / "origin", iterations=2, settings=EARLY | {"run.max_thrust": 200})
    heirs = {
        "both": (tmp_path / "origin", {"run.max_thrust": "both"}, 0),
        "same": (tmp_path / "origin", {}, 8),
        "other": (tmp_path / "origin", {"run.max_thrust": 100}, 0),
    }
    for name, (origin, changes, experience) in heirs.items():
        heir = sb.train(tmp_path / name, iterations=0, origin=sb.Origin(origin), settings=changes)
        assert heir.folder.load().facts["progress"]["experience"] == experience
    assert restore(
        sb.train(tmp_path / "champion", iterations=0, origin=sb.Origin("champion")).folder.load()
    ).own.critic


@pytest.mark.parametrize(("members", "trunks"), [(1, 2), (16, 1)])
def test_an_heir_may_be_larger_and_drives_as_its_origin_did(tmp_path, members, trunks):
    origin = sb.train(tmp_path / "origin", iterations=2, settings=EARLY | {"network.trunks": trunks})
    changes, source = (
        {"network.width": 160, "network.depth": 4, "network.trunks": 2, "run.members": members},
        sb.Origin(tmp_path / "origin", agent=3),
    )
    heir, x = (
        sb.train(tmp_path / "heir", iterations=0, origin=source, settings=changes),
        torch.randn(1, 1, 9, 96),
    )
    agents = agent_of(origin.folder.load(), 3), agent_of(heir.folder.load(), 0)
    logits = [
        each.network.actor(unpack(each.row[None], each.network.actor_layers), x, x, x)[0] for each in agents
    ]
    assert agents[1].network.hidden_size == 160 and torch.allclose(*logits, atol=1e-5)
    with pytest.raises(sb.InputError, match="cannot become 64"):
        sb.train(tmp_path / "narrow", iterations=0, origin=source, settings={"network.width": 64})


def test_it_can_be_switched_off_and_on_and_spares_the_earlier_stages():
    settings = sb.Settings().changed(EARLY)
    trainer = Trainer(settings, progress=Progress("league", experience=8))
    for after in (0, 8):
        trainer.change_settings(settings.changed({"learning.anneal_after": after}))
        trainer.iterate()
        assert bool(trainer.own.critic) == bool(trainer.loop.critics) == bool(after)
    trainer.enter("solo")
    assert not trainer.own.critic and trainer.update.settings == settings.learning


@pytest.mark.parametrize("actions", ["discrete", "continuous"])
@pytest.mark.parametrize(("critic_only", "thinning"), [(False, 2), (True, 4)])
def test_thinned_updates_have_the_whole_rollouts_gradient_and_statistics(actions, critic_only, thinning):
    changes = {"run.population": 2, "network.actions": actions, "network.width": 32, "network.depth": 1}
    changes |= {"learning.steps": 8, "learning.int16": False, "learning.max_gradient_norm": 1000}
    trainer = Trainer(sb.Settings().changed(EARLY | changes), progress=Progress("league", experience=16))
    trainer.collect()
    learner, buffer, generator = trainer.own.learner, trainer.world.buffer, torch.Generator().manual_seed(0)
    learner.critic_only, learner.hyperparameters.learning_rate[:] = critic_only, 0
    buffer.rewards[:] = torch.randn(buffer.rewards.shape, generator=generator) ** 3
    buffer.rewards += 1

    def mean_of(make, thinning, draws):
        update = make(learner, buffer, with_minibatch(trainer.settings.learning, 512 // thinning))
        found = [
            (update(generator, buffer.rewards, thinning), learner.optimiser.gradient.clone())
            for _ in range(draws)
        ]
        statistics = [torch.stack([each["entropy"], each["value_loss"]]) for each, _ in found]
        return sum(statistics) / draws, sum(gradient for _, gradient in found) / draws

    (statistics, gradient), (expected, whole) = mean_of(update_for, thinning, 100), mean_of(Update, 1, 1)
    torch.testing.assert_close(statistics, expected, rtol=0.04, atol=0)
    assert ((gradient - whole).norm(dim=1) < 0.05 * whole.norm(dim=1)).all()


def test_the_critic_learns_in_the_kernels_as_it_does_in_torch(monkeypatch):
    settings, steps = (
        sb.Settings().changed(EARLY | {"learning.optimiser": "adam", "learning.int16": False}),
        [],
    )
    for plain in (False, True):
        if plain:
            monkeypatch.setattr("sebulba_nb.population.assembly.update_for", Update)
        trainer = Trainer(settings, progress=Progress("league", experience=8))
        before = trainer.own.learner.rows.clone()
        trainer.iterate()
        steps.append(trainer.own.critic.rows - before)
    assert steps[0].any() and torch.dist(*steps) < 0.02 * steps[0].norm()
