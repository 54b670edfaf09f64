"""The workbench without a browser: what it reads and what it records."""

import gzip
import json
import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import torch

from sebulba_nb import plots
from sebulba_nb.basics import InputError
from sebulba_nb.curriculum import heat_template, tau_of
from sebulba_nb.devices import CPU, Stopwatch
from sebulba_nb.field import Field, make_heats
from sebulba_nb.heats import OFFICIAL, SCRIPTED
from sebulba_nb.history import History
from sebulba_nb.population import Population
from sebulba_nb.recordings import Scripted, record, replay
from sebulba_nb.replays import save_replays
from sebulba_nb.rollout import POINTS, Rollout, pay
from sebulba_nb.selection import Agent
from sebulba_nb.session import train
from sebulba_nb.settings import load_preset

SMALL = {"run.population": 2, "learning.races": 16, "evolution.iterations": 2, "evolution.trial_races": 8}


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    run = tmp_path_factory.mktemp("trained")
    train(run, iterations=4, settings=SMALL | {"curriculum.stage": "league", "rewards.win": 500})
    return run


@pytest.fixture
def run(trained, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return shutil.copytree(trained, Path("runs/my run"))


@pytest.mark.parametrize("network", ["mlp", "moe"])
def test_a_recording_holds_what_the_trainer_would_have_seen(network, monkeypatch):
    """The compiled kernel and the rollout, made greedy, play the same race and pay the same points."""
    changes = {"network.name": network, "network.actions": "discrete", "run.population": 1}
    settings = load_preset("classic").changed(changes | {"rewards.runner_denial": 0.1})
    population, turns, seed = Population(settings, CPU), 32, 5
    population.tune(settings, tau_of(settings, "league"))
    recording = record(Agent("newborn", settings, population.learner.rows[0].detach()), Scripted(), seed=seed)

    heats = make_heats(heat_template(settings), np.array([seed ^ 0x5DEECE66D]), away=SCRIPTED, maps=OFFICIAL)
    field = Field(heats, 2, 0, 1, turns, CPU)
    monkeypatch.setattr(type(population.network), "shortcut", lambda self, rows: None)
    monkeypatch.setattr(
        type(population.network.policy), "sample", lambda self, outputs, _: self.greedy(outputs)
    )
    rollout = Rollout(population.learner, field, None, 8, Stopwatch())
    rollout.collect(torch.Generator())
    seen = rollout.experience
    pay(seen.rewards, field.terms[:, None], population.reward_weights, team_spirit=0.5)

    paid, values = recording.rewards().sum(axis=1).unstack(), recording.pods.value.unstack()
    np.testing.assert_allclose(paid.loc[1:turns, :1], POINTS * seen.rewards[:, 0], rtol=1e-3, atol=1e-2)
    np.testing.assert_allclose(values.loc[:turns, :1], POINTS * seen.values[:, 0], rtol=1e-3, atol=0.1)


def test_a_replay_shows_the_recorded_states(tmp_path):
    source = Path(__file__).parent / "data" / "computed.jsonl.gz"
    race = json.loads(gzip.decompress(source.read_bytes()).splitlines()[2])
    shown = replay(source, 2)
    places = shown.pods.loc[1:, ["x", "y", "vx", "vy"]].to_numpy().reshape(-1, 4, 4)
    assert (places == np.array(race["states"])[..., :4]).all() and shown.winner == race["winner"]

    forfeited = race | {"moves": [], "commands": ["a", "b"], "forfeits": [{"seat": 0}]}
    save_replays(tmp_path / "races.jsonl", [forfeited])
    assert replay(tmp_path / "races.jsonl").result == "b wins by forfeit after 0 turns"
    with pytest.raises(InputError, match="has no race 1"):
        replay(tmp_path / "races.jsonl", 1)


def test_tables_read_alike_as_an_editor_saves_them(run):
    clean, path = History(run).metrics, run / "metrics.csv"
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n\r\n"))
    assert History(run).metrics.equals(clean)
    path.write_text("iteration,seconds\n1,soon\n")
    with pytest.raises(InputError, match=r"metrics\.csv.*seconds should be"):
        plots.curves(run)


def test_a_long_run_is_read_once_and_drawn_thinly(run, monkeypatch):
    path = run / "metrics.csv"
    header, *_, last = path.read_text().splitlines()
    rest = last.partition(",")[2]
    path.write_text("\n".join([header, *(f"{k},{rest}" for k in range(1, 100_001)), ""]))
    history = History(run)
    assert len(plots.curves(history).to_json()) < 100_000

    parsed, read_csv = [], pd.read_csv
    monkeypatch.setattr(
        pd, "read_csv", lambda text, **how: parsed.append(text.getvalue()) or read_csv(text, **how)
    )
    with path.open("a") as file:
        file.write(f"100001,{rest}\n100002,4,0.")
    assert history.metrics.iteration.tolist() == list(range(1, 100_002))
    assert [text.count(b"\n") for text in parsed] == [2]
