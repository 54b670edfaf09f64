"""Adding, changing and mistaking an extension."""

import math
import pickle
import re
import shutil
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import torch
from conftest import switched_on

import sebulba_nb as sb
from sebulba_nb.core.basics import InputError
from sebulba_nb.extensions.additions import add, added, own_scope
from sebulba_nb.extensions.programs import capture, load_program
from sebulba_nb.nets.agent import agent_of
from sebulba_nb.nets.mlp import mlp
from sebulba_nb.runs.checkpoints import restore
from sebulba_nb.runs.samples import sample_race

TINY = {"network.width": 32, "learning.races": 16, "run.members": 4, "evolution.iterations": 2}
TABLE, FRAME = np.array([[1.5, 2.5]]), pd.DataFrame({"a": [1.0]})


@pytest.fixture(autouse=True)
def in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def wage(race, index):
    return 1.0


def weights(run):
    return run.folder.load().tensors["population/rows"]


def factorial(n):
    return n * factorial(n - 1) if n else 1


def scaled(by):
    return lambda x: by * x


def shadowing(x):
    return sum(FRAME for FRAME in [x, TABLE[0, 1]])


@pytest.mark.parametrize("function", [factorial, scaled(7), shadowing, math.sqrt])
def test_a_stored_function_gives_what_the_live_one_does(function):
    assert load_program(capture(function))(4) == function(4)


def test_a_term_joins_a_run_that_exists_and_a_change_to_it_is_logged(caplog):
    run = sb.train("a", iterations=2, settings=TINY)
    before = agent_of(run.folder.load(), 1).row
    sb.add_reward(wage, name="wage")
    sb.Remote(run).change({"rewards.wage": 2})
    torch.testing.assert_close(agent_of(run.folder.load(), 1).row, before)
    sb.train(run, iterations=2)
    sb.add_reward(lambda race, index: -1.0, name="wage")
    sb.train(run, iterations=1)
    assert np.sign(run.metrics.reward_wage).fillna(0).tolist() == [0, 0, 1, 1, -1]
    assert [event for event in run.events.event if "code" in event] == ["code added", "code changed"]
    assert "Code changed: the reward wage" in caplog.text and not list(run.folder.path.glob("set-aside*"))
    assert len(list(run.folder.path.glob("extensions/reward-wage-*.py"))) == 2
    assert sb.trace(run, agent=0)["the reward wage"].nunique() == 3 and run.folder.wipe() == []


def test_a_run_that_is_not_given_an_extension_is_untouched_and_says_so(caplog):
    plain = sb.train("a", iterations=2, settings=TINY)
    sb.add_reward(wage, name="wage")
    assert weights(sb.train("b", iterations=2, settings=TINY)).equal(weights(plain))
    assert "does not use the reward wage" in caplog.text


def test_a_term_cannot_join_in_mid_run():
    sb.add_reward(wage, name="wage")

    def edit(metrics):
        with pytest.raises(InputError, match="only as it starts"):
            sb.Remote("a").change({"rewards.wage": 2})
        return True

    sb.train("a", settings=TINY, callbacks=[edit])


def test_the_same_plugin_again_undoes_no_slider_and_an_edited_one_counts(tmp_path):
    plugin, source = (
        tmp_path / "idea.py",
        "import sebulba_nb as sb\r\nsb.add_loss(lambda batch, {}: batch.ratio, 'pull')\r\n",
    )
    plugin.write_bytes(b"\xef\xbb\xbf" + source.format("old=1.0, kept=2").encode())
    run = sb.train("a", iterations=0, settings=TINY | {"learning.pull": 7}, plugins=[plugin])
    assert sb.train(run, iterations=0, plugins=[plugin]).settings.flat()["learning.pull"] == 7
    plugin.write_text(source.format("kept=3, new=True"))
    learning = dict(sb.train(run, iterations=1, plugins=[plugin]).settings.learning)
    assert {key: learning[key] for key in learning if "pull" in key} == {
        "pull": 7,
        "pull_kept": 3,
        "pull_new": True,
    }
    assert "pull_old" not in run.folder.settings.read_text() and not added()


def test_an_agent_given_a_new_observation_drives_as_it_did():
    seeing = sb.add_observation(wage)
    run = sb.train("a", iterations=0, origin=sb.Origin("champion"), settings=seeing | {"run.members": 2})
    ours, theirs = (sb.record(agent, seed=1).pods for agent in (sb.agent_from(run), sb.champion()))
    assert ours[["x", "y"]].head(80).equals(theirs[["x", "y"]].head(80))
    sb.add_observation(lambda race, index: (1.0, 2.0), "wage")
    with pytest.raises(InputError, match="were trained with the observation wage"):
        sb.train(run, iterations=1)


def test_other_layers_or_moves_are_refused_and_leave_the_run_whole():
    asked = sb.add_network("slim", lambda policy: mlp(policy, 8, 1)) | sb.add_actions("two", [(0, 1), (1, 1)])
    run = sb.train("a", iterations=1, settings=TINY | asked)
    stored = run.folder.checkpoint.read_bytes()
    for change, said in (
        (partial(sb.add_network, "slim", lambda policy: mlp(policy, 9, 1)), "other layers"),
        (partial(sb.add_actions, "two", [(0, 1), (-1, 1)]), "other moves"),
    ):
        with own_scope():
            change()
            with pytest.raises(InputError, match=said):
                sb.train(run, iterations=1)
    assert run.folder.checkpoint.read_bytes() == stored


def test_what_cannot_be_stored_works_in_this_process_alone(caplog):
    asked = sb.add_network("framed", lambda policy: mlp(policy, 8, len(FRAME)))
    assert "it reads FRAME, a DataFrame" in caplog.text
    run = sb.train("a", iterations=1, settings=TINY | asked)
    with pytest.raises(InputError, match="exists only where you added it"):
        sb.Remote(run).start()


def test_settings_with_extensions_reach_other_processes():
    with own_scope():
        settings = switched_on(sb.add_reward(wage, name="wage", weight=4))
    assert pickle.loads(pickle.dumps(settings)) == settings != sb.Settings()


def test_a_run_takes_only_what_it_names_and_nothing_later():
    sb.add_reward(wage)
    with sb.Stepper("a", settings=TINY | sb.add_reward(wage, "named")) as stepper:
        sb.add_reward(lambda race, index: -1.0, "named")
        rollout = stepper.collect()
    assert rollout.term_names[-2:] == ("blocker_denial", "named") and (rollout.terms[..., -1] >= 0).all()
    with pytest.raises(InputError, match="no setting"):
        sb.Settings().changed({"rewards.named": 1})


def test_the_widgets_have_dials_for_added_terms():
    sb.add_reward(wage, name="wage")
    lab = sb.RewardLab(sb.record(sb.champion(), stage="nursery"))
    lab.dials["rewards.wage"].children[1].value = "3"
    assert lab.changes == {"rewards.wage": 3} and lab.recording.rewards(lab.settings).wage.iloc[-1] == 3
    tuner = sb.Panel("new").tuner
    assert not tuner.wanted.extensions
    tuner.dials["rewards.wage"].children[1].value = "3"
    assert tuner.wanted.flat()["rewards.wage"] == 3


MISTAKES = {
    "return race.pods[index].speed|add_reward(idea, 'idea')": "the reward idea, at line 4 of idea.py: .*speed",
    "return 1 / race.pods[index].role|add_reward(idea, 'idea')": "line 4 of idea.py: ZeroDivisionError",
    "race.turn = 0; return 0|add_reward(idea, 'idea')": "changes the race",
    "return len(vars(race))|add_reward(idea)": "the reward custom, at line 4 of idea.py: .*vars",
    "return math.sqrt(-race.random_state)|add_reward(idea)": "line 3 of idea.py: .* not finite",
    "return race.pods[index].heading|add_observation(idea)": "line 4 of idea.py.*not told heading",
    "return (1,) * race.turn|add_observation(idea)": "finite number",
    "return 1|add_observation(idea, 'speed')": "a column called speed",
    "return 1|add_reward(idea, 'win')": "a setting rewards.win already",
    "return 1|add_reward(idea, 'My Idea')": "will not do as a name",
    "return race.rato|add_loss(idea)": "the loss idea, at line 4 of idea.py.*rato",
    "return race.advantages|add_loss(idea)": "no gradient",
    "return race.ratio, {'a': 1}|add_loss(idea)": r"add it with logs=\['a'\]",
    "return race.outputs|add_loss(idea)": "the loss idea.*RuntimeError",
    "return 1|add_objective(idea)": "a number for each agent",
    "return 1|add_stage('x', {'charm': 1})": "no score 'charm'",
    "return 1|add_stage('x', {}, opponent='bears')": "opponent = 'bears'",
    "return (|add_reward(idea)": "idea.py, line [45]: SyntaxError",
    "return 1|Settings()": "adds nothing",
}


@pytest.mark.parametrize("mistake", MISTAKES)
def test_a_mistake_has_a_name_and_a_line(mistake, tmp_path):
    body, call = mistake.split("|")
    source = f"import math\nimport sebulba_nb as sb\ndef idea(race, index=0):\n    {body}\nsb.{call}\n"
    (tmp_path / "idea.py").write_text(source)
    with pytest.raises(InputError, match=re.compile(MISTAKES[mistake])):
        sb.train("a", iterations=1, settings=TINY, plugins=["idea.py"])
    assert (tmp_path / "a").exists() == ("sqrt" in mistake)


def test_a_stored_run_with_every_kind_of_extension_goes_on(tmp_path):
    """`data/run-extended` is in the stored format: never regenerate it."""
    run = sb.History(shutil.copytree(Path(__file__).parent / "data" / "run-extended", tmp_path / "run"))
    sb.trust(run)
    logged, trainer = run.agents, restore(run.folder.load())
    assert trainer.population.score("share").tolist() == pytest.approx(logged.share.tolist(), rel=1e-5)
    assert trainer.population.genes(run.settings)["wage"][0].tolist() == pytest.approx(
        logged.wage.tolist(), rel=1e-5
    )
    assert sb.train(run, iterations=1).metrics.stubborn.notna().tolist() == [True] * 3
    assert len(run.settings.extensions) == 7 and "def tiny_actor" in sb.submission(sb.agent_from(run))


def pixels(race, index):
    return race.pods[index].x / 16000, -race.pods[index].x


def test_a_number_that_would_drown_the_others_is_scaled_and_no_other_is(tmp_path):
    with sb.Stepper(tmp_path, settings=sb.add_observation(pixels) | {"learning.races": 16}) as stepper:
        share, scaled = stepper.collect().observations[..., 96:98].flatten(0, 1).T
    farthest = max(abs(pod.x) for race in sample_race()[:-1] for pod in race.pods)  # in the sample race
    assert 0.3 < share.mean() < 0.7
    assert np.allclose(scaled, -16000 * share * 3 / farthest, atol=1e-5)


def test_a_run_keeps_the_scales_that_its_weights_were_trained_with(tmp_path):
    """Here it has none, as in a run from before they were measured."""
    switch = sb.add_observation(pixels)
    add(added()[-1].model_copy(update={"scales": ()}))
    sb.train(tmp_path, iterations=1, settings=switch | {"learning.races": 16})
    sb.add_observation(pixels)
    for run, origin in ((tmp_path, None), (tmp_path / "heir", sb.Origin(tmp_path))):
        trained = sb.train(run, iterations=1, settings=switch, origin=origin)
        assert trained.folder.load().tensors["races/features"][:, 97].min() < -1000
        assert "code changed" not in set(trained.events.event)
