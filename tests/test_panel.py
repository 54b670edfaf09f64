"""The control panel and the tour without a browser: what their controls do to a run."""

import shutil
import signal
import threading
import time
from pathlib import Path

import psutil
import pytest

from sebulba_nb.basics import InputError
from sebulba_nb.history import History
from sebulba_nb.lessons import lesson
from sebulba_nb.panel import Panel
from sebulba_nb.remote import Remote
from sebulba_nb.session import train
from sebulba_nb.settings import load_preset

SMALL = {"run.population": 2, "learning.races": 16, "evolution.iterations": 2, "evolution.trial_races": 8}


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    run = tmp_path_factory.mktemp("trained")
    train(run, iterations=4, settings=SMALL | {"curriculum.stage": "league", "rewards.win": 500})
    return run


@pytest.fixture
def run(trained, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    yield shutil.copytree(trained, Path("runs/my run"))
    for launched in Path("runs").glob("*/.launched"):
        if process := Remote(launched.parent)._process():
            process.kill()


def until(condition, panel=None):
    deadline = time.monotonic() + 180
    while not condition():
        assert time.monotonic() < deadline, panel and (panel.status.value, panel.message.value)
        time.sleep(0.1)
        if panel:
            panel.refresh()


def enter(panel, key, value):
    panel.tuner.dials[key].children[-1].value = value


def open_view(panel, title):
    panel.views.selected_index = panel.views.titles.index(title)
    return panel.views.made[title][0]


@pytest.mark.parametrize("name", ["my run", "yet to begin"])
def test_every_view_opens(run, name):
    panel = Panel(run.with_name(name))
    for title in panel.views.titles:
        open_view(panel, title)
    assert not panel.message.value and not Path("runs/yet to begin").exists()


def test_a_bad_value_springs_back_and_a_good_one_keeps_the_users_comments(run):
    path = run / "settings.toml"
    mine = path.read_text().replace("[rewards]\nwin", "# mine\n[Rewards]\nWIN")
    path.write_bytes(b"\xef\xbb\xbf" + mine.replace("\n", "\r\n").encode())
    panel, before = Panel(run), path.read_bytes()
    enter(panel, "rewards.win", "<b>lots")
    assert "rewards.win" in panel.tuner.message.value and "<b>" not in panel.tuner.message.value
    assert panel.tuner.dials["rewards.win"].children[1].value == "500" and path.read_bytes() == before

    enter(panel, "rewards.win", "750")
    assert "# mine\n[Rewards]\nWIN = 750.0" in path.read_text()


def test_a_preset_is_staged_then_applied_and_saved(run):
    panel = Panel(run)
    tuner, before = panel.tuner, panel.remote.settings()
    tuner.preset.value = "classic"
    tuner.load_preset()
    assert panel.remote.settings() == before and tuner.wanted.network.name == "moe"

    tuner.apply.click()
    now = panel.remote.settings()
    assert (now.rewards.win, now.network.name, now.curriculum.stage) == (10000, "mlp", "league")

    for name, said in (("mine", "Saved"), ("mine", "there already"), ("../mine", "a name has")):
        tuner.preset_name.value = name
        tuner.save_preset()
        assert said in tuner.message.value
    assert load_preset("presets/mine.toml") == tuner.wanted


def test_a_run_can_be_sent_back_to_the_stage_that_it_began_in(run):
    easy = {"curriculum.stage": "nursery", "curriculum.nursery_consistency": 0, "learning.races": 16}
    train("runs/young", iterations=5, settings=easy)
    panel = Panel("runs/young")
    assert panel.tuner.dials["curriculum.stage"].children[0].value == "solo"
    enter(panel, "curriculum.stage", "nursery")
    for _ in range(2):
        train("runs/young", iterations=1)
        panel.refresh()
    assert History("runs/young").metrics.stage.iloc[-1] == "nursery"
    assert "Waiting" not in panel.tuner.effect.value


def test_launch_from_one_agent_command_it_and_see_it_die(run):
    panel = Panel(run)
    enter(panel, "run.population", "3")
    panel.launcher.name.value, panel.launcher.source.value, panel.launcher.agent.value = "heir", 1, 1
    panel.launcher.threads.value = 1
    panel.launcher.go.click()
    heir = panel.remote
    assert heir.folder.path == Path("runs/heir") and heir.status().state == "starting"
    until(lambda: len(heir.history.metrics) and heir.status().state == "training", panel)
    assert (
        heir.history.events.detail[0].endswith("agents [1, 1, 1]")
        and heir.history.metrics.stage[0] == "league"
    )
    assert heir._process() not in psutil.Process().children(recursive=True)

    for label, event in (("Reset races", "reset"), ("Snapshot", "snapshot")):
        panel.buttons[label].click()
        until(lambda event=event: event in heir.history.events.event.tolist(), panel)
    with pytest.raises(InputError, match="already training"):
        heir.start()
    heir._process().kill()
    until(lambda: "sb-dead" in panel.status.value and "was killed" in panel.status.value, panel)

    panel.buttons["Wipe"].click()
    panel.buttons["Keep it"].click()
    assert heir.folder.checkpoint.exists()
    panel.buttons["Wipe"].click()
    panel.buttons["Delete this run for good"].click()
    assert not heir.folder.path.exists() and "sb-new" in panel.status.value


def test_a_trainer_that_fails_is_shown_with_its_error(run):
    def fail(table, row):
        raise RuntimeError("<b>sand</b> in the engine")

    with pytest.raises(RuntimeError):
        train(run, watch=fail)
    panel = Panel(run)
    assert "sb-dead" in panel.status.value and "&lt;b&gt;sand&lt;/b&gt; in the engine" in panel.status.value

    panel.remote.start(minutes=-1)
    until(lambda: "minutes must be" in panel.status.value, panel)
    assert panel.remote.status().state == "dead"


def test_export_leaves_the_kernel_free(run):
    panel = Panel(run)
    panel.buttons["Export"].click()
    assert panel.buttons["Export"].disabled
    until(lambda: not panel.buttons["Export"].disabled, panel)
    assert "submission.py" in panel.message.value and "run_bot" in Path("submission.py").read_text("utf-8")


def test_an_interrupted_lesson_keeps_its_progress_and_does_only_the_rest(tmp_path):
    def interrupt():
        until(lambda: len(History(tmp_path).metrics) >= 2)
        signal.raise_signal(signal.SIGINT)

    threading.Thread(target=interrupt, daemon=True).start()
    with pytest.raises(KeyboardInterrupt):
        lesson(tmp_path, "nursery", 10, {"learning.races": 16})
    kept = History(tmp_path).metrics
    wanted = kept.seconds.iloc[-1] + 0.5
    lesson(tmp_path, "nursery", wanted / 60)
    metrics = History(tmp_path).metrics
    assert metrics.iteration.tolist() == list(range(1, len(metrics) + 1))
    assert metrics.seconds[len(kept) - 1] == kept.seconds.iloc[-1]
    assert metrics.seconds.iloc[-2] - 0.001 < wanted < metrics.seconds.iloc[-1] + 0.001
