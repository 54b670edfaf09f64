"""Real JupyterLab, started by `sebulba lab`, and a saved race, in headless Chromium."""

import json
import os
import re
import shutil
import subprocess
import time
from dataclasses import replace
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from sebulba_nb.playback import Playback
from sebulba_nb.recordings import champion, record
from sebulba_nb.remote import Remote

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="there is no Chromium on PATH")
PATIENCE = 180  # seconds: the first trainer on a machine compiles the simulator
SMALL = "run.population = 4\nlearning.races = 16\nevolution.iterations = 4\nevolution.trial_races = 8\n"


@pytest.fixture
def page():
    """A page which fails its test if it logs an error or asks any other machine for anything."""
    faults = []

    def note_request(request):
        address = urlsplit(request.url)
        if address.scheme not in ("file", "blob", "data") and address.hostname != "127.0.0.1":
            faults.append(request.url)

    with sync_playwright() as playwright:
        offline = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-gpu", offline])
        page = browser.new_page(viewport={"width": 1400, "height": 1500})
        page.set_default_timeout(PATIENCE * 1000)
        expect.set_options(timeout=PATIENCE * 1000)
        page.on("request", note_request)
        page.on("websocket", note_request)
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", lambda message: faults.append(message.text) if message.type == "error" else None)
        yield page
        browser.close()
    # On a busy machine anywidget says this of any widget that takes two seconds to load, and then loads it.
    assert [fault for fault in faults if "[anywidget] Failed to initialize model." not in fault] == []


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.2)
    return found


@pytest.fixture
def lab(tmp_path, start_sebulba):
    """The address of the panel's notebook, and the run that it opens."""
    home, run = tmp_path / "jupyter", tmp_path / "my lab" / "runs" / "first"
    home.mkdir()
    run.mkdir(parents=True)
    (run / "settings.toml").write_text(SMALL)
    (home / "jupyter_lab_config.json").write_text(json.dumps({"LabApp": {"expose_app_in_browser": True}}))
    environment = os.environ | dict.fromkeys(["JUPYTER_CONFIG_DIR", "JUPYTER_RUNTIME_DIR"], str(home))
    environment |= {"OMP_NUM_THREADS": "1"}  # the browser needs a core too
    server = start_sebulba(
        "lab", run.parents[1], "--port", 0, "--no-browser", env=environment, stdout=subprocess.DEVNULL
    )
    found = json.loads(until(lambda: "".join(file.read_text() for file in home.glob("jpserver-*.json"))))
    yield f"http://127.0.0.1:{found['port']}/lab/tree/2_panel.ipynb?token={found['token']}", Remote(run)
    if trainer := Remote(run)._process():
        trainer.kill()
    server.terminate()
    server.wait(PATIENCE)


def run_notebook(page):
    page.wait_for_function(
        "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status == 'idle'"
    )
    page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")
    page.locator(".sb-panel").scroll_into_view_if_needed()


def plays(player):
    gauge = player.locator(".sb-gauge")
    player.scroll_into_view_if_needed()
    expect(gauge).to_contain_text("Turn")
    expect(gauge).not_to_have_text(gauge.inner_text())


def test_the_panel_from_start_to_restart(lab, page):
    address, remote = lab
    page.goto(address)
    run_notebook(page)
    panel, state = page.locator(".sb-panel"), page.locator(".sb-state")
    expect(state).to_have_text("new")
    panel.get_by_role("button", name="Start", exact=True).click()
    expect(state).to_have_text("training")
    plays(panel.locator(".sb-player").first)
    panel.get_by_role("button", name="Pause").click()  # drawing without a GPU would starve the rest

    rate = panel.locator(".sb-learning-learning_rate")
    rate.locator(".noUi-base").click(position={"x": 1, "y": 2})
    expect(panel.locator(".sb-effect")).to_contain_text(
        re.compile(r"learning_rate: .* → 1e-06 took effect at iteration")
    )
    expect(rate).to_have_class(re.compile("sb-applied"))
    until(lambda: remote.history.metrics.learning_rate.iloc[-1] < 5e-6)  # the optimiser's own, after mutation
    expect(panel.locator(".sb-chart .legend")).to_contain_text("setting changed")

    until(remote.folder.generations)
    trainer = remote._process()
    page.evaluate("jupyterapp.commands.execute('notebook:clear-all-cell-outputs')")
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    run_notebook(page)
    expect(state).to_have_text("training")
    expect(rate.locator("input")).to_have_value("1e-06")
    assert remote._process() == trainer

    panel.get_by_role("button", name="Halt").click()
    expect(state).to_have_text("halted")
    assert remote.history.events.detail.iloc[-1] == "halted" and not remote.folder.is_training()

    panel.get_by_role("tab", name="Pareto").click()
    front = panel.locator(".sb-pareto")
    front.locator(".scatterlayer .point").first.click(force=True)
    for words in ("Ancestry", "learning rate", "runner progress"):
        expect(front).to_contain_text(words)
    expect(front.locator(".sb-caption")).to_contain_text(f"of generation {remote.folder.generations()[-1]}")
    plays(front.locator(".sb-player"))


def test_a_saved_race_plays_offline_in_every_view(page, tmp_path):
    name = "</script><i>Watto</i>"
    recording = replace(record(champion(), seed=3), names=(name, "b"))
    page.context.set_offline(True)
    page.goto(Playback(recording).save(tmp_path / "a race.html").as_uri())
    expect(page.locator(".sb-caption span").first).to_have_text(name)
    expect(page.locator(".sb-timeline .legend")).to_contain_text("runner_progress")
    plays(page.locator(".sb-player"))

    page.get_by_label("turn").evaluate("slider => { slider.value = 40.5; slider.oninput(); }")
    expect(page.locator(".sb-gauge")).to_contain_text("Turn 40 of")
    halfway = recording.pods.x.xs(0, level="pod").loc[40:41].mean()
    page.wait_for_function(
        "x => document.querySelector('.sb-overhead').data.some(trace => trace.x.includes(x))", arg=halfway
    )

    pictures = set()
    for view, skin in (("orbit", "podracer"), ("chase", "podracer"), ("chase", "dart")):
        page.get_by_label("view").select_option(view)
        page.get_by_label("skin").select_option(skin)
        page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
        pictures.add(page.locator("canvas").evaluate("canvas => canvas.toDataURL()"))
    assert len(pictures) == 3
    page.get_by_label("Full screen").click()
    page.wait_for_function("document.fullscreenElement")
