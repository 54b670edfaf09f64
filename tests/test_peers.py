"""One run, shared among several processes."""

import os
import socket
import subprocess
import sys

import psutil
import pytest
from test_runs import LEAGUE, assert_whole, posix_only, table, wait_for_rows

from sebulba_nb import add_loss, replace
from sebulba_nb.runs.folder import RunFolder
from sebulba_nb.runs.training import train

TORCHRUN = [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node=2", "--no-python"]
TORCHRUN += ["--rdzv-backend=c10d", "--rdzv-endpoint=127.0.0.1:0", "--local-addr=127.0.0.1", "--"]
REPLICAS = """
import torch
from sebulba_nb.compiler.devices import join_peers
from sebulba_nb.config.settings import Settings
from sebulba_nb.learn.buffer import RolloutBuffer
from sebulba_nb.learn.update import Learner, Update, shuffled_evenly
from sebulba_nb.population.trainer import Trainer

small = {"learning.races": 16, "evolution.iterations": 3, "evolution.trial_races": 8}
with join_peers() as peers:
    for changes in ({}, {"run.members": 1, "learning.trajectory": 0.1}):
        trainer = Trainer(Settings().changed(small | changes), peers=peers)
        start = trainer.own.learner.rows.clone()
        for _ in range(5):
            trainer.iterate()
        rows, seen = (peers.exchange(each) for each in (trainer.own.learner.rows, trainer.world.buffer.observations))
        assert rows[0].equal(rows[1]) and not rows[0].equal(start) and not seen[0].equal(seen[1])
        assert (trainer.progress.generation, trainer.progress.samples) == (1, 5 * 2 * 64 * 32)

    for networks in (1, 2):  # as replicas, and then with a network each
        trainer = Trainer(Settings().changed(small | {"run.population": networks, "run.members": 1}), peers=peers)
        trainer.iterate()
        trainer.advance()
        trainer.iterate()
        rows = peers.exchange(trainer.own.learner.rows)
        assert rows[0].equal(rows[1]) == (networks == 1)

    # The default's update, against one process in plain torch that has the samples of both.
    exact = {"learning.races": 16, "learning.minibatch": 512, "learning.int16": False}
    trainer = Trainer(Settings().changed(exact), peers=peers)
    trainer.iterate()
    trainer.collect()
    learner, learning, buffer = trainer.own.learner, trainer.settings.learning, trainer.world.buffer
    assert trainer.path.startswith("fused") and trainer.own.members > 1
    assert torch.equal(*peers.exchange(trainer.own.value.rows))
    buffer.rewards += peers.rank  # or the two would hardly differ

    alone = Learner(learner.network, learner.rows.clone(), learning)
    alone.hyperparameters = learner.hyperparameters
    for target, source in zip(alone.state().values(), learner.state().values()):
        target.copy_(source)
    both = {name: torch.cat(peers.exchange(each), 2) for name, each in vars(buffer).items() if each is not None}
    update = Update(alone, RolloutBuffer(**both), learning.model_copy(update={"minibatch": 1024}))
    order = shuffled_evenly(32 * 64, torch.Generator().manual_seed(0)).view(-1, 512)
    places = order + order // 64 * 64  # in a buffer whose turns are twice as wide
    start = learner.rows.clone()
    update.samples.prepare(update.advantages())
    update.epoch(torch.cat([places, places + 64], 1).flatten())

    trainer.update(torch.Generator().manual_seed(0))
    gap = (learner.rows - alone.rows).norm() / (alone.rows - start).norm()
    assert gap < 0.01, gap
"""


@posix_only
@pytest.mark.slow
def test_replicas_of_one_network_race_apart_and_learn_as_one():
    done = subprocess.run(
        [*TORCHRUN, sys.executable, "-c", REPLICAS], capture_output=True, text=True, timeout=300
    )
    assert done.returncode == 0, done.stderr


@posix_only
@pytest.mark.slow
def test_processes_share_a_run_and_it_survives_losing_one(tmp_path, start_sebulba):
    settings = LEAGUE | {"run.population": 5, "run.checkpoint_seconds": 0}
    settings |= add_loss(lambda batch: 0 * batch.ratio + 1, "one")
    settings |= replace(advantages=lambda rewards, *rest: 0 * rewards)
    train(tmp_path, iterations=1, settings=settings)
    launcher = start_sebulba("train", "--run", tmp_path, launcher=TORCHRUN)
    wait_for_rows(tmp_path, 24, launcher)
    workers = {worker.environ()["RANK"]: worker for worker in psutil.Process(launcher.pid).children()}
    workers["1"].kill()
    launcher.communicate(timeout=120)
    assert launcher.returncode != 0 and not workers["0"].is_running()

    stored = RunFolder(tmp_path).load()
    saved = stored.facts["progress"]["iteration"]
    # Both shards were learning, with the run's own loss and advantages.
    assert (table(tmp_path, "metrics").one == 1).all() and (table(tmp_path, "metrics").policy_loss == 0).all()
    assert saved >= 23 and (stored.tensors["population/steps"] == 2 * saved).all()
    copies = table(tmp_path, "agents").dropna(subset="replaced_by")
    assert ((copies.agent < 2) != (copies.replaced_by < 2)).any()  # an elite crossed between them
    train(tmp_path, iterations=2)
    assert assert_whole(tmp_path) == saved + 2
    assert table(tmp_path, "metrics").samples.diff().dropna().unique().tolist() == [5 * 64 * 32]


def start_machines(start_sebulba, folder, *arguments):
    """Two processes, told what torchrun would tell them. Each has a folder of its own, and nobody to stop it."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        meeting = {"MASTER_ADDR": "127.0.0.1", "MASTER_PORT": str(free.getsockname()[1]), "WORLD_SIZE": "2"}
    for rank in "01":
        (folder / rank).mkdir(exist_ok=True)
        env = os.environ | meeting | {"RANK": rank}
        yield start_sebulba("train", "--run", "run", *arguments, cwd=folder / rank, env=env)


@pytest.mark.slow
def test_the_default_run_survives_losing_a_machine(tmp_path, start_sebulba):
    small = "learning.races=16", "evolution.iterations=3", "run.checkpoint_seconds=0"
    first, second = start_machines(start_sebulba, tmp_path, *(f"--set={each}" for each in small))
    wait_for_rows(run := tmp_path / "0" / "run", 8, first)
    second.kill()
    said = first.communicate(timeout=120)[0]
    assert first.returncode == 2 and "was lost" in said and "Traceback" not in said, said

    saved = RunFolder(run).load().facts["progress"]["iteration"]
    for process in [*start_machines(start_sebulba, tmp_path, "--iterations", "2")]:
        said = process.communicate(timeout=120)[0]
        assert process.returncode == 0, said
    assert saved >= 7 and assert_whole(run) == saved + 2 and not any((tmp_path / "1").iterdir())
    assert table(run, "metrics").samples.diff().dropna().unique().tolist() == [2 * 64 * 32]
