"""The control panel and the tour without a browser: what their controls do to a run."""

import shutil
import signal
import threading
import time
from pathlib import Path

import psutil
import pytest
from conftest import SMALL

from sebulba_nb.core.basics import InputError
from sebulba_nb.extensions.additions import own_scope
from sebulba_nb.lab.lessons import begin_tour, lesson, tour_run
from sebulba_nb.lab.panel import Panel
from sebulba_nb.runs.extend import add_reward
from sebulba_nb.runs.history import History
from sebulba_nb.runs.plugins import load_preset
from sebulba_nb.runs.remote import Remote
from sebulba_nb.runs.training import train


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
    assert "rewards.win" in panel.tuner.effect.value and "<b>" not in panel.tuner.effect.value
    assert panel.tuner.dials["rewards.win"].state == "refused"
    assert panel.tuner.dials["rewards.win"].children[1].value == "500" and path.read_bytes() == before

    enter(panel, "rewards.win", "750")
    assert "# mine\n[Rewards]\nWIN = 750.0" in path.read_text() and "Refused" not in panel.tuner.effect.value


def test_a_preset_is_staged_then_applied_and_saved(run):
    panel = Panel(run)
    tuner, before = panel.tuner, panel.remote.settings()
    tuner.presets.menu.value = "classic"
    tuner.load_preset()
    assert panel.remote.settings() == before and tuner.wanted.network.name == "moe"

    tuner.apply.click()
    now = panel.remote.settings()
    assert (now.rewards.win, now.network.name, now.curriculum.stage) == (10000, "mlp", "league")
    assert tuner.dials["move_to"].state == "in effect" and tuner.dials["curriculum.stage"].state == "staged"

    for name, said in (("mine", "Saved"), ("mine", "there already"), ("../mine", "a name has")):
        tuner.presets.name.value = name
        tuner.save_preset()
        assert said in tuner.message.value
    assert load_preset("presets/mine.toml") == tuner.wanted


def test_a_preset_is_not_staged_without_its_plug_ins(run):
    Path("presets").mkdir()
    Path("presets/kl.toml").write_text('plugins = ["kl.py"]\nlearning.epochs = 2\n')
    tuner = Panel(run).tuner
    tuner.presets.menu.value = str(Path("presets/kl.toml"))
    tuner.load_preset()
    assert "names plug-ins" in tuner.message.value and not tuner.staged


def test_a_run_can_be_sent_back_to_the_stage_that_it_began_in(run):
    easy = {"curriculum.stage": "nursery", "curriculum.nursery_consistency": 0, "learning.races": 16}
    train("runs/young", iterations=5, settings=easy)
    panel = Panel("runs/young")
    assert panel.tuner.dials["move_to"].children[0].value == panel.tuner.wanted.curriculum.stage == "solo"
    enter(panel, "move_to", "nursery")
    assert Panel("runs/young").tuner.dials["move_to"].state == "waiting"
    train("runs/young", iterations=1)
    panel.refresh()
    assert History("runs/young").metrics.stage.iloc[-1] == "nursery"
    assert panel.tuner.dials["move_to"].state == "in effect"


def test_states_come_from_the_folder_and_errors_go_when_mended(run):
    train("runs/other", iterations=0, settings={"learning.races": 16})
    panel, path = Panel(run), run / "settings.toml"
    win, seed = (panel.tuner.dials[key] for key in ("rewards.win", "run.seed"))
    enter(panel, "rewards.win", "750")
    enter(panel, "run.seed", "7")
    panel.runs.value = Path("runs/other")
    assert (win.state, seed.state) == ("in effect", "in effect")
    panel.runs.value = run
    assert (win.state, seed.state) == ("waiting", "staged")
    enter(panel, "rewards.win", "500")
    enter(panel, "league.latest", "0.5")
    assert win.state == "in effect" and "league.latest (does nothing here" in panel.tuner.effect.value

    good = path.read_text()
    for bad, said in (("[oops", "cannot be read"), ("[oops]\nx = 1", "no setting")):
        path.write_text(good + bad)
        panel.refresh()
        assert said in panel.tuner.effect.value
    path.write_text(good)
    panel.refresh()
    assert "sb-bad" not in panel.tuner.effect.value + panel.fault.value + panel.message.value


def test_a_value_that_the_trainer_refuses_is_shown_so_and_holds_up_nothing(tmp_path, monkeypatch):
    run = train(tmp_path, iterations=4, settings=SMALL | {"network.width": 192})
    monkeypatch.setattr("sebulba_nb.runs.checks.usable_memory", lambda: 400 * 2**20)
    panel, states = Panel(run), []
    size, win = (panel.tuner.dials[key] for key in ("league.size", "rewards.win"))
    enter(panel, "league.size", "1000")
    assert size.state == "refused" and panel.remote.settings().league.size == 100

    def watch(table, row):
        if table == "metrics":
            panel.refresh()
            enter(panel, *{5: ("league.size", "1000")}.get(row["iteration"], ("rewards.win", "750")))
            states.append((size.state, win.state))

    train(run, iterations=3, watch=watch)
    assert states == [("waiting", "in effect"), ("refused", "waiting"), ("refused", "in effect")]
    panel.buttons["Start"].click()
    assert "lower league.size" in size.reason and "lower league.size" in panel.message.value
    assert panel.remote.status().state == "halted"
    panel.tuner.discard.click()
    assert size.state == "in effect" and panel.remote.settings().league.size == 100


def test_a_launch_is_whole_at_once_or_leaves_no_trace(run):
    panel = Panel(run)
    panel.tuner.presets.menu.value = "classic"
    panel.tuner.load_preset()
    enter(panel, "run.max_thrust", 100)
    shown = panel.tuner.wanted
    panel.launcher.name.value, panel.launcher.source.value = "heir", "run"
    panel.launcher.go.click()
    assert (
        "cannot become" in panel.message.value
        and panel.tuner.wanted == shown
        and not Path("runs/heir").exists()
    )

    panel.launcher.source.value = "scratch"
    panel.launcher.go.click()
    enter(panel, "rewards.win", "750")
    assert panel.tuner.dials["rewards.win"].state == "waiting"
    panel.buttons["Halt"].click()
    heir = panel.remote.folder.load()
    assert heir.settings == shown and heir.facts["progress"]["stage"] == "nursery"
    assert (shown.run.population, shown.run.max_thrust, panel.remote.status().state) == (8, 100, "halted")


@pytest.mark.slow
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


@pytest.mark.slow
def test_a_trainer_that_fails_is_shown_with_its_error(run):
    def fail(table, row):
        raise RuntimeError("<b>sand</b> in the engine")

    with pytest.raises(RuntimeError):
        train(run, watch=fail)
    panel = Panel(run)
    assert "sb-dead" in panel.status.value and "&lt;b&gt;sand&lt;/b&gt; in the engine" in panel.status.value

    with pytest.raises(InputError, match="minutes must be"):
        panel.remote.start(minutes=-1)
    panel.remote.start()
    (run / "settings.toml").write_text("[oops")
    until(lambda: "cannot be read" in panel.status.value, panel)
    assert panel.remote.status().state == "dead"


def test_export_leaves_the_kernel_free_and_the_users_file_alone(run):
    Path("submission.py").write_text("# mine")
    panel = Panel(run)
    panel.buttons["Export"].click()
    until(lambda: not panel.buttons["Export"].disabled, panel)
    assert all(words in panel.exporter.summary.value for words in ("kept as submission-1.py", "deep search"))
    assert "Gold and Legend" in Path("submission.py").read_text("utf-8")
    assert (
        "run_bot" in Path("submission.py").read_text("utf-8")
        and Path("submission-1.py").read_text() == "# mine"
    )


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


def test_a_lesson_that_has_nothing_to_train_still_refuses_another_league(tmp_path):
    lesson(tmp_path, "solo", 1e-6)
    with pytest.raises(InputError, match="max_thrust is fixed at 'both'"):
        lesson(tmp_path, "nursery", 1, {"run.max_thrust": 200})


def test_the_tour_is_for_both_leagues_unless_it_is_told_or_has_begun_otherwise(run):
    Path("runs/asked").mkdir()
    Path("runs/asked/settings.toml").write_text("run.max_thrust = 200")
    for name, settings, max_thrust in (
        ("runs/new", {}, "both"),
        ("runs/told", {"RUN.MAX_THRUST": 200}, 200),
        ("runs/asked", {}, 200),
        ("runs/told", {}, 200),
    ):
        begin_tour(name, settings)
        assert History(tour_run()).settings.run.max_thrust == max_thrust


def test_a_wiped_run_starts_again_as_it_was_with_its_own_code(run):
    def tidy(race, index):
        return 1.0

    with own_scope():
        train("runs/own", iterations=0, settings=add_reward(tidy, "tidy") | {"run.max_thrust": 100})
    before = History("runs/own").settings
    panel = Panel("runs/own")
    panel.buttons["Delete this run for good"].click()
    assert not Path("runs/own").exists() and panel.tuner.wanted == before


def test_the_panel_refuses_a_meadow(tmp_path):
    train(tmp_path, iterations=0, world="meadow")
    with pytest.raises(InputError, match="is a run of the meadow"):
        Panel(tmp_path)
