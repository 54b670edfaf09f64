"""The workbench in real JupyterLab, and a saved race, in headless Chromium and Firefox."""

import json
import re
import shlex
import shutil
import subprocess
import sys
from dataclasses import replace

import nbformat
import pytest
import websocket
from browsing import PATIENCE, plays, read_when_written, run_all, until
from playwright.sync_api import expect
from test_arena import bot

from sebulba_nb.lab.playback import Playback
from sebulba_nb.matches.arena import run_arena
from sebulba_nb.matches.entrants import Scripted
from sebulba_nb.matches.recordings import champion, record
from sebulba_nb.runs.plugins import load_preset
from sebulba_nb.runs.remote import Remote

pytestmark = pytest.mark.slow

SMALL = "run.population = 4\nlearning.races = 16\nevolution.iterations = 4\nevolution.trial_races = 8\n"
SMALL += "run.members = 1\nnetwork.width = 32\n"


def test_the_panel_from_start_to_restart(lab, page):
    remote = Remote(lab.folder / "runs" / "first")
    remote.folder.path.mkdir(parents=True)
    remote.folder.settings.write_text(SMALL)
    lab.open(page, "2_panel.ipynb")
    run_all(page)
    panel, state = page.locator(".sb-panel"), page.locator(".sb-state:visible")
    panel.scroll_into_view_if_needed()
    expect(state).to_have_text("new")
    panel.get_by_role("button", name="Start", exact=True).click()
    expect(state).to_have_text("training")
    remote._process().nice(10)  # it trains without end, and would take a core from the browser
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
    trainer.suspend()  # it need only stay alive, and would take a core from the other tests
    try:
        page.evaluate("jupyterapp.commands.execute('notebook:clear-all-cell-outputs')")
        page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
        run_all(page)
        panel.scroll_into_view_if_needed()
        expect(state).to_have_text("training")
        expect(rate.locator("input")).to_have_value("1e-06")
        assert remote._process() == trainer
    finally:
        trainer.resume()

    panel.get_by_role("button", name="Halt").click()
    expect(state).to_have_text("halted")
    assert remote.history.events.detail.iloc[-1] == "halted" and not remote.folder.is_training()

    panel.get_by_role("tab", name="Pareto").click()
    front = panel.locator(".sb-pareto")
    front.locator(".scatterlayer .point").first.click(force=True)
    for words in ("Ancestry", "scores", "learning rate", "runner progress", "Map 7"):
        expect(front).to_contain_text(words)
    expect(front.locator(".sb-caption")).to_contain_text(f"of generation {remote.folder.generations()[-1]}")
    plays(front.locator(".sb-player"))


def test_a_run_launched_from_a_preset_is_what_the_dials_showed(lab, page):
    (lab.folder / "presets").mkdir()
    mine = "curriculum.stage = 'nursery'\ncurriculum.automatic = false\nrun.max_thrust = 100\nrewards.win = 900\n"
    (lab.folder / "presets" / "gold.toml").write_text(SMALL + mine)
    lab.open(
        page, lab.write("launch.ipynb", "from sebulba_nb.lab.panel import Panel\nPanel('launched/none')").name
    )
    page.emulate_media(reduced_motion="reduce")
    run_all(page)
    panel, state = page.locator(".sb-panel"), page.locator(".sb-state:visible")
    panel.get_by_role("tab", name="Presets").click()
    panel.locator("select:visible", has_text="classic").select_option("presets/gold.toml")
    panel.get_by_role("button", name="Load").click()
    panel.get_by_role("tab", name="New run").click()
    expect(panel.locator(".sb-run-max_thrust")).to_have_class(re.compile("sb-staged"))
    expect(panel.get_by_label("begin in")).to_have_value("nursery")
    panel.get_by_placeholder("name of the new run").fill("gold")
    panel.get_by_role("button", name="Launch").click()
    expect(state).to_have_text("training")
    remote = Remote(lab.folder / "launched" / "gold")
    remote._process().nice(10)
    expect(panel.locator(".sb-staged")).to_have_count(0)

    panel.get_by_role("tab", name="General").click()
    panel.locator(".sb-move_to select").select_option("solo")
    expect(panel.locator(".sb-stages b")).to_have_text("solo")
    until(lambda: "solo" in remote.history.metrics.stage.tolist())
    panel.get_by_role("button", name="Halt").click()
    expect(state).to_have_text("halted")
    assert remote.folder.load().settings == load_preset(str(lab.folder / "presets" / "gold.toml"))
    assert remote.history.metrics.stage[0] == "nursery"


CELLS = {
    "setup": """
from sebulba_nb import plots
from sebulba_nb.lab.explorers import Match, ParetoExplorer
from sebulba_nb.lab.reward_lab import RewardLab
from sebulba_nb.lab.exporter import Exporter
from sebulba_nb.lab.playback import Playback
from sebulba_nb.matches.entrants import Scripted
from sebulba_nb.matches.recordings import agent_from, record
from sebulba_nb.runs.training import train

RUN = "records/<b>mine"
small = {"run.population": 2, "learning.races": 16, "evolution.iterations": 2, "evolution.trial_races": 8}
small |= {"run.members": 1, "network.width": 32}
train(RUN, iterations=4, settings=small | {"curriculum.stage": "league", "run.max_thrust": 100})
race = record(agent_from(RUN), Scripted(), seed=7)""",
    "first": "first = Playback(race, 'orbit')\nfirst",
    "late": "late = Playback(None)\ndisplay(late)\nlate.show(race)",
    "match": "Match(RUN)",
    "figure": "plots.curves(RUN)",
    "pareto": "ParetoExplorer(RUN)",
    "rewards": "RewardLab(race)",
    "export": "Exporter(RUN, 'my bot.py', search=False)",
}
# However fast this machine is, no widget loads within anywidget's deadline.
NO_TIME_TO_LOAD = """{
    const timeout = AbortSignal.timeout.bind(AbortSignal);
    AbortSignal.timeout = (ms) => timeout(ms === 2000 ? 0 : ms);
}"""
OPEN_WITH_NO_KERNEL = """async (path) => {
    jupyterapp.shell.currentWidget.dispose();
    const kernelPreference = { shouldStart: false, shouldReuse: false };
    await (await jupyterapp.commands.execute("docmanager:open", { path, kernelPreference })).context.ready;
}"""


def output_of(page, name):
    cell = page.locator(".jp-Notebook .jp-CodeCell").nth(list(CELLS).index(name))
    cell.scroll_into_view_if_needed()
    return cell.locator(".jp-OutputArea")


def shows_everything_live(page):
    for name in ("first", "late", "match"):
        expect(output_of(page, name).locator(".sb-gauge")).to_contain_text("Turn")
    for name in ("figure", "pareto", "rewards"):
        expect(output_of(page, name).locator(".scatterlayer .trace").first).to_be_attached()
    expect(output_of(page, "export").get_by_role("button", name="Copy")).to_be_visible()
    expect(page.locator(".sb-still:visible")).to_have_count(0)


def hands_over_a_bot_that_races(page, folder):
    exporter = output_of(page, "export").locator(".sb-exporter")
    for words in ("of the run '<b>mine'", "Gold league", 'tick "Add the search"'):
        expect(exporter).to_contain_text(words)
    exporter.get_by_label("Add the search").check()
    expect(exporter).to_contain_text("with the deep search")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    exporter.get_by_role("button", name="Copy").click()
    expect(exporter.get_by_role("status")).to_have_text("Copied")
    copied = page.evaluate("navigator.clipboard.readText()")
    with page.expect_download() as download:
        exporter.get_by_role("button", name="Download").click()
    assert download.value.suggested_filename == "my bot.py"
    assert copied == download.value.path().read_text("utf-8") == (folder / "my bot.py").read_text("utf-8")
    assert "Search: deep" in copied and len(copied) <= 100_000
    return copied


def shows_the_record(page):
    for name in ("first", "late", "match", "pareto", "rewards"):
        picture = output_of(page, name).locator(".sb-still img").first
        expect(picture).to_be_visible()
        assert picture.evaluate("image => image.decode().then(() => image.naturalWidth)") > 200
    for name in ("first", "late", "match"):
        expect(output_of(page, name)).to_contain_text(re.compile(r"(wins|Drawn).* after \d+ turns"))
    expect(output_of(page, "match")).to_contain_text("against Champion")
    expect(output_of(page, "figure").locator("img, .main-svg").locator("visible=true").first).to_be_visible()
    expect(output_of(page, "export")).to_contain_text("with the deep search")
    assert not re.search("model not found|Loading widget|Error", page.locator(".jp-Notebook").inner_text())


def test_a_notebook_run_in_a_busy_browser_is_whole_and_is_a_record(lab, page, tmp_path):
    path = lab.write("record.ipynb", *CELLS.values())
    page.goto("about:blank")  # so that JupyterLab loads afresh, after this script
    page.add_init_script(NO_TIME_TO_LOAD)
    page.emulate_media(reduced_motion="reduce")  # the players wait to be asked, and leave us the processor
    lab.open(page, path.name)
    processor = page.context.new_cdp_session(page)
    processor.send("Emulation.setCPUThrottlingRate", {"rate": 2})
    run_all(page)
    shows_everything_live(page)
    processor.send("Emulation.setCPUThrottlingRate", {"rate": 1})

    match = output_of(page, "match")
    match.get_by_label("Blue").first.select_option("champion")
    match.get_by_role("button", name="Race").click()
    expect(match.locator(".sb-caption")).to_contain_text("Champion")
    expect(match.locator(".sb-still")).to_contain_text("Champion")

    first = output_of(page, "first")
    first.locator("canvas").click()
    page.keyboard.press("ArrowRight")
    expect(first.locator(".sb-gauge")).to_contain_text("Turn 1 of")
    first.get_by_label("view").select_option("chase")
    (tmp_path / "pasted.py").write_text(hands_over_a_bot_that_races(page, lab.folder), encoding="utf-8")
    expect(output_of(page, "export").locator(".sb-still")).to_contain_text("with the deep search")
    kernel = "jupyterapp.shell.currentWidget.sessionContext.session.kernel"
    page.evaluate(f"code => {kernel}.requestExecute({{ code }}).done", "first.save('first.html')")
    assert 'view: "chase"' in (lab.folder / "first.html").read_text("utf-8")

    page.evaluate("jupyterapp.shell.currentWidget.context.save()")
    assert path.stat().st_size < 500_000
    page.goto("about:blank")
    lab.restart()
    lab.open(page, path.name)
    expect(page.get_by_text("model not found").first).to_be_attached()  # so it is trusted, and has looked
    shows_the_record(page)

    notebook = nbformat.read(path, as_version=4)
    for name, trusted in (("copy.ipynb", True), ("theirs.ipynb", False)):
        notebook.metadata |= {} if trusted else {"author": "somebody else"}  # which voids its signature
        nbformat.write(notebook, lab.folder / name)
        page.evaluate(OPEN_WITH_NO_KERNEL, name)
        shows_the_record(page)
        assert bool(page.locator(".jp-RenderedHTML style").count()) == trusted
        assert page.evaluate("jupyterapp.shell.currentWidget.sessionContext.hasNoKernel")

    page.goto("about:blank")  # the arena's clock needs the processor
    pasted = shlex.join([sys.executable, str(tmp_path / "pasted.py")])
    races = (run_arena(pasted, bot(), games=1, max_thrust=100).as_dict() for _ in range(5))
    # Other work can make any one race late.
    assert any(race["endings"].get("forfeit", 0) == 0 for race in races)


def test_a_saved_race_plays_offline_in_every_view(page, tmp_path):
    name = "</script><i>Watto</i>"
    recording = replace(record(champion(), seed=3), names=(name, "b"))
    page.context.set_offline(True)
    page.goto(Playback(recording).save(tmp_path / "a race.html").as_uri())
    expect(page.locator(".sb-caption span").first).to_have_text(name)
    expect(page.locator(".sb-timeline .legend")).to_contain_text("runner progress")
    plays(page.locator(".sb-player"))

    page.get_by_label("turn").evaluate("slider => { slider.value = 40.5; slider.oninput(); }")
    expect(page.locator(".sb-gauge")).to_contain_text("Turn 40 of")
    halfway = recording.pods.x.xs(0, level="pod").loc[40:41].mean()
    page.wait_for_function(
        "x => document.querySelector('.sb-overhead').data.some(trace => trace.x.includes(x))", arg=halfway
    )

    page.get_by_label("turn").press("ArrowRight")
    expect(page.locator(".sb-gauge")).to_contain_text("Turn 41 of")
    page.get_by_label("turn").press("Shift+ArrowLeft")
    expect(page.locator(".sb-gauge")).to_contain_text("Turn 31 of")

    pictures = set()
    for view, skin in (("orbit", "podracer"), ("chase", "podracer"), ("chase", "dart")):
        page.get_by_label("view").select_option(view)
        page.get_by_label("skin").select_option(skin)
        page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
        pictures.add(page.locator("canvas").evaluate("canvas => canvas.toDataURL()"))
    assert len(pictures) == 3
    page.get_by_label("Full screen").click()
    page.wait_for_function("document.fullscreenElement")


def test_a_saved_race_shows_its_still_where_no_script_runs(page, tmp_path):
    recording = record(Scripted(), seed=3)
    page.context.new_cdp_session(page).send("Emulation.setScriptExecutionDisabled", {"value": True})
    page.goto(Playback(recording).save(tmp_path / "race.html").as_uri())
    expect(page.get_by_role("img")).to_be_visible()
    expect(page.get_by_role("main")).to_contain_text(recording.result)


def test_a_pod_that_strays_is_marked_at_the_edge(page, tmp_path):
    recording = record(Scripted(), seed=3)
    recording.pods.loc[(slice(None), 3), "x"] = 90_000
    page.emulate_media(reduced_motion="reduce")
    page.goto(Playback(recording).save(tmp_path / "race.html").as_uri())
    page.wait_for_function("""() => {
        const { data, layout } = document.querySelector(".sb-overhead");
        const edge = layout?.xaxis.range[1];
        const blue = data?.find(({ fillcolor }) => fillcolor?.includes("56,150,255"));
        return blue?.x.some((x) => x < edge && x > 0.97 * edge);
    }""")
    page.get_by_label("view").select_option("orbit")
    page.wait_for_function("""() => {
        const canvas = document.querySelector("canvas");
        const { data } = canvas.getContext("2d").getImageData(canvas.width - 30, 0, 30, canvas.height);
        return data.some((_, k) => k % 4 === 0 && data.slice(k, k + 3).join() === "56,150,255");
    }""")


@pytest.fixture
def firefox(tmp_path):
    """Opens a page, and gives the function that evaluates a script in it. Playwright drives only its own Firefox."""
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if program is None:
        pytest.skip("there is no Firefox on PATH")
    profile, errors = tmp_path / "profile", []
    profile.mkdir()
    command = [program, "--headless", "--offline", "--profile", profile, "--remote-debugging-port", "0"]
    browser = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)

    def ask(method, **params):
        """One command of WebDriver BiDi."""
        socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        while (heard := json.loads(socket.recv()))["type"] == "event":
            errors.extend([heard["params"]["text"]] * (heard["params"]["level"] == "error"))
        assert heard["type"] == "success" and "exceptionDetails" not in heard["result"], heard
        return heard["result"]

    def visit(url):
        target = {"context": ask("browsingContext.create", type="tab")["context"]}
        ask("browsingContext.navigate", url=url, wait="complete", **target)

        def evaluate(script):
            return ask("script.evaluate", expression=script, target=target, awaitPromise=True)["result"].get(
                "value"
            )

        return evaluate

    try:
        port = read_when_written(profile, "WebDriverBiDiServer.json")["ws_port"]
        socket = websocket.create_connection(f"ws://127.0.0.1:{port}/session", PATIENCE, suppress_origin=True)
        ask("session.new", capabilities={})
        ask("session.subscribe", events=["log.entryAdded"])
        yield visit
        socket.close()
    finally:
        browser.terminate()
        browser.wait(PATIENCE)
    assert errors == []


def test_a_saved_race_plays_in_firefox(firefox, tmp_path):
    evaluate = firefox(Playback(record(champion(), seed=3)).save(tmp_path / "race.html").as_uri())
    until(lambda: evaluate("/Turn [1-9]/.test(document.querySelector('.sb-gauge')?.textContent)"))
    until(
        lambda: evaluate(
            "document.querySelector('.sb-timeline .legend')?.textContent.includes('runner progress')"
        )
    )
    until(lambda: evaluate("document.querySelectorAll('.sb-overhead .scatterlayer .trace').length > 5"))

    evaluate("Object.assign(document.querySelector('.sb-controls input'), { value: 40 }).oninput()")
    pictures = set()
    for view in ("orbit", "chase"):
        evaluate(f"Object.assign(document.querySelector('[title=view]'), {{ value: '{view}' }}).onchange()")
        evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
        pictures.add(evaluate("document.querySelector('canvas').toDataURL()"))
    assert len(pictures) == 2 and min(map(len, pictures)) > 10_000
    assert evaluate("document.querySelector('.sb-gauge').textContent").startswith("Turn 40 of")
