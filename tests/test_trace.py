"""`trace` knows a run's own bots wherever the run goes, and refuses all others."""

import shutil
from pathlib import Path

import pytest

import sebulba_nb as sb

TINY = {"learning.races": 16, "run.members": 1, "network.width": 32}
RUN_V2 = Path(__file__).parent / "data" / "run-v2"
# The heading that release 70d3c23 gave to a bot of that run.
OLD_HEADING = """\
# Mad Pod Racing bot for the Legend league: its top thrust is 200. In Gold, where the top is 100, it loses at once.
# Trained with Sebulba: network mlp, agent 1 at iteration 6{}. Search: none.
# For `sebulba trace`: agent 1, generation 4, iteration 6.
"""


@pytest.fixture(autouse=True)
def in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def export(run, out, **options):
    sb.export(run, out, search="none", max_thrust=200, **options)


def last_iteration(run, bot):
    return sb.trace(run, bot)["last"].iloc[-1]


def assert_refused(run, bot, reason="was not exported from"):
    with pytest.raises(sb.InputError, match=reason):
        sb.trace(run, bot)


def test_a_run_knows_its_bot_after_moving_and_training_on_and_a_twin_in_its_place_does_not():
    export(sb.train("mine", iterations=2, settings=TINY), "bot.py", agent=0)
    Path("mine").rename("moved")
    assert last_iteration(sb.train("moved", iterations=1), "bot.py") == 2
    assert_refused(sb.train("mine", iterations=3, settings=TINY), "bot.py")
    assert_refused("mine", "absent.py", "cannot be read")


def test_copies_of_a_run_share_only_the_bots_from_before_they_parted():
    export(sb.train("a", iterations=1, settings=TINY), "before.py", agent=0)
    shutil.copytree("a", "b")
    export(sb.train("a", iterations=1), "after.py")
    assert last_iteration(sb.train("b", iterations=2), "before.py") == 1
    assert_refused("b", "after.py")


def test_the_line_does_not_go_on_through_another_run_that_has_taken_the_origins_place():
    origin = sb.train("origin", iterations=1, settings=TINY | {"rewards.win": 1})
    heir = sb.train("heir", iterations=1, origin=sb.Origin(origin))
    origin.folder.wipe()
    sb.train(origin, iterations=1, settings=TINY | {"rewards.win": 2})
    assert sb.trace(heir)["rewards.win"].tolist() == [1, 1]


@pytest.mark.parametrize("options", [{}, {"generation": 2}], ids=str)
def test_a_run_of_an_earlier_release_knows_a_bot_that_is_exported_today(options):
    export(shutil.copytree(RUN_V2, "old"), "bot.py", **options)
    expected = last_iteration("old", "bot.py")
    Path("old").rename("moved")
    assert last_iteration(sb.train("moved", iterations=1), "bot.py") == expected <= 6
    assert_refused(shutil.copytree(RUN_V2.with_name("run-v1"), "old"), "bot.py")


def test_a_bot_of_an_earlier_release_goes_by_its_runs_name():
    Path("bot.py").write_text(OLD_HEADING.format(" of the run 'mine'"))
    Path("mine.py").write_text(OLD_HEADING.format(""))
    run = sb.train(shutil.copytree(RUN_V2, "elsewhere/mine"), iterations=1)
    assert last_iteration(run, "bot.py") == last_iteration(run, "mine.py") == 6
    assert_refused(shutil.copytree(RUN_V2, "other"), "bot.py", "does not name other as its run")
    assert_refused(sb.train("mine", iterations=6, settings=TINY | {"run.members": 2}), "bot.py")
