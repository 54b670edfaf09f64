"""The main path of the book is whole, can be read without running it, and leads nowhere that does not exist."""

import re
from configparser import ConfigParser
from pathlib import Path

import nbformat
import pytest
import yaml
from nbdev.config import get_config

import sebulba_nb as sb
from sebulba_nb.cli.lab_commands import copy_book

BOOK = Path(__file__).parents[1] / "nbs"
NOTEBOOKS = sorted([*BOOK.glob("*.ipynb"), *BOOK.glob("[!.]*/*.ipynb")])
SIDEBAR = yaml.safe_load((BOOK / "sidebar.yml").read_text(encoding="utf-8"))["website"]["sidebar"]
PLUMBING = (
    "core",
    "extensions",
    "config",
    "compiler",
    "runs",
    "matches",
    "studies",
    "benchmarks",
    "lab",
    "cli",
)
LONGEST_CELL = 42  # lines, which is a laptop's screen


def pages_of(entry):
    if isinstance(entry, str):
        return sorted(BOOK.glob(entry))
    return (
        [page for each in entry for page in pages_of(each)]
        if isinstance(entry, list)
        else pages_of(entry["contents"])
    )


CHAPTERS = pages_of(SIDEBAR["contents"][1:-2])  # between the index and the glossary


def cells_of(notebook, kind):
    return [cell for cell in nbformat.read(notebook, 4).cells if cell.cell_type == kind]


def links_of(notebook):
    prose = "\n".join(cell.source for cell in cells_of(notebook, "markdown"))
    return [(notebook.parent / link).resolve() for link in re.findall(r"\]\((?!https?:)([^)]*)\)", prose)]


@pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda chapter: chapter.stem)
def test_a_chapter_has_saved_pictures_a_slider_and_short_cells(chapter):
    cells = cells_of(chapter, "code")
    shown = [output.get("data", {}) for cell in cells for output in cell.outputs]
    assert any("image/png" in data for data in shown), "run: nbdev-test --save"
    assert any("sb-slider" in data.get("text/html", "") for data in shown)
    assert max(len(cell.source.splitlines()) for cell in cells) <= LONGEST_CELL


def test_each_chapter_leads_to_the_next_and_the_index_to_all():
    assert [links_of(chapter)[-1] for chapter in CHAPTERS] == [*CHAPTERS[1:], BOOK / "index.ipynb"]
    assert [link for link in links_of(BOOK / "index.ipynb") if link in CHAPTERS] == CHAPTERS


def test_every_notebook_is_on_the_site_once():
    assert sorted(pages_of(SIDEBAR)) == NOTEBOOKS


def test_no_prose_is_in_a_first_cell_where_the_site_would_drop_it():
    titles = {each.name: cells_of(each, "markdown")[0].source for each in NOTEBOOKS}
    assert [name for name, title in titles.items() if not re.fullmatch(r"# .*\n(\n>.*)+", title)] == []


def test_plumbing_keeps_no_outputs_since_they_hold_paths_timings_and_widgets():
    plumbing = [each for each in NOTEBOOKS if each.parent.name in PLUMBING]
    assert [each.name for each in plumbing if any(cell.outputs for cell in cells_of(each, "code"))] == []


def test_a_copy_has_all_that_it_links_to_and_keeps_its_edits(tmp_path):
    copies = copy_book(tmp_path)
    assert sum(copy.stat().st_size for copy in copies) < 15e6
    notebooks = [copy for copy in copies if copy.suffix == ".ipynb"]
    assert len(notebooks) == len(NOTEBOOKS)
    assert [(each.name, link) for each in notebooks for link in links_of(each) if link not in copies] == []
    notebooks[0].write_text("mine")
    notebooks[1].unlink()
    assert copy_book(tmp_path) == [notebooks[1]] and notebooks[0].read_text() == "mine"


def test_the_name_and_the_version_are_those_of_settings_ini():
    parser = ConfigParser()
    parser.read(BOOK.parent / "settings.ini")
    settings = parser["DEFAULT"]
    assert (get_config(BOOK).lib_name, sb.__version__) == (settings["lib_name"], settings["version"])
