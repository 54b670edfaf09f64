"""A reader edits the PPO chapter in real JupyterLab, trains with the edit, and races it against the book."""

import re

import pytest
from browsing import run_all, until
from playwright.sync_api import expect

import sebulba_nb as sb
from sebulba_nb.runs.remote import Remote

pytestmark = pytest.mark.slow

SMALL = {"learning.races": 16, "network.width": 32}
CLIPPED = "policy_loss, _ = _clipped_objective(batch.ratio, batch.advantages, hyper.clip)"
UNCLIPPED = "policy_loss = -batch.ratio * batch.advantages"

GO_TO = """(words) => {
    const notebook = jupyterapp.shell.currentWidget.content;
    notebook.activeCellIndex = notebook.widgets.findLastIndex((cell) => cell.model.sharedModel.source.includes(words));
    return notebook.scrollToItem(notebook.activeCellIndex, "center");
}"""


def cell_with(page, words):
    page.evaluate(GO_TO, words)
    return page.locator(".jp-Cell.jp-mod-active")


def type_over(page, words, code):
    """Put `code` in place of the line that has `words`, run its cell, and return that cell."""
    cell = cell_with(page, words)
    cell.locator(".cm-line", has_text=words).click()
    for key in ("End", "Shift+Home"):
        page.keyboard.press(key)
    page.keyboard.insert_text(code)
    page.keyboard.press("Control+Enter")
    return cell


def test_an_edited_loss_trains_outlives_its_kernel_and_is_raced_against_the_book(lab, page):
    chapter = lab.folder / "book" / "learn"
    page.emulate_media(reduced_motion="reduce")  # the player waits to be asked, and leaves us the processor
    lab.open(page, "book/learn/15_ppo.ipynb")
    expect(page.locator(".jp-RenderedImage img").first).to_be_attached()  # it reads before it is run
    expect(page.locator(".jp-InputPlaceholder").first).to_contain_text("How it is drawn")
    run_all(page)
    expect(cell_with(page, "sb.experiment()")).to_contain_text("Your version is the book's so far")
    expect(page.locator(".jp-OutputArea-output[data-mime-type$=stderr]")).to_have_count(0)
    slider = cell_with(page, "@slider").locator(".sb-slider")
    slider.get_by_role("slider").press("End")
    expect(slider.locator("code:visible")).to_have_text("gae lambda = 1")
    expect(slider.locator("img:visible")).to_have_count(1)

    type_over(page, CLIPPED, UNCLIPPED)
    cell = type_over(page, "sb.experiment()", f"sb.train('mine', iterations=1, settings={SMALL})")
    expect(cell).to_contain_text("this run has its own loss (ppo_loss)")
    expect(cell.locator(".jp-OutputArea-executeResult")).to_be_visible()

    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    race = f"sb.experiment(plugins=['mine'], both={SMALL}, seeds=2, samples=2048, games=2)"
    cell = type_over(
        page, "sb.train('mine'", f"import sebulba_nb as sb; sb.train('mine', iterations=1); {race}"
    )
    expect(cell).to_contain_text(
        re.compile(r"Yours won \d+% of 8 races .* interval .* its own loss \(ppo_loss\)")
    )
    expect(cell.get_by_role("img", name="The experiment")).to_be_visible()

    cell = type_over(page, "sb.train('mine'", "sb.Panel('mine')")
    expect(cell.locator(".sb-panel .sb-status")).to_contain_text("loss")
    cell.get_by_role("tab", name="Parts").click()
    expect(cell.locator(".sb-diff del")).to_contain_text([CLIPPED])
    expect(cell.locator(".sb-diff ins")).to_contain_text([UNCLIPPED])
    expect(cell).to_contain_text("keeps most of the fast path")
    cell.get_by_role("button", name="Start", exact=True).click()
    run = sb.History(chapter / "mine")
    until(lambda: len(run.metrics) > 2)
    Remote(run).halt()
    assert run.events.detail[run.events.event == "parts"].str.contains("its own loss").tolist() == [True] * 3
    assert set(run.events.detail[run.events.event == "path"]) == {"fused kernels, around a loss in torch"}
