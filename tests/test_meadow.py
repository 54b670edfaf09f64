"""Predator and prey: the rules by hand, the senses by brute force, and what the learner is told."""

import numpy as np
import pytest
import torch
from torch.testing import assert_close

import sebulba_nb as sb
from sebulba_nb.cli import main
from sebulba_nb.core.basics import InputError
from sebulba_nb.learn.update import Update
from sebulba_nb.meadow.ecology import FULL, Ecology, Size, Species
from sebulba_nb.meadow.env import Meadows
from sebulba_nb.meadow.rules import PREDATOR, PREY, SLOTS
from sebulba_nb.nets.layers import size_of
from sebulba_nb.nets.network import samples_last

FOX = 320
TINY = Size(width=8, neighbours=2, worlds=2, lives=1000, minibatch=128)


def staged(*animals):
    """One meadow, holding only these animals, each given as its slot and its fields."""
    meadows = Meadows(1, neighbours=2, seed=0)
    meadows.animals["alive"], meadows.cells[:] = 0, -1
    for slot, fields in animals:
        usual = {"alive": 1, "species": slot >= FOX, "y": 0, "age": 10, "energy": 100, "unfed": 0}
        for name, value in (usual | fields).items():
            meadows.animals[name][0, slot] = value
        meadows.cells[0, fields["x"], fields.get("y", 0)] = slot
    return meadows


def after_a_step_east(*animals):
    meadows = staged(*animals)
    meadows.step(torch.zeros(1, SLOTS))
    return meadows.animals[0]


@pytest.mark.parametrize(
    ("slot", "before", "alive", "energy", "reward"),
    [
        (0, {}, 1, 98.5, 0.2),
        (0, {"energy": 71.5}, 1, 100, 15.2),
        (0, {"energy": 72}, 1, 70.5, 0.2),
        (0, {"age": 999}, 0, 98.5, 0),
        (FOX, {"energy": 50}, 1, 48.5, 0.2),
        (FOX, {"energy": 1.5}, 0, 0, -10),
        (FOX, {"unfed": 58}, 1, 98.5, 0.2),
        (FOX, {"unfed": 59}, 0, 98.5, -10),
    ],
)
def test_a_lone_animals_step(slot, before, alive, energy, reward):
    animal = after_a_step_east((slot, {"x": 5} | before))[slot]
    assert (animal["x"], animal["alive"], animal["energy"], animal["reward"]) == (6, alive, energy, reward)


def test_grass_takes_a_hundred_steps_to_grow_back():
    meadows, meals = staged((0, {"x": 5})), []
    for step in range(1, 105):
        meadows.animals["energy"][0, 0] = 50
        meadows.step(torch.full((1, SLOTS), 4 * (step % 2)))  # to and fro between two cells
        meals += [step] * int(meadows.animals["reward"][0, 0] > 1)
    assert meals == [1, 2, 101, 102]


def test_a_prey_is_eaten_once_and_a_predator_eats_once():
    two_foxes = after_a_step_east((0, {"x": 5}), (FOX, {"x": 5, "y": 1}), (FOX + 1, {"x": 5, "y": 99}))
    assert two_foxes["reward"][[0, FOX, FOX + 1]].tolist() == [0, 15.2, 0.2]
    two_hares = after_a_step_east((0, {"x": 5, "y": 1}), (1, {"x": 5, "y": 99}), (FOX, {"x": 5}))
    assert two_hares["alive"][:2].sum() == 1


@pytest.mark.parametrize(
    ("slots", "second", "chance"),
    [
        ((0, 1), {}, 0.9),
        ((FOX, FOX + 1), {}, 0.15),
        ((0, 1), {"age": 48}, 0),
        ((0, 1), {"cooldown": 2}, 0),
        ((0, 1), {"y": 2}, 0),
        ((FOX, FOX + 1), {"unfed": 29}, 0),
    ],
)
def test_who_breeds_and_how_often(slots, second, chance):
    meadows = staged((slots[0], {"x": 5, "age": 49}), (slots[1], {"x": 5, "y": 1, "age": 49} | second))
    state, cells, births = meadows.state.copy(), meadows.cells.copy(), []
    for _ in range(300):
        meadows.state[:], meadows.cells[:] = state, cells
        meadows.step(torch.zeros(1, SLOTS))
        births.append(meadows.population().sum() - 2)
    assert np.mean(births) == pytest.approx(chance, abs=0.06 if chance else 0)


def wander(meadows, steps):
    generator = torch.Generator().manual_seed(0)
    for _ in range(steps):
        meadows.step(torch.randint(8, (meadows.count, SLOTS), generator=generator))
    return meadows


def test_the_senses_agree_with_a_search_of_every_pair():
    meadows = wander(Meadows(1, neighbours=24, seed=0), 200)
    alive, observations = meadows.alive()[0].numpy(), meadows.observations[0].numpy()
    assert 200 < alive.sum() < SLOTS and not observations[~alive].any()
    animals = meadows.animals[0][alive]
    places = np.stack([animals["x"], animals["y"]], 1)
    assert (meadows.cells[0][*places.T] == np.flatnonzero(alive)).all()
    everywhere = np.moveaxis(np.mgrid[:100, :100], 0, -1)
    for me, row in zip(places, observations[alive], strict=True):
        offsets = (places - me + 50) % 100 - 50
        distances = np.hypot(*offsets.T)
        seen = (distances > 0) & (distances <= 8)
        neighbours = row[21:].reshape(24, 8)[: seen.sum()]
        assert not row[21 + 8 * seen.sum() :].any()
        np.testing.assert_allclose(8 * neighbours[:, 4], np.sort(distances[seen])[:24], rtol=1e-6)
        expected = {
            (*offset, kind) for offset, kind in zip(offsets[seen], animals["species"][seen], strict=True)
        }
        assert {(8 * dx, 8 * dy, kind) for dx, dy, kind in neighbours[:, [2, 3, 5]]} <= expected
        for kind, nearest, count in ((PREDATOR, 7, 13), (PREY, 10, 14)):
            theirs = distances[seen & (animals["species"] == kind)]
            assert (8 * row[nearest], 8 * row[count]) == pytest.approx((theirs.min(initial=8), len(theirs)))
        smelt = meadows.scents[0, 0][:, (((everywhere - me + 50) % 100 - 50) ** 2).sum(-1) <= 25].sum(1)
        np.testing.assert_allclose(row[17:20], smelt / (smelt + 20), atol=1e-5)


def test_the_full_size_is_the_advertised_one():
    network = Species(FULL, seed=0).learner.network
    assert network.actor_size + size_of(network.critic_layers) == 2_898_313


@pytest.fixture(scope="module")
def crowded():
    """A rollout late in a world's life, when a prey's slot is refilled as soon as it is free."""
    ecology = Ecology(Size(width=8, neighbours=2, worlds=4, lives=2000, minibatch=1024))
    wander(ecology.world.meadows, 120)
    for world in range(4):  # fresh hunters, wherever there is room
        for slot in np.flatnonzero(ecology.world.meadows.animals["alive"][world, FOX:] == 0) + FOX:
            x, y = np.argwhere(ecology.world.meadows.cells[world] == -1)[(slot - FOX) * 120]
            for name, value in {
                "alive": 1,
                "species": 1,
                "x": x,
                "y": y,
                "age": 1,
                "unfed": 0,
                "energy": 99,
            }.items():
                ecology.world.meadows.animals[name][world, slot] = value
            ecology.world.meadows.cells[world, x, y] = slot
    wander(ecology.world.meadows, 1).state["step"] = 121
    ecology.world.collect(ecology.generator)
    return ecology


def test_a_return_stops_at_a_death_and_only_there(crowded):
    seen = crowded.world.rewarded(PREY)
    alive, ended, age = seen.alive == 1, seen.done[1:] == 1, (1000 * seen.observations[..., 15]).round()
    present = seen.observations.any(-1)
    same_animal = alive & present[1:] & (age[1:] == age[:-1] + 1)
    assert alive.equal(present[:-1]) and ended.equal(~same_animal)
    assert (alive & ended & present[1:]).any(), "no slot was refilled in the step that freed it"
    assert (~alive & present[1:]).any() and (alive & ~present[1:]).any()
    assert not seen.rewards[~alive].any() and not seen.rewards[alive & ended].any()  # they were eaten
    assert (seen.rewards[same_animal] > 0).all()


def test_the_first_minibatch_has_the_rollouts_probabilities(crowded):
    learner = crowded.predators.learner
    seen, network = crowded.world.rewarded(PREDATOR), learner.network
    observations, alive = seen.observations[:-1].transpose(0, 1), seen.alive.flatten() == 1
    assert (~observations[0, ..., 21:].any(-1).flatten() & alive).any(), "nobody was alone"
    outputs, hidden, _ = network.actor(learner.weights, observations, None, None)
    log_probs = network.policy.log_prob(samples_last(outputs), seen.actions.view(1, 1, -1))
    assert_close(log_probs[0, alive], seen.log_probs.flatten()[alive])
    values = network.critic(learner.weights, observations, hidden).flatten()
    assert_close(values[alive], seen.values[:-1].flatten()[alive])


def test_what_an_empty_slot_holds_teaches_nothing(crowded):
    def taught(seen):
        species = Species(crowded.size, seed=0)
        Update(species.learner, seen, crowded.loop.settings)(torch.Generator().manual_seed(0))
        return species.learner.rows

    seen = crowded.world.rewarded(PREY)
    clean, empty = taught(seen), seen.alive == 0
    seen.observations[:-1][empty], seen.rewards[empty], seen.actions[empty], seen.values[:-1][empty] = (
        1,
        50,
        3,
        -9,
    )
    assert clean.isfinite().all() and not clean.equal(Species(crowded.size, seed=0).learner.rows)
    assert_close(taught(seen), clean)


def test_worlds_restart_between_rollouts_when_old_or_emptied():
    ecology = Ecology(TINY)
    meadows = ecology.world.meadows
    meadows.state["step"] = 192, 40
    ecology.world.collect(ecology.generator)
    assert meadows.state["step"].tolist() == [200, 48]
    seen = ecology.world.rewarded(PREY)
    assert (seen.done[-1] == 0).sum() > 200  # the old world's animals are bootstrapped, like the others
    meadows.animals["alive"][1, FOX:] = 0
    ecology.world.collect(ecology.generator)
    assert meadows.state["step"].tolist() == [8, 8] and meadows.population().all()


def test_a_seed_decides_the_training():
    def trained(seed):
        ecology = Ecology(TINY, seed)
        ecology.iterate()
        return ecology.predators.learner.rows

    assert trained(1).equal(trained(1)) and not trained(1).equal(trained(2))


@pytest.mark.parametrize("change", [{"worlds": 257}, {"neighbours": 0}, {"width": 16.5}, {"epochs": "4"}])
def test_a_size_out_of_range_is_refused(change):
    with pytest.raises(InputError, match=next(iter(change))):
        Size(**change)


TOY = {"meadow.width": 8, "meadow.neighbours": 1, "meadow.worlds": 2, "learning.lives": 64}


def test_a_meadow_run_resumes_bit_for_bit_and_is_the_ecology(tmp_path):
    ecology = Ecology(Size(width=8, neighbours=1, worlds=2, lives=64))
    for _ in range(3):
        ecology.iterate()
    run = sb.train(tmp_path, iterations=1, world="meadow", settings=TOY)
    sb.train(run, iterations=2)
    assert sb.ecology_of(run).predators.learner.rows.equal(ecology.predators.learner.rows)
    assert run.metrics.prey_entropy.tolist() == pytest.approx(ecology.log.prey_entropy.tolist(), rel=1e-5)
    assert {"prey", "predators"} < {trace.name for trace in sb.plots.curves(run).data}
    assert len(sb.plots.bands(run, "prey_reward").axes[0].lines) == 1 and run.folder.wipe() == []


def test_a_meadow_run_is_steered_like_a_race_and_refuses_what_is_the_races(tmp_path, capsys):
    run, flags = str(tmp_path / "run"), [f"--set={key}={value}" for key, value in TOY.items()]
    assert main(["train", "--run", run, "--world=meadow", "--iterations=1", *flags]) == 0
    before = sb.ecology_of(run).prey.learner.rows

    def steer(metrics):
        sb.History(run).folder.send("halt")

    sb.Remote(run).change({"learning.learning_rate": 1e-6})
    events = sb.train(run, callbacks=[steer]).events
    assert events.detail.tolist()[-3::2] == ["learning.learning_rate: 0.001 -> 1e-06", "halted"]
    assert 0 < (sb.ecology_of(run).prey.learner.rows - before).abs().max() < 1e-4
    for words, said in (
        (["export", run], "from the meadow world"),
        (["train", "--run", run, "--world=race"], "from the meadow world"),
        (["train", "--run", run, "--set=meadow.width=16"], "is fixed"),
        (["train", "--run", run, "--device=tpu"], "no device"),
        (["train", "--run", run, "--move-to=solo"], "no stages"),
    ):
        assert main(words) == 2 and said in capsys.readouterr().err
