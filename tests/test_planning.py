"""A run is what was asked for, or the request is refused by name."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest
import safetensors.torch
import torch

import sebulba_nb as sb
from sebulba_nb.cli import main
from sebulba_nb.config.store import _checksum
from sebulba_nb.core.basics import InputError
from sebulba_nb.nets.agent import build_network
from sebulba_nb.nets.layers import unpack
from sebulba_nb.nets.mlp import mlp
from sebulba_nb.nets.universal import universal
from sebulba_nb.runs.extend import add_network
from sebulba_nb.runs.folder import RunFolder
from sebulba_nb.runs.history import History
from sebulba_nb.runs.playoff import Origin, best_agent
from sebulba_nb.runs.training import train

TINY = {"network.width": 32, "network.depth": 2, "learning.races": 16, "evolution.iterations": 99}
RUN_V1 = Path(__file__).parent / "data" / "run-v1"


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def sebulba(command):
    assert main(command.split()) == 0


def stored(run):
    return RunFolder(Path(run)).load()


def events(run):
    return History(run).events.event.tolist()


def test_a_trained_blocker_survives_a_visit_to_solo():
    sebulba("train --run a --start-from champion --set learning.races=16 --iterations 1")
    before = stored("a").tensors["population/average"]
    sebulba("train --run a --stage solo --iterations 0")
    sebulba("train --run a --stage league --iterations 0")
    assert stored("a").tensors["population/average"].equal(before)
    for stage in ("solo", "team"):
        sebulba(f"train --run a --move-to {stage} --iterations 1")
    assert History("a").metrics.stage.tolist() == ["league", "solo", "team"] and "mitosis" not in events("a")


def test_an_untrained_blocker_is_a_copy_of_its_runner_wherever_it_goes():
    train("solo", iterations=2, settings=TINY | {"curriculum.stage": "solo"})
    agent = best_agent(stored("solo"))
    layers = build_network(agent.settings.network).actor_layers
    assert torch.equal(*unpack(agent.row[None], layers)["policy"][0].chunk(2, -1))
    assert "blocker has never trained" in agent.name

    still = {"curriculum.stage": "league", "learning.learning_rate": 1e-6}
    train("heir", iterations=2, origin=Origin("solo"), settings=still)
    assert events("heir").count("mitosis") == 1
    torch.testing.assert_close(best_agent(stored("heir")).row, agent.row, atol=1e-4, rtol=0)


@pytest.mark.parametrize(
    ("log", "pods"),
    [
        ("0,0,0,start,from scratch", 1),
        ('0,0,0,start,"from champion, agents [0]"', 2),
        ("0,0,0,stage,team -> solo", 2),
        ("999,0,0,stage,team -> solo", 1),
    ],
)
def test_an_old_file_learns_from_its_log_whether_the_blocker_trained(log, pods):
    folder = RunFolder(shutil.copytree(RUN_V1, Path("old")))
    assert folder.load().facts["progress"]["pods_trained"] == 2
    with safetensors.safe_open(folder.snapshot(1), "pt") as file:  # as it would be, had it been made in solo
        content = file.metadata()["content"].replace('"stage": "league"', '"stage": "solo"')
    tensors = folder.load(1).tensors
    header = {"version": "1", "content": content, "checksum": _checksum(content, tensors, version=1)}
    safetensors.torch.save_file(tensors, folder.snapshot(1), header)
    folder.table("events").write_text(f"iteration,generation,seconds,event,detail\n{log}\n")
    assert folder.load(1).facts["progress"]["pods_trained"] == pods


def test_each_layer_changes_only_what_it_names():
    train("gold", iterations=0, settings=TINY | {"run.max_thrust": 100, "rewards.win": 1, "rewards.loss": 1})
    Path("p.toml").write_text("[learning]\ngamma = 0.9\nclip = 0.3\n[rewards]\nloss = 2")
    Path("new").mkdir()
    Path("new/settings.toml").write_text("[learning] # mine\nclip = 0.4\nentropy = 0.4")
    sebulba("train --run new --start-from gold --preset p.toml --set learning.entropy=0.5 --iterations 0")
    laid = {"rewards.loss": 2, "learning.gamma": 0.9, "learning.clip": 0.4, "learning.entropy": 0.5}
    assert stored("new").settings == stored("gold").settings.changed(laid)
    assert "# mine" in Path("new/settings.toml").read_text()


def test_the_same_command_goes_on_and_another_is_obeyed_or_refused(caplog):
    train("old", iterations=0, settings=TINY)
    Path("p.toml").write_text("learning.gamma = 0.9")
    Path("q.toml").write_text("learning.gamma = 0.8\ncurriculum.stage = 'solo'")
    first = {"iterations": 0, "origin": Origin("old"), "preset": "p.toml"}
    train("new", **first)
    train("new", iterations=0, settings={"learning.gamma": 0.95})
    train("new", **first | {"origin": Origin(Path("old").resolve())})
    assert (
        stored("new").settings.learning.gamma == 0.95 and "its own values for learning.gamma" in caplog.text
    )

    train("new", iterations=0, preset="q.toml")
    assert (stored("new").settings.learning.gamma, stored("new").facts["progress"]["stage"]) == (
        0.8,
        "league",
    )
    for run, origin in (("new", Origin("champion")), ("new", Origin("old", agent=0)), ("old", Origin("new"))):
        with pytest.raises(InputError, match="is a run already, begun from"):
            train(run, iterations=0, origin=origin)


def test_a_graduate_goes_on_unless_it_is_sent_back(caplog):
    begin = "train --run a --stage nursery --set learning.races=16 --set curriculum.nursery_consistency=0"
    sebulba(f"{begin} --iterations 5")
    sebulba(f"{begin} --iterations 1")
    assert "give --move-to nursery" in caplog.text
    sebulba("train --run a --move-to Nursery --iterations 1")
    assert History("a").metrics.stage.tolist()[-3:] == ["solo", "solo", "nursery"]


def test_a_setting_that_does_nothing_says_so(caplog):
    idle = {"league.latest": 0.5, "curriculum.difficulty": 0.5, "rewards.tau": 0.5}
    train("a", iterations=0, settings=TINY | idle | {"rewards.win": 1, "rewards.dense_distance": False})
    assert sorted(line.split()[0] for line in caplog.messages) == sorted(idle)
    train("a", iterations=0, settings={"rewards.tau": 0.2})
    train("a", iterations=0, settings={"rewards.tau": 0.1, "rewards.step": 1})
    changes = History("a").events.query("event == 'setting'").detail
    assert ["does nothing" in detail for detail in changes] == [True, False, False]


def test_an_added_network_is_checked_like_a_shipped_one():
    add_network("remembering", universal)
    with pytest.raises(InputError, match="memory_steps must divide"):
        train("a", iterations=1, settings={"network.name": "remembering", "learning.memory_steps": 5})

    add_network(
        "broken",
        lambda policy: replace(mlp(policy, 8), critic=lambda weights, x, hidden: hidden[..., :1] / 0),
    )
    with pytest.raises(InputError, match="10 updates in a row"):
        train("b", iterations=99, settings={"network.name": "broken", "learning.races": 16})


def test_mitosis_can_be_switched_off_and_a_block_of_moe_cannot_be_added_later(tmp_path):
    solo = {"curriculum.stage": "solo", "learning.races": 16, "curriculum.mitosis": False}
    sb.train(tmp_path / "run", iterations=1, settings=solo)
    assert "mitosis" not in sb.train(tmp_path / "run", iterations=1, move_to="team").events.event.tolist()
    sb.train(tmp_path / "moe", iterations=0, settings={"network.name": "moe", "network.moe_lstm": False})
    with pytest.raises(sb.InputError, match="moe_lstm is False in the run to start from"):
        sb.train(
            tmp_path / "heir", iterations=0, origin=tmp_path / "moe", settings={"network.moe_lstm": True}
        )
