"""Each notebook runs from top to bottom."""

import atexit
import gc
import io
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from contextlib import nullcontext
from pathlib import Path
from unittest.mock import patch

import pytest

pytestmark = pytest.mark.slow

BOOK = Path(__file__).parents[1] / "nbs"
NOTEBOOKS = sorted([*BOOK.glob("*.ipynb"), *BOOK.glob("[!.]*/*.ipynb")])


def run(notebook):
    """Return whether it ran to its end, and what went wrong."""
    import verdicts
    from nbdev.test import test_nb

    from sebulba_nb.extensions.additions import own_scope

    comparing = nullcontext() if notebook.parent.name == "fast" else verdicts.remembered()
    with patch("sys.__stderr__", io.StringIO()) as errors, own_scope(), comparing:
        passed, _ = test_nb(notebook)
    return passed, errors.getvalue()


def skip_farewells():
    """Each notebook's IPython would collect garbage at exit, for a second each."""
    atexit._clear()
    gc.freeze()


@pytest.fixture(scope="module")
def kernel():
    """One process for them all, which imports torch and loads the kernels only once."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        yield pool
        pool.submit(skip_farewells).result()


@pytest.mark.parametrize(
    "notebook", NOTEBOOKS, ids=lambda path: path.relative_to(BOOK).with_suffix("").as_posix()
)
def test_a_notebook_runs_from_top_to_bottom(notebook, kernel):
    passed, errors = kernel.submit(run, notebook).result()
    assert passed, errors
