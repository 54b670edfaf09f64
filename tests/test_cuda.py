"""Training on a GPU. Without one, the kernel is still compiled."""

import numba
import numpy as np
import pandas as pd
import pytest
import torch

from sebulba_nb.core.kernels import record_dtype
from sebulba_nb.core.settings import Settings
from sebulba_nb.core.settings_files import load_preset
from sebulba_nb.envs.added import kernel_for
from sebulba_nb.envs.step import EnvState, Note, step_envs
from sebulba_nb.game.rewards import Terms
from sebulba_nb.game.rules import Race
from sebulba_nb.population import trainer as trainer_module
from sebulba_nb.population.trainer import Trainer
from sebulba_nb.runs.training import train

needs_gpu = pytest.mark.skipif(not torch.cuda.is_available(), reason="no CUDA device")
CUDA = torch.device("cuda")
LEAGUE = {"league.self_play": 0.75, "run.population": 2, "learning.races": 64, "evolution.iterations": 3}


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
    added = numba.int64, numba.types.Tuple([states, rows, numba.int64, numba.int64])
    assert ".entry" in cuda.compile_ptx(kernel_for((place_and_role,), (2,)).cuda.py_func, added, cc=(8, 0))[0]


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
