"""Programs written against a release keep working, and the front door leads to the same things.

`data/released-*.json` lists what that release's manual and tutorials named, with each one's parameters.
There, `=` marks a default, and `*` one that must be given by name. Never regenerate it.
"""

import inspect
import json
import re
import subprocess
import sys
from functools import reduce
from importlib import import_module
from pathlib import Path

import pytest

import sebulba_nb as sb
from sebulba_nb.core.migrations import VERSION_2_DEFAULTS
from sebulba_nb.nets.agent import Agent, build_network

ROOT = Path(__file__).parents[1]
RELEASED = {
    name: parameters
    for path in sorted(ROOT.glob("tests/data/released-*.json"))
    for name, parameters in json.loads(path.read_text()).items()
}

# The parameters that CHANGELOG.md gives an upgrade step for.
WITHDRAWN = {"sebulba_nb:replay": "number=", "sebulba_nb.nets.network:Network": "fused="}


@pytest.mark.parametrize("path", RELEASED)
def test_a_released_name_is_at_its_old_path_and_takes_its_old_arguments(path):
    module, names = path.split(":")
    found = reduce(getattr, names.split("."), import_module(module))
    old = [word for word in RELEASED[path].split() if word != WITHDRAWN.get(path)]
    if old:
        signature, in_order = inspect.signature(found), [word.strip("=") for word in old if word[0] != "*"]
        assert list(signature.parameters)[: len(in_order)] == in_order
        signature.bind(*in_order, **{word.strip("*="): 0 for word in old if word[0] == "*"})
        signature.bind(**{word.strip("*"): 0 for word in old if word[-1] != "="})


def python(program):
    return subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout


def test_the_front_door_loads_nothing_until_it_is_used():
    loaded = python(
        "import sys; old = set(sys.modules); import sebulba_nb; print(*set(sys.modules) - old)"
    ).split()
    assert [name for name in loaded if name.split(".")[0] not in sys.stdlib_module_names] == ["sebulba_nb"]


def test_the_manual_lists_exactly_the_front_doors_names():
    table = (
        (ROOT / "docs/reference/python.md")
        .read_text(encoding="utf-8")
        .partition("|---|")[2]
        .partition("\n\n")[0]
    )
    assert sorted(re.findall(r"`(\w+)`", table)) == dir(sb) and all(getattr(sb, name) for name in dir(sb))


@pytest.mark.parametrize(("search", "width"), [("deep", 348), ("none", 352)])
def test_the_widest_networks_that_could_be_exported_still_can(search, width):
    settings = sb.Settings().changed(VERSION_2_DEFAULTS | {"network.width": width, "network.depth": 2})
    agent = Agent("wide", settings, build_network(settings.network).random(1, 0)[0])
    assert len(sb.submission(agent, search)) < 100_000
