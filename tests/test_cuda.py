"""Training on a GPU. Without one, the kernel is still compiled."""

import sys
from types import SimpleNamespace

import numba
import numpy as np
import pandas as pd
import pytest
import torch

import sebulba_nb as sb
from sebulba_nb.compiler.devices import _mark, choose_device
from sebulba_nb.compiler.kernels import Kernel, record_dtype
from sebulba_nb.config.settings import Settings
from sebulba_nb.envs.added import kernel_for
from sebulba_nb.envs.step import EnvState, Note, step_envs
from sebulba_nb.fast.autocast import in_bfloat16
from sebulba_nb.game.rewards import Terms
from sebulba_nb.game.rules import Race
from sebulba_nb.population import trainer as trainer_module
from sebulba_nb.population.trainer import Trainer
from sebulba_nb.population.world import keep_frame, pass_genes_on
from sebulba_nb.runs.checks import check_runnable
from sebulba_nb.runs.folder import RunFolder
from sebulba_nb.runs.gpu_sizes import for_device
from sebulba_nb.runs.planning import Request, open_run
from sebulba_nb.runs.plugins import load_preset
from sebulba_nb.runs.training import train

needs_gpu = pytest.mark.skipif(not torch.cuda.is_available(), reason="no CUDA device")
CUDA = torch.device("cuda")
LEAGUE = {
    "league.self_play": 0.75,
    "run.population": 2,
    "run.members": 1,
    "learning.races": 64,
    "evolution.iterations": 3,
}


def place_and_role(race, index):
    return float(race.pods[index].x > 0), race.pods[index].role


@pytest.mark.slow
def test_the_training_kernel_compiles_to_ptx(monkeypatch):
    pytest.importorskip("numba_cuda", reason="numba-cuda is not installed")
    from numba import cuda

    if not torch.cuda.is_available():  # numba asks the device what to compile each helper for
        device = type("Device", (), {"compute_capability": (8, 0)})
        monkeypatch.setattr(cuda.dispatcher, "get_current_device", lambda: device)
    rows, column = numba.float32[:, ::1], numba.float32[::1]
    layouts = record_dtype(EnvState), record_dtype(Terms, np.float32), record_dtype(Note, np.float32)
    states, terms, notes = (numba.from_dtype(layout)[::1] for layout in layouts)
    side = rows, rows, column, numba.float64[:, ::1]
    arguments = numba.types.Tuple(
        [states, terms, notes, numba.from_dtype(record_dtype(Race))[::1], numba.int64, *side, *side]
    )
    ptx, _ = cuda.compile_ptx(step_envs.cuda.py_func, (numba.int64, arguments), cc=(8, 0))
    assert ".entry" in ptx and "sqrt.rn.f64" in ptx
    words, watched = numba.int64[:, ::1], numba.int64[::1]
    for kernel, given in (
        (Kernel(_mark), [column]),
        (keep_frame, [words, watched, words]),
        (pass_genes_on, [states, column, rows, words, watched, numba.float32[:, :, ::1]]),
    ):
        assert (
            ".entry"
            in cuda.compile_ptx(kernel.cuda.py_func, (numba.int64, numba.types.Tuple(given)), cc=(8, 0))[0]
        )
    added = numba.int64, numba.types.Tuple([states, rows, numba.float64[:, ::1], numba.int64, numba.int64])
    assert ".entry" in cuda.compile_ptx(kernel_for((place_and_role,), (2,)).cuda.py_func, added, cc=(8, 0))[0]


@pytest.fixture
def card(monkeypatch):
    """Stands in for an H100, as far as planning a run needs one."""
    h100 = SimpleNamespace(multi_processor_count=132, total_memory=80 * 2**30)
    monkeypatch.setattr(torch.cuda, "get_device_properties", lambda *_: h100)
    monkeypatch.setattr(torch.cuda, "mem_get_info", lambda: (h100.total_memory, h100.total_memory))
    monkeypatch.setattr(torch.accelerator, "current_accelerator", lambda check_available: CUDA)


def sizes_of(settings):
    return settings.learning.races, settings.learning.minibatch


FILLED = 16384, 65536


def test_a_card_gets_its_sizes_unless_others_were_asked_for(card):
    filled = for_device(Settings(), CUDA)
    assert sizes_of(filled) == FILLED and not (filled.learning.bfloat16 or filled.learning.compiled)
    assert for_device(Settings(), CUDA, {"learning.minibatch"}) == Settings()
    assert for_device(Settings(), torch.device("cpu")) == Settings()


def test_the_default_preset_leaves_a_card_its_sizes(card, tmp_path):
    for preset in ("default", None, "default"):
        with open_run(RunFolder(tmp_path), Request(preset=preset, device=CUDA), lambda _: None) as plan:
            assert sizes_of(plan.settings) == FILLED


class Asked(Exception):
    pass


def compare_on_a_card(folder, changes):
    sb.compare({"plain": {}, "other": changes}, folder, simulator=True, device="cuda")


def sweep_on_a_card(folder, changes):
    pytest.importorskip("optuna")
    space = {"learning.epochs": [1, 2]} | changes
    sb.sweep(space, folder, opponents="scripted", device="cuda")


def panel_on_a_card(folder, changes):
    panel = sb.Panel(folder)
    panel.tuner.staged.update(changes)
    panel.launcher.device.options = ["cuda"]
    panel.launcher.device.value = "cuda"
    panel._start(panel.remote)


@pytest.mark.parametrize("begin", [compare_on_a_card, sweep_on_a_card, panel_on_a_card])
@pytest.mark.parametrize(
    ("changes", "sizes"), [({"learning.clip": 0.1}, FILLED), ({"learning.steps": 16}, (256, 2048))]
)
def test_every_way_to_begin_a_run_gives_a_card_its_sizes(card, tmp_path, monkeypatch, begin, changes, sizes):
    def stop(*arguments, settings, **options):
        raise Asked(settings["learning.races"], settings["learning.minibatch"])

    monkeypatch.setattr("sebulba_nb.studies.budgets.train", stop)
    monkeypatch.setattr("sebulba_nb.runs.remote.Remote.start", stop)
    with pytest.raises(Asked) as asked:
        begin(tmp_path / "new", changes)
    assert asked.value.args == sizes


def test_without_triton_only_compiling_is_refused(card, monkeypatch):
    monkeypatch.setitem(sys.modules, "triton", None)
    check_runnable(Settings(), CUDA)
    with pytest.raises(sb.InputError, match="needs Triton"):
        check_runnable(Settings().changed({"learning.compiled": True}), CUDA)


def test_a_card_that_cannot_run_a_kernel_is_refused_with_the_cause(card, monkeypatch):
    def broken(*arguments, **options):
        raise AttributeError("module 'numpy' has no attribute 'row_stack'")

    monkeypatch.setattr(torch.cuda, "device_count", lambda: 1)
    monkeypatch.setattr(torch.cuda, "set_device", lambda index: None)
    monkeypatch.setattr(torch, "set_float32_matmul_precision", lambda precision: None)
    monkeypatch.setattr(torch, "zeros", broken)
    with pytest.raises(sb.InputError, match=r"row_stack.*pip install 'numba-cuda\[cu1\d\]' 'numpy<2.5'"):
        choose_device("cuda")


@pytest.mark.slow
def test_the_loss_compiles_as_one_graph_and_bfloat16_hardly_changes_its_gradient():
    trainer = Trainer(Settings().changed({"learning.races": 16}))
    trainer.iterate()
    learner, batch = trainer.own.learner, trainer.update.samples.minibatch(torch.arange(256))
    compiled = torch.compile(trainer.update.loss.__call__, fullgraph=True, backend="aot_eager")
    exact, _ = learner.backpropagate(batch)
    rough, _ = learner.backpropagate(batch, compiled, in_bfloat16(learner.network, trainer.device))
    assert 1e-4 < (rough - exact).norm() / exact.norm() < 0.2


@needs_gpu
def test_a_new_run_on_a_card_learns_with_the_sizes_that_it_is_given(tmp_path):
    run = train(tmp_path, iterations=20, device="cuda")
    assert run.metrics.samples.iloc[0] > 2**15 and run.metrics.consistency.iloc[-1] > 25


@needs_gpu
def test_the_gpu_sees_and_is_paid_what_the_cpu_is():
    fields = [
        Trainer(Settings().changed(LEAGUE), device).matchmaker.env for device in (torch.device("cpu"), CUDA)
    ]
    torch.manual_seed(0)
    for _ in range(150):
        actions = torch.randint(6, fields[0].actions[0].shape)
        for env in fields:
            env.actions[0].copy_(actions)
            env.step(0, into=0)
    for name in ("observations", "terms"):
        on_cpu, on_gpu = (getattr(env, name)[0].cpu() for env in fields)
        assert on_cpu.any() and torch.isclose(on_cpu, on_gpu, atol=1e-4).all(1).float().mean() > 0.97


@needs_gpu
@pytest.mark.parametrize(("preset", "members"), [("default", 1), ("classic", 1), ("default", 4)])
def test_a_rollout_never_waits_for_the_host_and_its_replays_teach(preset, members):
    trainer = Trainer(
        load_preset(preset).changed(
            {"curriculum.stage": "league", "run.population": 2, "run.members": members}
        ),
        CUDA,
    )
    history = pd.DataFrame(trainer.iterate() for _ in range(40))
    assert history.consistency.iloc[-5:].mean() > 2 * history.consistency.iloc[:5].mean()
    torch.cuda.set_sync_debug_mode("error")
    try:
        trainer.world._play()
    finally:
        torch.cuda.set_sync_debug_mode("default")


@needs_gpu
def test_a_run_moves_between_devices(tmp_path):
    for device in ("cuda", "cpu", "cuda"):
        train(tmp_path, iterations=4, settings=LEAGUE, device=device)
    metrics = pd.read_csv(tmp_path / "metrics.csv")
    assert metrics.iteration.tolist() == list(range(1, 13)) and metrics.value_loss.notna().all()


@needs_gpu
def test_a_device_that_cannot_simulate_still_learns(monkeypatch):
    monkeypatch.setattr(trainer_module, "can_simulate", lambda device: False)
    trainer = Trainer(Settings(), CUDA)
    history = pd.DataFrame(trainer.iterate() for _ in range(24))
    assert trainer.update.away.learner.rows.is_cuda and trainer.matchmaker.env.observations.is_cpu
    assert history.consistency.iloc[-1] > 25
