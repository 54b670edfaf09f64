"""No cell that we write is a formula to a spreadsheet, and text reads back as it was typed."""

import csv
import itertools
import shutil

import sebulba_nb as sb
from sebulba_nb.runs.tables import Table, read_table

TEXTS = ["".join(chars) for size in range(1, 5) for chars in itertools.product("=-@'\" \t;,a", repeat=size)]
TEXTS += ["+SUM(A1)", "NA", "null", "007"]


def formulas(path):
    """Return the cells that a spreadsheet would run, whichever separator it expects."""
    lines = path.read_text(encoding="utf-8").splitlines()
    cells = (cell for mark in ",;\t" for line in lines for cell in next(csv.reader([line], delimiter=mark)))
    return [cell for cell in cells if cell.lstrip().startswith(("=", "+", "-", "@"))]


def test_any_text_reads_back_and_is_no_formula_when_added_or_written_again(tmp_path):
    table = Table(tmp_path / "events.csv", aside=tmp_path / "aside")
    table.unwritten = [{"iteration": k, "generation": 0, "detail": text} for k, text in enumerate(TEXTS)]
    table.flush()
    assert formulas(table.path) == [] and read_table(table.path).detail.tolist() == TEXTS
    table.rewind(iteration=len(TEXTS) - 2)
    assert formulas(table.path) == [] and read_table(table.path).detail.tolist() == TEXTS[:-1]


def test_a_column_of_the_users_own_keeps_its_numbers_and_gains_no_formula(tmp_path):
    (path := tmp_path / "events.csv").write_text("iteration;generation;=mine\n1;0;-1.5\n2;0;=A1\n")
    Table(path, aside=tmp_path / "aside").rewind()
    assert formulas(path) == ["-1.5"] and read_table(path)["=mine"].tolist() == ["-1.5", "=A1"]


def test_a_guest_that_is_named_like_a_formula_is_logged_as_text(trained, tmp_path):
    guest = shutil.copytree(trained, tmp_path / "=1+1")
    run = sb.train(tmp_path / "run", iterations=0, settings={"learning.races": 16}, against=guest)
    assert formulas(run.folder.table("events")) == []
    assert run.events.query("event == 'guest'").detail.item().startswith("=1+1 ")
