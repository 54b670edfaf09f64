"""How replacements are linked, checked, and given to runs."""

import shutil
import statistics
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
import torch
from conftest import needs_native, switched_on

import sebulba_nb as sb
from sebulba_nb.bots.bot_source import python_file
from sebulba_nb.bots.cpp_source import cpp_file
from sebulba_nb.extensions.linking import own
from sebulba_nb.game import physics
from sebulba_nb.game.observations import describe, observe
from sebulba_nb.game.physics import new_race, play_turn
from sebulba_nb.learn.ppo import STATISTICS, ppo_loss
from sebulba_nb.nets.layers import unpack
from sebulba_nb.population.evolution import nsga_order
from sebulba_nb.population.scale import references_of
from sebulba_nb.population.trainer import Trainer
from sebulba_nb.population.trials import meet
from sebulba_nb.studies.questions import checked

SMALL = {"learning.races": 16, "network.width": 32, "run.members": 4, "evolution.iterations": 1}


def two_turns(race):
    play_turn(race)
    play_turn(race)


def test_a_replacement_can_build_on_the_original_and_sees_the_runs_other_replacements():
    settings = switched_on(sb.replace(play_turn=two_turns, FRICTION=0.5))
    race = new_race([(1000, 4000), (9000, 4000)])
    for pod in race.pods:
        pod.vx = 400
    own(play_turn, settings.run)(race)
    assert (race.turn, race.pods[0].vx, race.pods[0].x) == (2, 100, 1600) and physics.FRICTION == 0.85


def typo(batch):
    error = batch.values - batch.returns
    return error.sqare()


def peek(out, race, index):
    observe(out, race, index)
    out[10] = race.pods[index ^ 2].shield


def exotic(out, race, index):
    observe(out, race, index)
    out[10] = statistics.fmean((race.turn, 1))


def clash(out, *pods):
    describe(out, *pods)


TYPO = typo.__code__.co_firstlineno + 2
MISTAKES = [
    ({"ppo_loss": typo}, f"ppo_loss, at line {TYPO} of test_replacing.py: AttributeError.*sqare"),
    (
        {"ppo_loss": lambda batch: batch.values.mean()},
        r"a tensor of shape \(2, 7\), and gave one of shape \(\)",
    ),
    ({"ppo_loss": lambda batch: batch.returns}, "no gradient"),
    ({"ppo_loss": lambda batch: (0 * batch.values).sqrt()}, "gradient gave a number that is not finite"),
    ({"advantages": lambda rewards, values, *rest: values}, r"shape \(5, 2, 7\)"),
    ({"optimiser_step": lambda now, *rest: now.rows - now.gradient}, "no weight moved"),
    ({"observe": peek}, "line .* a bot is not told shield"),
    ({"observe": lambda out, race, index: None}, "no finite number for role"),
    (
        {"_vector": lambda out, at, *rest: out.__setitem__(slice(0, 80), [0.0] * 80)},
        "must stay the pod's role",
    ),
    ({"describe": clash}, "two different things are called describe"),
    ({"FRICTION": "slippery"}, "FRICTION: TypeError"),
    ({"FRICTION": 3}, "flown off"),
    ({"_judge": lambda race: None}, "must end within 5,000 turns"),
    ({"FRICTION": lambda: 1}, "FRICTION is a float in the book, and this is a function"),
    ({"SHOVE": 0}, "SHOVE: ZeroDivisionError"),
    (
        {"mlp_actor": lambda weights, x, memory, done: (x, x.repeat(1, 1, 1, 2)[..., :128], memory)},
        "outputs should have shape",
    ),
    ({"measure_objectives": lambda scores, chosen: scores["wins"]}, "line .*KeyError"),
    ({"choose_member_parents": lambda *given: {0: 16}}, "each from 0 to 15"),
    ({"race_shares": lambda wins: wins}, "race_shares gave a number that is not finite"),
    ({"mutate": lambda factors, *rest: -factors}, "below 0"),
    ({"opponent_chances": lambda wins, *rest: wins}, "must add up to 1"),
    ({"graduates": lambda *given: None}, "True or False"),
    ({"Terms": object}, "add_reward adds a term"),
    ({"friction": 0.9}, "cannot replace friction"),
    ({"nsga_order": np.vectorize(nsga_order)}, "cannot store your nsga_order"),
    ({}, "name what to replace"),
]


@pytest.mark.parametrize(("definitions", "words"), MISTAKES, ids=[words for _, words in MISTAKES])
def test_a_mistake_is_refused_at_once(definitions, words):
    with pytest.raises(sb.InputError, match=words):
        sb.replace(**definitions)


@pytest.fixture
def run(trained, tmp_path):
    return sb.History(shutil.copytree(trained, tmp_path / "run"))


@pytest.mark.slow
def test_what_numba_cannot_compile_is_refused_with_its_line_before_a_run_is_made(tmp_path):
    with pytest.raises(sb.InputError, match=f"observe, at line {exotic.__code__.co_firstlineno + 2} of"):
        sb.train(tmp_path / "run", iterations=1, settings=SMALL | sb.replace(observe=exotic))
    assert not (tmp_path / "run").exists()


def picky(objectives, rng):
    if objectives.min() < 0:  # as no made-up ones do
        raise KeyError("too real")
    return {}


def test_a_mistake_that_shows_only_in_training_has_its_line_and_loses_nothing(run):
    with pytest.raises(
        sb.InputError, match=f"choose_parents, at line {picky.__code__.co_firstlineno + 2} of.*too real"
    ):
        sb.train(run, iterations=4, settings=sb.replace(choose_parents=picky))
    sb.train(run, iterations=2, settings={"evolution.replace_choose_parents": False})
    assert run.metrics.iteration.tolist()[:6] == [1, 2, 3, 4, 5, 6]


def test_a_run_keeps_its_version_until_it_is_given_another(run, caplog):
    def programs():
        return [each.program.source.split()[-1] for each in run.settings.extensions]

    sb.train(run, iterations=0, settings=sb.replace(SURE=1.0))
    assert "evolution.replace_sure does nothing here: it is for members" in caplog.text
    newer = sb.replace(SURE=0.5)
    sb.train(run, iterations=0)
    assert programs() == ["1.0"]
    sb.train(run, iterations=0, settings=newer)
    assert programs() == ["0.5"] and "Code changed: the replacement of SURE" in caplog.text
    with pytest.raises(sb.InputError, match="replace_close is fixed"):
        sb.train(run, iterations=0, settings=sb.replace(CLOSE=500.0))


def test_members_are_selected_mutated_and_given_races_by_the_runs_own_rules():
    switch = sb.replace(
        choose_member_parents=lambda objectives, races, rng: {1: 0},
        member_step=lambda spread, chance, rng: spread,
        spread_at=lambda generation, rewards: np.full(8 + bool(rewards.temperament), 0.5),
        race_shares=lambda wins: np.ones_like(wins) * (np.arange(wins.shape[1]) == 1),
    )
    trainer = Trainer(switched_on(switch).changed(SMALL | {"evolution.burn_in": 0}))
    trainer.iterate()
    assert trainer.own.offsets[0, 1].tolist() == [0.5] * 8 + [0]  # no rule can move a temperament
    assert (trainer.world.members == 1).all()


def everything(batch):
    """Reads every field that the kernels write, and looks at the minibatch as a whole."""
    advantages = (batch.advantages - batch.advantages.mean(-1, keepdim=True)) * batch.observations[:, 0, :, 1]
    logits = (
        batch.outputs.gather(1, batch.actions.long())[:, 0]
        * batch.forecasts[:, 1]
        * (1 + batch.done[:, 0, :, 0])
    )
    return ppo_loss(batch) - batch.ratio * advantages + 0.1 * logits


@pytest.mark.slow
def test_the_kernels_around_a_loss_learn_what_plain_torch_does():
    steps = []
    switch = sb.replace(ppo_loss=everything) | sb.add_loss(lambda batch: batch.entropy.square(), "calm")
    sizes = {
        "run.population": 2,
        "learning.steps": 10,
        "learning.minibatch": 320,
        "learning.optimiser": "adam",
    }
    for kernels in (False, True):
        changes = (
            SMALL | sizes | {"learning.kernels": kernels, "learning.int16": False, "evolution.iterations": 9}
        )
        trainer = Trainer(switched_on(switch).changed(changes))
        steps.append((trainer.iterate(), trainer.own.learner.optimiser.momentum))
    assert trainer.path == "fused kernels, around a loss in torch"
    torch.testing.assert_close(steps[1][1], steps[0][1], atol=1e-5, rtol=1e-2)
    for name in (*STATISTICS, "calm"):
        assert steps[1][0][name] == pytest.approx(steps[0][0][name], rel=1e-3, abs=1e-5)


def test_a_separate_critic_learns_values_by_the_runs_own_loss_and_leaves_its_policy_alone():
    switch = sb.replace(ppo_loss=lambda batch: batch.values + batch.ratio)
    trainer = Trainer(
        switched_on(switch).changed(SMALL | {"learning.anneal_after": 1, "learning.kernels": False})
    )
    for _ in range(2):
        trainer.iterate()
    critic = trainer.own.critic
    gradient = unpack(critic.optimiser.gradient, critic.network.layers)
    assert (gradient["value"][1] > 0).all() and not gradient["policy"][0].any()


def backward(out, race, index):
    observe(out, race, index)
    for k in range(1, 80):
        out[k] = -out[k]


@pytest.fixture
def usual():
    """A small agent that beats the scripted team."""
    return [each.agent for each in references_of(200) if each.name.startswith("self-play")][-1]


@pytest.fixture
def contrary(usual):
    """That agent, made to see every number negated, and to read them with negated weights."""
    row = usual.row.clone()
    unpack(row[None], usual.network.actor_layers)["trunk0"][0][:, 1:] *= -1
    return replace(usual, settings=switched_on(sb.replace(observe=backward), usual.settings), row=row)


@pytest.mark.slow
def test_two_agents_in_one_race_each_see_by_their_own_observations(usual, contrary):
    totals = meet(usual, usual, 4).sums
    assert (meet(contrary, usual, 4).sums == totals).all() and (meet(usual, contrary, 4).sums == totals).all()
    assert sb.record(usual, contrary).moves == sb.record(usual, usual).moves


@pytest.mark.slow
def test_a_replaced_observation_goes_into_the_python_file(contrary):
    bot = sb.exported(python_file(contrary, "deep", auto=False).text, turns=2)
    assert sb.spar(bot, sb.Scripted(), races=1, workers=1) == [1]


@needs_native
def test_a_replaced_observation_goes_into_the_cpp_file(contrary):
    bot = sb.exported(cpp_file(contrary, search=False, auto=False).text)
    assert sb.spar(bot, sb.Scripted(), races=1, workers=1) == [1]


def test_a_plugin_that_patches_the_package_is_undone_and_refused(tmp_path):
    from sebulba_nb.population import generation

    usual = generation.choose_parents
    plugin = tmp_path / "patch.py"
    plugin.write_text(
        "import sebulba_nb as sb\nfrom sebulba_nb.population import generation\n"
        "generation.choose_parents = lambda *given: {}\nsb.add_reward(lambda race, index: 0)"
    )
    with pytest.raises(sb.InputError, match=r"patches choose_parents.*sb.replace\(choose_parents=...\)"):
        checked({"control": {}, "patched": {"plugins": [plugin]}})
    assert generation.choose_parents is usual


def test_a_run_records_how_the_package_has_changed_under_it(run, monkeypatch, caplog):
    monkeypatch.setattr("sebulba_nb.population.evolution.SURE", 1.5)
    sb.train(run, iterations=0)
    sb.train(run, iterations=0)
    (detail,) = run.events.detail[run.events.event == "code changed"]
    assert ", in SURE." in detail and detail in caplog.text
    copies = [file.read_text("utf-8") for file in run.folder.path.glob("extensions/package-code-*.py")]
    assert sorted("\nSURE = 1.5" in copy for copy in copies) == [False, True]


def test_a_question_and_a_sweep_can_start_from_a_preset(tmp_path):
    (tmp_path / "sure.py").write_text("import sebulba_nb as sb\nsb.replace(SURE=1.0)")
    (tmp_path / "mine.toml").write_text('plugins = ["sure.py"]\nlearning.gamma = 0.9\nlearning.clip = 0.1')
    (tmp_path / "question.toml").write_text(
        '[all]\npreset = "mine.toml"\n[as_it_is]\n[changed]\nlearning.clip = [0.3]\n[old]\npreset = "Classic"'
    )
    found = checked(sb.read_question(tmp_path / "question.toml"))
    assert found["as_it_is"] == sb.load_preset(tmp_path / "mine.toml") and found["old"] == sb.load_preset(
        "classic"
    )
    assert found["changed 0.3"] == found["as_it_is"].changed({"learning.clip": 0.3})
    with pytest.raises(sb.InputError, match="there is no preset 'modern'"):
        checked({"a": {}, "b": {"preset": "modern"}})

    (tmp_path / "space.toml").write_text('preset = "mine.toml"\nlearning.races = 16\nnetwork.width = [32]')
    sb.sweep(tmp_path / "space.toml", tmp_path / "sweep", trials=1, samples=1, games=2, opponents="scripted")
    best = sb.load_preset(tmp_path / "sweep" / "best.toml")
    assert (best.learning.gamma, best.evolution.replace_sure) == (0.9, True)


@pytest.mark.slow
def test_an_experiment_finds_that_a_loss_which_unlearns_is_weaker_and_saves_its_table(tmp_path):
    backward = sb.replace(advantages=lambda rewards, *rest: -rewards)
    both = {"curriculum.stage": "solo", "learning.races": 64, "learning.minibatch": 1024, "network.width": 32}
    outcome = sb.experiment(backward, both=both, folder=tmp_path, seeds=2, samples=200_000, games=20)
    assert (
        outcome.verdict.startswith("Yours is weaker.")
        and "its own advantages (advantages)" in outcome.verdict
    )
    assert outcome.low <= outcome.win_rate <= outcome.high < 0.5 and len(outcome.figure.axes) == 2
    table = pd.read_csv(tmp_path / "compare.csv", index_col="variant")
    assert [name[:4] for name in table.index] == ["book", "your"] and table.against_first.iloc[
        1
    ] == outcome.win_rate
    assert [sb.History(run).settings.extensions for run in tmp_path.glob("book-*-?")] == [(), ()]
