"""The lab's widgets in real JupyterLab: that they do what they show, and can be read."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest
from browsing import BRIEF_VALUE, plays, run_all, until
from playwright.sync_api import expect
from test_browser import OPEN_WITH_NO_KERNEL
from test_player_files import TIMEOUT, answer, ending_with
from test_site import race_of

import sebulba_nb as sb
from sebulba_nb.cli.lab_commands import _for_jupyter
from sebulba_nb.runs.folder import RunFolder
from sebulba_nb.runs.styles import Styles

pytestmark = pytest.mark.slow

RACES = Path(__file__).parent / "data" / "computed.jsonl.gz"

# Notes the text of everything that shows a spinner, however briefly.
NOTE_SPINNERS = """() => {
    window.spun = new Set();
    new MutationObserver((changes) => changes.forEach(({ target }) => {
        if (getComputedStyle(target, "::before").animationName !== "none") spun.add(target.textContent);
    })).observe(document.body, { subtree: true, attributeFilter: ["class"] });
}"""
CUT_OFF = """(box) => [...box.querySelectorAll(".widget-label, .sb-caption span, .widget-vbox, .annotation")]
    .filter((each) => each.checkVisibility())
    .filter((each) => {
        const [own, chart] = [each, each.closest(".sb-chart")].map((one) => one?.getBoundingClientRect());
        if (chart) return own.right > chart.right + 1 || own.bottom > chart.bottom + 1;
        const spills = each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 1;
        return spills && getComputedStyle(each).overflow !== "visible";
    })
    .map((each) => each.textContent.slice(0, 60))"""
ICONS = """(box) => [box, ...box.querySelectorAll(".jupyter-widgets")]
    .filter((each) => getComputedStyle(each, "::before").content !== "none").length"""


def run_cells(lab, page, name, *cells):
    page.emulate_media(reduced_motion="reduce")  # the players wait to be asked, and leave us the processor
    lab.open(page, lab.write(name, *(f"import sebulba_nb as sb\n{cell}" for cell in cells)).name)
    run_all(page)


def enter(box, key, value):
    field = box.locator(f".sb-{key.replace('.', '-')} input")
    field.fill(str(value))
    field.press("Enter")


def test_the_panel_keeps_what_was_chosen_and_can_be_read(lab, page):
    small = {"run.members": 4, "learning.races": 16, "evolution.iterations": 1, "evolution.trial_races": 8}
    run = sb.train(lab.folder / "chosen" / "gold", iterations=3, settings=small | {"run.max_thrust": 100})
    page.set_viewport_size({"width": 1366, "height": 1500})
    run_cells(lab, page, "chosen.ipynb", "sb.Panel('chosen/gold')")
    panel = page.locator(".sb-panel")
    status = panel.locator(".sb-status")
    expect(status).to_contain_text("Gold")
    expect(status).to_contain_text("rated 2 generations ago")

    panel.get_by_role("tab", name="Pareto").click()
    expect(panel.locator(".sb-pareto .annotation")).to_contain_text("Bars are 95%")
    for tab, label in (
        ("Objectives", "finishing a lap"),
        ("Learning", "passes over a rollout"),
        ("New run", "CodinGame league"),
    ):
        panel.get_by_role("tab", name=tab).click()
        expect(panel.locator(".sb-dial .widget-label:visible", has_text=label)).to_be_visible()
        assert panel.evaluate(CUT_OFF) == []

    source = panel.locator("select", has_text="from scratch")
    source.select_option("from generation 2")
    run.folder.snapshot(3).unlink()
    expect(source).not_to_contain_text("from generation 3")
    expect(source).to_have_value("from generation 2")
    run.folder.snapshot(2).unlink()
    expect(source).to_have_value("from generation 2 (no longer kept)")
    panel.get_by_placeholder("name of the new run").fill("heir")
    panel.get_by_role("button", name="Launch").click()
    expect(panel.locator(".sb-message")).to_contain_text("has no snapshot of generation 2")
    assert not (lab.folder / "chosen" / "heir").exists()

    panel.get_by_role("button", name="Wipe").click()
    panel.get_by_role("button", name="Delete this run for good").click()
    expect(panel.locator(".sb-state")).to_have_text("new")
    expect(status).to_contain_text("Gold")
    expect(panel.locator(".sb-run-max_thrust select")).to_have_value(re.compile("Gold"))
    expect(source).to_have_value("from scratch")

    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    expect(panel).to_have_class(re.compile("disconnected"))
    assert panel.evaluate(ICONS) == 0
    assert "Run the cell again" in panel.evaluate("box => getComputedStyle(box, '::after').content")


def test_a_slider_reaches_every_member_and_a_trainer_killed_at_once_is_dead(lab, page, start_sebulba):
    run = sb.train(lab.folder / "killed" / "run", iterations=1, settings={"learning.races": 16})
    assert (Styles(run.folder).members.blocker_hit == 0).sum() > 4
    run_cells(lab, page, "killed.ipynb", "sb.Panel('killed/run')")
    panel = page.locator(".sb-panel")
    panel.get_by_role("tab", name="Combat").click()
    enter(panel, "rewards.blocker_hit", 5)
    until(lambda: sb.Remote(run).settings().rewards.blocker_hit == 5)
    long_iterations = {"learning.epochs": 32, "learning.minibatch": 8}
    sb.train(run, iterations=0, settings=long_iterations)
    assert Styles(run.folder).members.blocker_hit.min() == pytest.approx(5, rel=1e-5)

    logged = len(run.events)
    trainer = start_sebulba("train", "--run", run.folder.path, "--threads", 1)
    until(lambda: len(run.events) > logged)
    trainer.kill()
    trainer.wait()
    expect(panel.locator(".sb-state")).to_have_text("dead")
    assert len(run.metrics) == 1


def test_the_style_lab_judges_keeps_and_exports_the_style_on_its_sliders(lab, page):
    run = sb.train(lab.folder / "styled", iterations=40)  # an untrained network ignores its genes
    run_cells(lab, page, "style.ipynb", BRIEF_VALUE + "sb.StyleLab('styled')")
    style = page.locator(".sb-style-lab")
    expect(style).to_contain_text("wins 50% of 400 races against the best member (95% interval: 45% to 55%)")
    before = style.locator("table").inner_text()
    page.evaluate(NOTE_SPINNERS)
    enter(style, "rewards.runner_collision", 5000)
    expect(style).to_contain_text("so it is guessing")
    until(lambda: style.locator("table").inner_text() != before)

    def kept():
        weights = Styles(RunFolder(run.folder.path)).members.runner_collision
        return {round(weight): agent for agent, weight in weights[weights > 1000].items()}, (
            weights > 1000
        ).sum()

    style.get_by_role("button", name="Keep and export").dblclick()
    expect(style.get_by_role("button", name="Copy")).to_be_visible()
    assert "Keep and export" in page.evaluate("[...spun]")

    enter(style, "rewards.runner_collision", 2000)
    expect(style).to_contain_text("The sliders have moved since the last export")
    expect(style.get_by_role("button", name="Copy")).to_be_hidden()
    assert kept()[1] == 1
    style.get_by_role("button", name="Export again").click()
    expect(style.get_by_role("button", name="Copy")).to_be_visible()
    agents, count = kept()
    assert agents.keys() == {5000, 2000} and count == 2 == sum(run.events.event == "style")
    assert f"agent {agents[2000]} " in (lab.folder / "submission.py").read_text("utf-8")[:500]


def test_an_added_term_is_paid_in_full_and_a_refusal_is_one_line(lab, page):
    rent = """def rent(race, index):
    return -1.0

sb.add_reward(rent, name="rent", weight=3)
sb.RewardLab(sb.record(sb.champion(), sb.champion(), seed=3))"""
    run_cells(lab, page, "rent.ipynb", rent, f"sb.Playback({str(RACES)!r})", "sb.Playback('missing.jsonl')")
    rewards = page.locator(".sb-reward-lab")
    turns = int(re.search(r"after (\d+) turns", rewards.inner_text())[1])
    expect(rewards.locator(".sb-dial").first).to_contain_text("rent")
    paid = rewards.locator("tbody tr").first.locator("td")
    expect(paid).to_have_text(["rent", *[f"{-3 * turns:,}"] * 4])
    enter(rewards, "rewards.rent", 10)
    expect(paid).to_have_text(["rent", *[f"{-10 * turns:,}"] * 4])
    rewards.get_by_label("Anneal").check()
    expect(paid.last).not_to_have_text(f"{-10 * turns:,}")

    expect(page.locator(".sb-player .sb-gauge")).to_contain_text("Turn")
    refusal = page.locator("[data-mime-type='application/vnd.jupyter.stderr']").inner_text()
    assert re.fullmatch(r"InputError: .*missing\.jsonl.*", refusal.strip())


def test_a_gold_replay_is_reviewed_and_play_on_answers_on_a_laptops_screen(lab, page, tmp_path):
    trained = tmp_path / "legend"
    sb.train(trained, iterations=0, settings={"run.max_thrust": 200, "run.members": 1})
    site = ending_with(race_of(100, *["100,100,80,80"] * 4), answer(100), {"gameInformation": TIMEOUT})
    site["agents"][1]["codingamer"]["pseudo"] = "<b>Watto</b>"
    (lab.folder / "gold.json").write_text(json.dumps({"gameResult": site}))
    lab.write("review.ipynb", f'import sebulba_nb as sb\nsb.Review("gold.json", agents={str(trained)!r})')
    page.set_viewport_size({"width": 1366, "height": 768})
    lab.open(page, "review.ipynb")
    run_all(page)

    review = page.locator(".sb-review")
    expect(review).to_contain_text("<b>Watto</b>, in seat 1, timed out on turn 5.")
    expect(review).to_contain_text(f"{trained.name} is trained for Legend, so it cannot play on here.")
    button = review.get_by_role("button", name="Play on")
    button.evaluate("button => button.scrollIntoView({block: 'center'})")
    button.click()
    result = review.locator(".sb-note", has_text="from turn")
    expect(result).to_contain_text("wins")
    expect(result).to_be_in_viewport(ratio=1, timeout=5000)
    expect(review.locator(".sb-stage")).to_be_in_viewport(ratio=0.3, timeout=5000)
    plays(review.locator(".sb-player"))


def test_a_slider_follows_an_edit_past_a_failed_check_and_leaves_its_picture(lab, page):
    drawing = """from sebulba_nb.lab.sketches import slider

@slider("A line", height=1, top=[1, 2, 3])
def line(axes, top):
    axes.plot([0, gain(top)])"""
    path = lab.write("edited.ipynb", "def gain(x): return x", "assert gain(1) == 2, 'not doubled'", drawing)
    path.write_bytes(_for_jupyter(path))
    lab.open(page, path.name)
    run_all(page)
    slider = page.locator(".sb-slider")
    expect(page.locator(".jp-OutputArea-output").first).to_contain_text("AssertionError: not doubled")
    before = slider.locator("img").get_attribute("src")

    def edit_and_move(code, key, top):
        kernel = "jupyterapp.shell.currentWidget.sessionContext.session.kernel"
        page.evaluate(f"code => {kernel}.requestExecute({{ code }}).done", code)
        slider.get_by_role("slider").press(key)
        expect(slider.locator("code")).to_have_text(f"top = {top}")

    edit_and_move("def gain(x): return x * typo", "ArrowRight", top=3)
    expect(slider).to_contain_text("NameError: name 'typo' is not defined")
    expect(slider).to_contain_text("in gain: def gain(x): return x * typo")
    edit_and_move("def gain(x): return -x", "ArrowLeft", top=2)
    after = slider.locator("img").get_attribute("src")
    assert after != before

    still = page.locator(".sb-still img")
    expect(still).to_have_attribute("src", after)
    expect(still).to_be_hidden()
    page.evaluate("jupyterapp.shell.currentWidget.context.save()")
    (lab.folder / "unplugged.ipynb").write_bytes(path.read_bytes())
    page.evaluate(OPEN_WITH_NO_KERNEL, "unplugged.ipynb")
    expect(page.locator(".sb-still img:visible")).to_have_attribute("src", after)
    assert page.evaluate("jupyterapp.shell.currentWidget.sessionContext.hasNoKernel")


def test_a_narrow_player_shows_its_names_and_checkpoints_whole(page, tmp_path):
    corners = [(1000, 1000), (15000, 1000), (15000, 8000), (1000, 8000)]
    recording = replace(
        sb.record(sb.Scripted()), track=corners, names=("Agent 12 of generation 1,234 " * 2,) * 2
    )
    recording.pods[["x", "y"]] = 8000, 4500
    page.set_viewport_size({"width": 460, "height": 800})
    page.emulate_media(reduced_motion="reduce")
    page.goto(sb.Playback(recording, "orbit").save(tmp_path / "race.html").as_uri())
    expect(page.locator(".sb-gauge")).to_contain_text("Turn")
    assert page.locator(".sb-player").evaluate(CUT_OFF) == []
    brightest = page.locator("canvas").evaluate("""(canvas) => {
        const column = (x) => canvas.getContext("2d").getImageData(x, 0, 1, canvas.height).data;
        return Math.max(...[...column(0), ...column(canvas.width - 1)].filter((_, k) => k % 4 === 1));
    }""")
    assert brightest < 80  # the ground and its grid are darker than that, and a checkpoint's ring is brighter
