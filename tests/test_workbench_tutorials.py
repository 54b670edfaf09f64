"""The notebooks that `sebulba lab` hands out run from top to bottom."""

import os
import re
import sysconfig
from itertools import pairwise, product

import nbformat
import pytest
from nbclient import NotebookClient

from sebulba_nb.cli.lab_commands import copy_book, copy_tutorials
from sebulba_nb.runs.history import History
from sebulba_nb.runs.playoff import find_agent

pytestmark = pytest.mark.slow

SMALL = '{"learning.races": 16, "evolution.iterations": 1, "evolution.trial_races": 8}'
NARROW = '{"network.width": 32}'
FEW = '{"run.population": 1, "learning.races": 16}'
BRIEF = {"games=200": "games=4", "generations=6": "generations=2", "minutes=0.5": "iterations=0"}
SHRUNK = {"2e6": "2048", "6e6": "4096", "--games 200": "--games 2", "iterations=20": "iterations=2"}
SHRUNK["[default]"] = (
    "[all]\nlearning.races = 16\nevolution.iterations = 2\nrun.members = 1\nnetwork.width = 32\n[default]"
)
HURRIED = {
    "sebulba yardstick --budget 30000": "sebulba bot",
    "games=20": "games=2",
    "games=60": "games=20",
    "minutes=2": "minutes=0.001",
    '(adopted.run, "player.py"': '(adopted.run, "player.py", search=False',
}
# As a restart of the kernel would. Freezing spares the reset a search of torch's objects for garbage.
FORGET = "import gc; gc.freeze()\n%reset -f\n"
STEPS = ["observations", "actions", "rewards", "advantages", "update", "selection"]
STEP = re.compile(rf"sb\.plots\.({'|'.join(STEPS)})\(")
# Ends the tour, which must have replaced somebody, and only in its scratch run.
SELECTED = """assert stepper.history.agents.replaced_by.notna().any()
assert len(stepper.history.metrics) == 1 and sb.History(sb.tour_run()).settings.run.population == 1"""

# Ends the player's notebook, whose bot never boosts or shields, and is far weaker than the champion.
FOLLOWED = """assert review.report.findings and swaps.whole.max_thrust == 100 and min(swaps.gains.values()) > 200
assert adopted.imitation.copy.agreement > adopted.imitation.champion.agreement + 0.2
assert list(adopted.ratings) == ["Your bot", "Its copy", "After training", "The exported file"]
assert not any(rated.forfeits for rated in [*adopted.ratings.values(), *swaps.without.values()])
assert len(list(sb.simulate(adopted.run / "against.jsonl"))) == 4"""


def test_the_tutorials_link_to_what_the_lab_copies(tmp_path):
    tutorials = copy_tutorials(tmp_path)
    copies = {*tutorials, *copy_book(tmp_path / "book")}
    prose = "\n".join(cell.source for path in tutorials for cell in nbformat.read(path, 4).cells)
    links = {tmp_path / link for link in re.findall(r"\]\(([^):]*\.ipynb)\)", prose)}
    assert tmp_path / "book" / "learn" / "15_ppo.ipynb" in links and links <= copies


def test_the_tutorials_run_at_a_small_size(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", sysconfig.get_path("scripts"), prepend=os.pathsep)
    folder = tmp_path / "my lab"
    folder.mkdir()
    (folder / "replays.jsonl").write_text("mine")
    for path in copy_tutorials(folder):
        notebook = nbformat.read(path, as_version=4)
        code = [cell for cell in notebook.cells if cell.cell_type == "code"]
        assert not any(cell.outputs for cell in code)
        for cell in code if path.stem == "1_tour" else []:
            cell.source = re.sub(r"minutes=[\d.]+", "minutes=0.002", cell.source).replace(
                '"runs/tour"', f'"runs/tour", {SMALL} | {NARROW}'
            )
            cell.source = cell.source.replace('preset="classic"', f'preset="classic", settings={FEW}')
        for cell in code if path.stem == "3_analysis" else []:
            for usual, small in BRIEF.items():
                cell.source = cell.source.replace(usual, small)
        for cell in code if path.stem == "4_research" else []:
            assert len(cell.source.splitlines()) < 15 and not re.search(
                r"\._|import _|sebulba_nb\.", cell.source
            )
            for usual, small in SHRUNK.items():
                cell.source = cell.source.replace(usual, small)
        for cell in code if path.stem == "5_player" else []:
            for usual, small in HURRIED.items():
                cell.source = cell.source.replace(usual, small)
        if path.stem == "5_player":
            notebook.cells.append(nbformat.v4.new_code_cell(FOLLOWED))
        by_hand = [cell for cell in code if path.stem == "1_tour" and STEP.search(cell.source)]
        if by_hand:
            notebook.cells.insert(notebook.cells.index(by_hand[-1]) + 1, nbformat.v4.new_code_cell(SELECTED))
        for cell in code:
            if cell in by_hand[1:]:
                continue  # the tour says that these need the cells before them
            if path.stem == "1_tour" or re.search(r"sb\.(Panel|Match)\(", cell.source):
                cell.source = FORGET + cell.source
        NotebookClient(notebook, timeout=600, store_widget_state=False).execute(cwd=str(folder))
        drawn = [
            STEP.search(cell.source)[1] for cell in by_hand if "image/png" in cell.outputs[-1].get("data", {})
        ]
        assert drawn == (STEPS if path.stem == "1_tour" else [])
        shown = [output.get("data", {}) for cell in code for output in cell.outputs]
        assert any("image/png" in data for data in shown) == (path.stem in ("1_tour", "4_research"))
        for before, data in pairwise([{}, *shown]):
            if "application/vnd.jupyter.widget-view+json" in data:
                assert "sb-still" in before["text/html"]
            if "application/vnd.plotly.v1+json" in data:
                assert data["text/html"].startswith("<img")

    stages = History(folder / "runs" / "tour").metrics.stage.unique().tolist()
    assert stages == ["nursery", "solo", "duel", "team", "league"]
    assert History(folder / "runs" / "tour").settings.run.max_thrust == "both"
    assert History(folder / "runs" / "tour").agents.temperament.max() == 8
    assert f"{find_agent(folder / 'runs' / 'tour').name} of the run" in (folder / "submission.py").read_text(
        "utf-8"
    )
    assert (folder / "replays.jsonl").read_text() == "mine"
    for variant, seed in product(["default", "kl"], range(3)):
        run = History(folder / "runs" / "kl" / f"{variant}-{seed}")
        assert run.metrics.samples.tolist() == [2048, 4096] and "resume" in set(run.events.event)
        assert ("kl_penalty" in run.metrics) == (variant == "kl")
    assert (folder / "kl.pdf").read_bytes().startswith(b"%PDF") and "<svg" in (
        folder / "margin.svg"
    ).read_text()
    assert {"guest", "positions"} < set(History(folder / "runs" / "adopted-1").events.event)
    assert all(
        "Gold and Legend" in (folder / name).read_text("utf-8") for name in ("player.py", "submission.py")
    )
