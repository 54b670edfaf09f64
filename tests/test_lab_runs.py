"""What the lab does to a run, and what it reads from one: styles, weights, ratings and deaths."""

import shutil

import pytest
from browsing import until

import sebulba_nb as sb
from sebulba_nb.runs.folder import RunFolder
from sebulba_nb.runs.styles import Styles


@pytest.fixture(scope="module")
def founded(tmp_path_factory):
    run = tmp_path_factory.mktemp("members")
    sb.train(run, iterations=1, settings={"learning.races": 16})
    return run


@pytest.fixture
def run(founded, tmp_path):
    return shutil.copytree(founded, tmp_path / "run")


@pytest.mark.parametrize("heir", [False, True])
def test_a_raised_weight_reaches_the_members_that_had_none(run, heir):
    before = Styles(RunFolder(run)).members
    unpaid = before.blocker_hit == 0
    assert unpaid.sum() > 4
    if heir:
        origin, run = sb.Origin(run, agent=0), run.with_name("heir")
        sb.train(run, iterations=0, origin=origin, settings={"rewards.blocker_hit": 5})
    else:
        sb.Remote(run).change({"rewards.blocker_hit": 5})
        sb.train(run, iterations=0)
    after = Styles(RunFolder(run)).members
    assert after.blocker_hit[unpaid].tolist() == pytest.approx([5] * unpaid.sum(), rel=1e-5)
    assert (after.blocker_hit[~unpaid] > 5).all()
    assert after.drop(columns="blocker_hit").equals(before.drop(columns="blocker_hit"))


@pytest.mark.slow
def test_a_trainer_killed_in_its_first_iteration_is_dead(run, start_sebulba):
    remote = sb.Remote(run)
    remote.change({"learning.epochs": 32, "learning.minibatch": 8})  # an iteration that takes long
    sb.train(run, iterations=0)
    logged = len(remote.history.events)
    trainer = start_sebulba("train", "--run", run, "--threads", 1)
    until(lambda: len(remote.history.events) > logged)
    trainer.kill()
    trainer.wait()
    assert len(remote.history.metrics) == 1 and remote.status().state == "dead"
