"""A value that learns on from races between searching bots."""

from dataclasses import replace
from itertools import islice

import numpy as np
import pytest
from conftest import needs_native

import sebulba_nb as sb
from sebulba_nb.bots import export, refining
from sebulba_nb.bots.bot_source import BotFile
from sebulba_nb.cli import main
from sebulba_nb.learn.value_learning import targets_of, value_loss
from sebulba_nb.nets.agent import agent_of
from sebulba_nb.studies.champions import as_champion, with_refined_value


@pytest.fixture
def few_races(monkeypatch):
    monkeypatch.setattr(refining, "RACES", 16)


def loss_on(stretch, value):
    judged = value(stretch.seen[0].flatten(0, 1), stretch.leads.flatten()).view(*stretch.leads.shape, 2)
    return value_loss(judged[:, :-1].flatten(1, 2), targets_of(stretch, judged).flatten(1, 2))


@pytest.mark.slow
@needs_native
@pytest.mark.usefixtures("few_races")
def test_the_file_holds_a_value_that_has_learnt_from_races_that_the_search_drove(
    trained, tmp_path, monkeypatch
):
    written, stretches = [], []
    write, play = export.python_file, refining.searched_stretches
    monkeypatch.setattr(
        export, "python_file", lambda agent, *rest: written.append(agent) or write(agent, *rest)
    )
    monkeypatch.setattr(
        refining,
        "searched_stretches",
        lambda *given: (stretches.append(each) or each for each in play(*given)),
    )
    stored = (trained / "checkpoint.safetensors").read_bytes()
    assert "refine" not in sb.export(trained, tmp_path / "bot.py", refine=1e-9)
    before, after = written
    assert after.row.equal(before.row) and after.value.positions == before.value.positions + 6 * 16 * 32 // 4
    assert loss_on(stretches[0], after.value) < loss_on(stretches[0], before.value)
    assert (trained / "checkpoint.safetensors").read_bytes() == stored


def test_each_pod_gets_its_own_move_in_the_races_that_follow_the_first(trained, monkeypatch):
    """A search that shields only the first pod stands in for the real one, and no other pod may be shielded."""
    monkeypatch.setattr(refining, "RACES", 2)
    monkeypatch.setattr(refining, "cpp_file", lambda *_, **__: BotFile("", []))
    seen = []

    def search(source, races, turns):
        seen.append(races[["seat", "turn", "pods"]].copy())
        return np.tile(np.float32([7, 0, 0, 0]), (len(races), 1))

    monkeypatch.setattr(refining, "searched_moves", search)
    list(islice(refining.searched_stretches(sb.agent_from(trained), seed=0), 8))
    states = np.concatenate(seen)
    moving = states[states["turn"] > 0]
    assert set(moving["seat"]) == {0, 1} and ((moving["pods"]["shield"] > 0) == [1, 0, 0, 0]).all()


def test_a_champion_keeps_its_refined_value(trained, monkeypatch):
    stored = as_champion(sb.History(trained).folder.load())
    first = agent_of(stored, 0)
    value = replace(first.value, row=first.value.row + 1, positions=7)
    monkeypatch.setattr("sebulba_nb.studies.champions.refined", lambda agent, *_: replace(agent, value=value))
    kept = agent_of(with_refined_value(stored, 1), 0)
    assert kept.value.row.equal(value.row) and kept.value.positions == 7 and kept.row.equal(first.row)


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        (["--refine", "-1"], "refine must be a number from 0 up"),
        (["--refine", "nan"], "refine must be a number from 0 up"),
        (["--refine", "1", "--no-search"], "only the full search uses"),
        (["--refine", "1"], "g++ or clang++"),
    ],
)
def test_what_cannot_be_refined_is_refused_and_nothing_is_written(
    trained, tmp_path, monkeypatch, capsys, options, complaint
):
    monkeypatch.setattr("sebulba_nb.bots.native.can_run_native", lambda: False)
    assert main(["export", str(trained), "--out", str(tmp_path / "bot.py"), *options]) == 2
    assert complaint in capsys.readouterr().err and not any(tmp_path.iterdir())
