"""What is edited in a chapter goes into the next run from that notebook."""

import ast
import atexit
import sys
from configparser import ConfigParser
from importlib.metadata import packages_distributions

import pytest
from IPython.core.interactiveshell import InteractiveShell
from test_book import BOOK, CHAPTERS, NOTEBOOKS, cells_of
from traitlets.config import Config

import sebulba_nb as sb
from sebulba_nb.extensions.book import source_of_module, statements_of
from sebulba_nb.extensions.edits import watched_in
from sebulba_nb.extensions.parts import PARTS, definitions_of

SMALL = {"learning.races": 16, "network.width": 32}
LONGEST_EXPORTED_CELL = 100  # lines


def code_of(notebook):
    return [cell.source for cell in cells_of(notebook, "code")]


@pytest.fixture
def kernel(monkeypatch):
    """Return a function that runs a cell in a new IPython."""
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])  # which IPython takes for its own
    shell = InteractiveShell.instance(config=Config(HistoryManager={"hist_file": ":memory:"}))
    yield lambda cell: shell.run_cell(cell, store_history=True).raise_error()
    InteractiveShell.clear_instance()
    atexit.unregister(shell.atexit_operations)  # which collects garbage, for a second each


def read(kernel, module, old="", new=""):
    """Run a chapter's exported cells, with one piece of text changed."""
    cells = [
        cell for cell in code_of(BOOK / MODULES[module]) if cell.startswith(("#| export", "#| default_exp"))
    ]
    assert not old or "".join(cells).count(old) == 1
    for cell in cells:
        kernel(cell.replace(old, new))


MODULES = {
    module: next((BOOK / module.split(".")[0]).glob(f"[0-9][0-9]_{module.split('.')[1]}.ipynb"))
    for part in PARTS.values()
    for module in part.modules.split()
}


def replaced_in(run):
    return {each.name: each.program.source for each in run.settings.extensions}


def test_no_notebook_counts_as_edited_as_it_stands():
    for notebook in NOTEBOOKS:
        watched = watched_in(tuple(code_of(notebook)))
        assert (notebook.name, [name for name in watched if watched[name].reworded]) == (notebook.name, [])


@pytest.mark.parametrize("module", MODULES)
def test_every_definition_of_a_part_can_be_edited_where_its_chapter_shows_it(module, kernel):
    read(kernel, module)
    names = [name for part in PARTS for name, home in definitions_of(part).items() if home == module]
    functions = [name for name in names if isinstance(statements_of(module)[name], ast.FunctionDef)]
    for name in functions:
        kernel(ast.get_source_segment(source_of_module(module), statements_of(module)[name]) + "\n    pass")
    for name in {*names} - {*functions}:
        kernel(f"{name} = {name} + 1e-9 if isinstance({name}, float) else {name}")
    found = sb.edits()
    assert {f"replace_{name.strip('_').lower()}" for name in functions} <= {
        key.split(".")[1] for key in found
    } and found


def test_an_edit_goes_into_new_runs_and_into_no_other(kernel, tmp_path, caplog):
    older = sb.train(tmp_path / "older", iterations=0, settings=SMALL)
    read(kernel, "learn.ppo", "1 - clip, 1 + clip", "1 - clip, 1 + 2 * clip")
    mine = sb.train(tmp_path / "mine", iterations=0, settings=SMALL)
    assert (
        list(replaced_in(mine)) == ["_clipped_objective"]
        and "1 + 2 * clip" in replaced_in(mine)["_clipped_objective"]
    )
    assert "unlike the book, this run has its own loss (_clipped_objective)" in caplog.text

    assert not replaced_in(sb.train(tmp_path / "control", iterations=0, settings=SMALL, edits=False))
    assert "does not have your edit" not in caplog.text
    assert not replaced_in(sb.train(older, iterations=0))
    assert "does not have your edit of _clipped_objective" in caplog.text
    assert replaced_in(sb.train(older, iterations=0, settings=sb.edits())) == replaced_in(mine)
    with sb.Stepper(tmp_path / "by hand", settings=SMALL) as stepper:
        assert replaced_in(stepper.history) == replaced_in(mine)

    read(
        kernel,
        "learn.ppo",
        "def ppo_loss(batch: Forward) -> Tensor:",
        "def ppo_loss(batch: Forward) -> Tensor:  # mine",
    )
    assert not replaced_in(sb.train(tmp_path / "undone", iterations=0, settings=SMALL))
    assert list(replaced_in(sb.train(mine, iterations=0))) == ["_clipped_objective"]


def test_a_study_takes_an_edit_only_where_it_is_named(kernel, caplog):
    from sebulba_nb.studies.questions import checked

    read(kernel, "population.evolution", "SURE = 2.2", "SURE = 1")
    found = checked({"book": {}, "mine": sb.edits()})
    assert [len(each.extensions) for each in found.values()] == [0, 1] and not caplog.text
    checked({"a": {}, "b": {"learning.gamma": 0.9}})
    assert "No run here has your edit of SURE" in caplog.text


def test_an_imported_constant_and_a_changed_dictionary_are_edits(kernel):
    kernel("FRICTION = 0.5")  # a notebook's own name, since no exported cell has it
    with pytest.raises(sb.InputError, match="no edits"):
        sb.edits()
    read(kernel, "game.physics")
    kernel("FRICTION = 0.9\nMIN_IMPULSE = 60.0 * 2")
    assert sb.edits() == {"run.replace_friction": True}
    kernel("%reset -f")
    read(kernel, "population.evolution")
    kernel("_SPREADS['on'] = 1.0")
    assert sb.edits() == {"evolution.replace_spreads": True}


@pytest.mark.parametrize(
    ("module", "old", "new", "words"),
    [
        (
            "game.rewards",
            "    step: float = 0.0",
            "    step: float = 0.0\n    mine: float = 0.0",
            "edited Terms.*add_reward",
        ),
        (
            "game.observations",
            "ROLE_LEAD = 2000",
            "ROLE_LEAD = 1",
            "edited ROLE_LEAD, but a run cannot replace",
        ),
        (
            "learn.ppo",
            "- hyper.entropy *",
            "- hyper.entropie *",
            "ppo_loss, at line 7 of its cell: AttributeError",
        ),
    ],
)
def test_an_edit_that_cannot_train_is_refused_and_makes_no_run(module, old, new, words, kernel, tmp_path):
    read(kernel, module, old, new)
    with pytest.raises(sb.InputError, match=words):
        sb.train(tmp_path / "run", iterations=1, settings=SMALL)
    assert not (tmp_path / "run").exists()


def test_the_six_main_chapters_end_in_an_experiment():
    last = {each.stem[3:]: code_of(each)[-1].splitlines()[-1] for each in CHAPTERS}
    assert [name for name in last if "experiment(" in last[name]] == [
        "physics",
        "mlp",
        "ppo",
        "evolution",
        "league",
        "export",
    ]


def test_every_exported_cell_is_short_enough_to_edit():
    lengths = {each.name: max(len(cell.splitlines()) for cell in ["", *code_of(each)]) for each in NOTEBOOKS}
    assert [name for name in lengths if lengths[name] > LONGEST_EXPORTED_CELL] == []


def test_the_chapters_import_only_what_a_plain_install_has():
    parser = ConfigParser()
    parser.read(BOOK.parent / "settings.ini")
    required = {each.split(">")[0] for each in parser["DEFAULT"]["requirements"].split()}
    libraries = {
        name for name, sources in packages_distributions().items() if required & {*map(str.lower, sources)}
    }
    for notebook in CHAPTERS:
        nodes = list(ast.walk(ast.parse("\n".join(code_of(notebook)))))
        modules = [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
        modules += [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
        extra = {each.split(".")[0] for each in modules} - {
            "sebulba_nb",
            *libraries,
            *sys.stdlib_module_names,
        }
        assert (notebook.name, extra) == (notebook.name, set())
