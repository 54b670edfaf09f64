"""A machine that is read-only, limited by a container, or has a damaged cache."""

import gc
import io
import os
import shutil
import subprocess
import sys
import weakref
from contextlib import nullcontext
from types import SimpleNamespace

import numba
import pytest
import torch

from sebulba_nb.cli import main
from sebulba_nb.compiler import threads as kernel_threads
from sebulba_nb.compiler.devices import CudaGraph, choose_device
from sebulba_nb.compiler.kernels import Kernel, Records, to_records
from sebulba_nb.config.settings import Settings
from sebulba_nb.core.machine import usable_cores, usable_memory
from sebulba_nb.envs.step import EnvState
from sebulba_nb.game.observations import leader_of
from sebulba_nb.game.physics import new_race
from sebulba_nb.game.protocol import describe_track, describe_turn, parse_move
from sebulba_nb.game.rules import Race
from sebulba_nb.population.trainer import Trainer
from sebulba_nb.search import yardstick

V1 = {"cpu/cpu.cfs_period_us": "100000"}


def container(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text + "\n")


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({}, 8),
        ({"cpu.max": "max 100000"}, 8),
        ({"cpu.max": "200000 100000"}, 2),
        ({"cpu.max": "250000 100000"}, 3),
        ({"cpu.max": "50000 100000"}, 1),
        ({"cpu.max": "6400000 100000"}, 8),
        (V1 | {"cpu/cpu.cfs_quota_us": "400000"}, 4),
        (V1 | {"cpu/cpu.cfs_quota_us": "-1"}, 8),
    ],
)
def test_usable_cores_follow_affinity_and_quotas(tmp_path, monkeypatch, files, expected):
    def inside(function):
        return lambda path, *rest, **options: function(
            str(path).replace("/sys/fs/cgroup", str(tmp_path)), *rest, **options
        )

    container(tmp_path, files)
    with monkeypatch.context() as pretending:
        pretending.setattr(os, "cpu_count", lambda: 64)
        pretending.setattr(os, "sched_getaffinity", lambda pid: range(8), raising=False)
        pretending.setattr(os.path, "exists", inside(os.path.exists))
        pretending.setattr("builtins.open", inside(open))
        assert usable_cores() == expected


@pytest.mark.parametrize("file", ["memory.max", "memory/memory.limit_in_bytes"])
def test_usable_memory_follows_a_containers_limit(tmp_path, file):
    container(tmp_path, {file: "4096"})
    assert usable_memory(tmp_path) == 4096


@pytest.fixture
def one_core_of_two(monkeypatch):
    usual = torch.get_num_threads()
    monkeypatch.setattr(kernel_threads, "usable_cores", lambda: 1)
    torch.set_num_threads(2)
    yield
    torch.set_num_threads(usual)


@pytest.mark.parametrize("threads", [0, 1, 2, 64])
def test_threads_are_lowered_to_the_quota_and_a_request_is_told(one_core_of_two, caplog, threads):
    choose_device("cpu", threads)
    assert torch.get_num_threads() == 1
    assert (f"using 1, not {threads}" in caplog.text) == (threads > 1)


def double(index, numbers):
    numbers[index] *= 2


def test_a_kernel_follows_the_quota_without_being_asked(one_core_of_two):
    kernel_threads._compiled.cache_clear()  # as in a new process
    Kernel(double)(1, torch.ones(1))
    assert torch.get_num_threads() == 1


def test_threads_that_no_machine_has_are_refused(tmp_path, capsys):
    assert main(["train", "--run", str(tmp_path / "run"), "--iterations", "1", "--threads", "9999"]) == 2
    assert "threads: expected" in capsys.readouterr().err and not list(tmp_path.iterdir())


@pytest.fixture
def cache(tmp_path, monkeypatch):
    """The cache's folder, which does not exist yet."""
    monkeypatch.setenv("SEBULBA_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def compiles():
    """Runs a kernel as a new process would, and says whether it had to be compiled."""
    kernel, numbers = Kernel(double), torch.arange(3.0)
    kernel(3, numbers)
    assert numbers.tolist() == [0, 2, 4]
    signature = tuple(map(numba.typeof, ((numbers.numpy(),), 0)))
    return not kernel.cpu(signature).stats.cache_hits


@pytest.mark.slow
def test_an_emptied_or_damaged_kernel_is_compiled_again_and_kept(cache):
    assert compiles() and not compiles()
    (file,) = cache.glob("double_*")
    whole = file.read_bytes()
    for damaged in (b"", whole[:2000] + bytes([whole[2000] ^ 1]) + whole[2001:]):
        file.write_bytes(damaged)
        assert compiles() and not compiles()


def test_a_cache_that_cannot_be_written_is_still_read(cache, monkeypatch):
    assert compiles()
    monkeypatch.setattr("sebulba_nb.core.cache.write_atomically", None)
    assert not compiles()


def find_leader(number, races, found):
    found[number] = leader_of(races[number], 1)


@pytest.mark.filterwarnings("error")
def test_kernels_share_a_helper_quietly_though_ones_records_extend_the_others(cache):
    for race in (Race(), EnvState()):
        race.pods[2].to_go, race.pods[3].present = 1.0, 1
        Kernel(find_leader)(1, Records.of(to_records([race])), found := torch.zeros(1))
        assert found == 3


def test_with_no_temporary_folder_kernels_still_run(cache, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(cache / "missing"))
    assert compiles()


def test_with_nowhere_to_write_kernels_run_and_the_yardstick_is_not_called_ready(cache, caplog, monkeypatch):
    cache.touch()
    assert compiles()
    monkeypatch.setattr(yardstick, "Yardstick", lambda budget: yardstick._machine_code())
    monkeypatch.setattr(yardstick, "_compile_search", lambda: b"code")
    assert main(["yardstick", "--prepare"]) == 2
    assert caplog.text.count("set SEBULBA_CACHE") == 1


def test_a_graph_goes_with_its_owner_without_the_collector():
    trainer = Trainer(Settings().changed({"learning.races": 16}))
    trainer.iterate()
    gc.disable()
    try:
        graphs = [weakref.ref(graph) for graph in (trainer.world._replay, trainer.update._step)]
        trainer.restart_races()
        assert [graph() for graph in graphs] == [None, None]
    finally:
        gc.enable()


def test_the_collector_waits_while_a_graph_is_recorded(monkeypatch):
    heard = []
    monkeypatch.setattr(
        torch.cuda, "CUDAGraph", lambda: SimpleNamespace(replay=lambda: heard.append("replay"))
    )
    monkeypatch.setattr(torch.cuda, "graph", nullcontext)
    work = CudaGraph(lambda: heard.append(gc.isenabled()), torch.device("cuda"))
    for _ in range(3):
        work()
    assert heard == [True, False, "replay", "replay"] and gc.isenabled()


def test_the_scripted_bot_loads_only_the_standard_library():
    script = (
        "import sys; before = set(sys.modules); from sebulba_nb.cli import main; main()\n"
        "print(*{name.split('.')[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)"
    )
    race = new_race([(1000, 4000), (9000, 4000)])
    command = [
        sys.executable,
        "-c",
        script,
        "bot",
        "--max-thrust",
        "100",
        "--style=racers",
        "--difficulty",
        "1",
    ]
    said = subprocess.check_output(command, input=describe_track(race) + describe_turn(race, 0), text=True)
    *moves, loaded = said.splitlines()
    assert [parse_move(move, 100) for move in moves] == 2 * [(9000, 4000, 100)] and loaded == "sebulba_nb"


def test_a_second_process_compiles_nothing():
    script = """
import sys
from sebulba_nb.compiler import compiling
from sebulba_nb.config.settings import Settings
from sebulba_nb.population.trainer import Trainer
if sys.argv[1:]:
    compiling.write_cached = lambda name, content: sys.exit(f"{name} was compiled again")
Trainer(Settings().changed({"learning.races": 16})).iterate()
"""
    for again in ([], ["again"]):
        done = subprocess.run([sys.executable, "-c", script, *again], capture_output=True, text=True)
        assert done.returncode == 0, done.stderr


def test_a_name_that_the_output_cannot_spell_is_escaped(trained, tmp_path, monkeypatch):
    """Windows gives a redirected output its old code page."""
    shutil.copytree(trained, tmp_path / "é第")
    monkeypatch.setattr(sys, "stdout", output := io.TextIOWrapper(io.BytesIO(), "cp1252", write_through=True))
    assert main(["wipe", str(tmp_path / "é第"), "--yes"]) == 0
    assert b"\xe9\\u7b2c" in output.buffer.getvalue()


@pytest.mark.skipif(sys.platform != "linux", reason="asks GNU's OpenMP")
@pytest.mark.parametrize("chosen, spins", [({}, 3000), ({"OMP_WAIT_POLICY": "passive"}, 0)])
def test_threads_that_wait_spin_only_briefly_unless_the_user_has_chosen(monkeypatch, chosen, spins):
    for name in ("OMP_WAIT_POLICY", "GOMP_SPINCOUNT"):
        monkeypatch.delenv(name, raising=False)
    environment = os.environ | chosen | {"OMP_DISPLAY_ENV": "verbose"}
    command = [sys.executable, "-c", "import sebulba_nb, torch"]
    shown = subprocess.run(command, env=environment, capture_output=True, text=True).stderr
    assert f"GOMP_SPINCOUNT = '{spins}'" in shown
