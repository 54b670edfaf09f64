"""Jobs that go on beside a launch, against the same jobs done one after another."""

import os
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest
import torch
from torch.testing import assert_close

from sebulba_nb.compiler import launches
from sebulba_nb.compiler.jobs import side_by_side, waiting_jobs
from sebulba_nb.compiler.kernels import Kernel
from sebulba_nb.compiler.launches import in_phases, making_way
from sebulba_nb.config.settings import Settings
from sebulba_nb.population.trainer import Trainer


def add_up_to(index, before, after):
    after[index] = before[: index + 1].sum()


adding = Kernel(add_up_to)


def summed(numbers, rounds=3):
    """Running sums of running sums, in which each phase needs all of the one before."""
    rows = numbers.repeat(rounds + 1, 1)
    making_way(in_phases([adding.on_cpu(len(numbers), *rows[k : k + 2]) for k in range(rounds)]))()
    return rows[-1]


def check_random_jobs(rounds):
    generator = torch.Generator().manual_seed(0)
    for _ in range(rounds):
        sizes = torch.randint(1, 300, (4,), generator=generator)
        given = [torch.randint(9, (size,), generator=generator) for size in sizes]
        first, second, *rest = (partial(summed, each) for each in given)
        (a, b), c, d = side_by_side(partial(side_by_side, first, second), *rest)
        assert_close([a, b, c, d], [each.cumsum(0).cumsum(0).cumsum(0) for each in given])


def test_launches_inside_launches_give_what_torch_does(two_threads):
    check_random_jobs(100)


@pytest.mark.slow
def test_they_do_so_without_openmp_and_with_more_threads_than_cores():
    script = "import torch, test_jobs\ntest_jobs.summed(torch.arange(2))\ntorch.set_num_threads(3)\n"
    script += "test_jobs.check_random_jobs(5)\nimport numba\nprint(numba.threading_layer(), numba.get_num_threads())"
    numba = {"NUMBA_THREADING_LAYER": "workqueue", "NUMBA_NUM_THREADS": "3"}
    command = sys.executable, "-c", script
    said = subprocess.check_output(command, cwd=Path(__file__).parent, env=os.environ | numba, timeout=300)
    assert said.split() == [b"workqueue", b"3"]


@pytest.mark.parametrize("error", [ValueError, KeyboardInterrupt])
def test_a_job_that_fails_lets_the_launch_finish_and_is_raised_after_it(two_threads, error):
    order = []

    def launch():
        order.append(summed(torch.arange(4), rounds=1).tolist())

    def fail():
        order.append("failing")
        raise error("from the job")

    with pytest.raises(error, match="from the job"):
        side_by_side(launch, fail)
    launch()
    assert order == ["failing", [0, 1, 3, 6], [0, 1, 3, 6]]


def test_only_a_launch_that_makes_way_starts_other_jobs():
    def quiet_launch():
        with torch.no_grad():
            adding(2, *torch.ones(2, 2, dtype=torch.long))

    assert side_by_side(quiet_launch, torch.is_grad_enabled) == [None, True]


@pytest.mark.parametrize("annealed", [False, True], ids=["at first", "annealed"])
def test_training_is_the_same_with_its_jobs_one_after_another(annealed, two_threads, monkeypatch):
    changes = {"learning.races": 16, "learning.minibatch": 512, "evolution.iterations": 1}
    settings = Settings().changed(changes | {"learning.anneal_after": 1 if annealed else 0})

    def trained(jobs):
        monkeypatch.setattr(launches, "waiting_jobs", jobs)
        trainer = Trainer(settings)
        metrics = [trainer.iterate() for _ in range(3)]
        assert bool(trainer.loop.critics) == annealed
        return metrics, trainer.world.state() | trainer.own.state()

    handed = []
    metrics, state = trained(lambda: handed.append(waiting_jobs()) or handed[-1])
    alone, expected = trained(list)
    assert max(map(len, handed)) == 2 + annealed and metrics == alone
    assert_close(state, expected, atol=0, rtol=0, equal_nan=True)
