import gc
import gzip
import inspect
import json
import os
import subprocess
import sys
from contextlib import nullcontext
from pathlib import Path

import pytest
import torch
import verdicts

import sebulba_nb as sb
from sebulba_nb.bots.native import can_run_native
from sebulba_nb.compiler.threads import use_threads
from sebulba_nb.core.machine import usable_cores
from sebulba_nb.extensions.additions import added, own_scope

pytest_plugins = ["browsing"]

COMPUTED = Path(__file__).parent / "data" / "computed.jsonl.gz"
RECORDED = Path(__file__).parents[2] / "shared" / "conformance" / "recorded.jsonl"
SEBULBA = [sys.executable, "-c", "import sys; from sebulba_nb.cli import main; sys.exit(main())"]
SMALL = {
    "run.population": 2,
    "run.members": 1,
    "network.width": 32,
    "learning.races": 16,
    "evolution.iterations": 2,
    "evolution.trial_races": 8,
}

FEATURES_ONLY = {"network.league": False, "network.foresight": False}

needs_native = pytest.mark.skipif(not can_run_native(), reason="there is no C++ compiler, or this is Windows")

# While the notebooks compile the trainer's kernels, another worker takes files that need none.
# The longest files come next, so that the workers end together.
FIRST = "notebooks arena community yardstick browser workbench_tutorials lab_pages runs edits cpp export"
FIRST += (
    " live_book_in_a_browser parts bot_report review faithful manual replacing experiments extensions studies"
)
FIRST = [f"test_{name}" for name in FIRST.split()]


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    return usable_cores()


def pytest_configure():
    """Every process that the tests start runs this folder's sitecustomize, and so do the workers."""
    folders = [str(Path(__file__).parent / "startup"), *filter(None, [os.environ.get("PYTHONPATH")])]
    os.environ["PYTHONPATH"] = os.pathsep.join(folders)


def pytest_sessionfinish():
    gc.freeze()  # pytest looks for garbage five times as it ends, for a second each


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: FIRST.index(item.path.stem) if item.path.stem in FIRST else len(FIRST))


@pytest.fixture(scope="session", autouse=True)
def consents_of_our_own(tmp_path_factory):
    os.environ["SEBULBA_TRUSTED"] = str(tmp_path_factory.mktemp("trusted"))


@pytest.fixture(autouse=True)
def nothing_added():
    with own_scope():
        yield


@pytest.fixture(autouse=True)
def kernels_compared_once(request):
    may_edit = "monkeypatch" in inspect.signature(request.function).parameters
    with nullcontext() if may_edit else verdicts.remembered():
        yield


def switched_on(switch, settings=None):
    """Return the default settings, or these, with what an `add_` function has just given back."""
    return (settings or sb.Settings()).taking(added(), switch).changed(switch)


@pytest.fixture(scope="session", params=["computed", "recorded"])
def conformance_races(request):
    if request.param == "computed":
        return [json.loads(line) for line in gzip.decompress(COMPUTED.read_bytes()).splitlines()]
    if not RECORDED.exists():
        pytest.skip("../shared/conformance/recorded.jsonl is absent")
    return [json.loads(line) for line in RECORDED.read_bytes().splitlines()]


@pytest.fixture(scope="session")
def trained(tmp_path_factory):
    """A small run, to be copied and not changed."""
    run = tmp_path_factory.mktemp("trained")
    sb.train(run, iterations=4, settings=SMALL | {"curriculum.stage": "league", "rewards.win": 500})
    return run


@pytest.fixture
def two_threads():
    usual = torch.get_num_threads()
    use_threads(2)
    if torch.get_num_threads() < 2:
        pytest.skip("there is only one core")
    yield
    use_threads(usual)


@pytest.fixture
def brief_value(monkeypatch):
    """An export that must fit a value does so for a moment, in place of a minute."""
    monkeypatch.setattr("sebulba_nb.search.position_value.POSITIONS", 1)


@pytest.fixture
def brief_check(monkeypatch):
    """An export tries its file on one race, for a test that then races the file itself."""
    monkeypatch.setattr("sebulba_nb.bots.faithfulness.POSITIONS", 1)
    monkeypatch.setattr("sebulba_nb.bots.faithfulness._RACES_AT_ONCE", 1)


@pytest.fixture(scope="module")
def brief_trials():
    """A playoff, a newcomer's rating and the benchmark have a few races each, for the rest of the module.

    A run that a fixture makes with other numbers would find, in every test, that the package had changed under it.
    """
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("sebulba_nb.runs.playoff.PLAYOFF_RACES", 4)
        patch.setattr("sebulba_nb.population.generation.RATING_RACES", 4)
        patch.setattr("sebulba_nb.population.generation.BENCHMARK_RACES", 4)
        yield


@pytest.fixture
def start_sebulba():
    """Starts `sebulba` as a process, and kills whatever is left of it when the test ends."""
    started = []

    def start(*arguments, launcher=(), **options):
        command = [*launcher, *SEBULBA, *map(str, arguments)]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        started.append(subprocess.Popen(command, **pipes | options))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.wait()
