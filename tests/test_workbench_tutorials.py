"""The notebooks that `sebulba lab` hands out run from top to bottom."""

import os
import sysconfig

import nbformat
from nbclient import NotebookClient

from sebulba_nb.history import History
from sebulba_nb.lab_commands import copy_tutorials

SMALL = """
MINUTES = dict.fromkeys(MINUTES, 0.002)
SETTINGS |= {"learning.races": 16, "evolution.iterations": 1, "evolution.trial_races": 8}
"""


def test_the_tutorials_run_at_a_small_size(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", sysconfig.get_path("scripts"), prepend=os.pathsep)
    folder = tmp_path / "my lab"
    for path in copy_tutorials(folder):
        notebook = nbformat.read(path, as_version=4)
        code = [cell for cell in notebook.cells if cell.cell_type == "code"]
        assert not any(cell.outputs for cell in code)
        code[0].source += SMALL if path.stem == "1_tour" else ""
        NotebookClient(notebook, timeout=600, store_widget_state=False).execute(cwd=str(folder))
        shown = [output.get("data", {}) for cell in code for output in cell.outputs]
        assert any("image/png" in data for data in shown) == (path.stem == "1_tour")

    stages = History(folder / "runs" / "tour").metrics.stage.unique().tolist()
    assert stages == ["nursery", "solo", "duel", "team", "league"]
    assert (folder / "submission.py").exists() and (folder / "replays-1.jsonl").exists()
