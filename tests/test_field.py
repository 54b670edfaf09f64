"""The field of strangers: what it is made of, and racing it."""

import json
import re
from dataclasses import replace
from functools import partial

import pytest
import torch
from conftest import needs_native

import sebulba_nb as sb
from sebulba_nb.cli import main
from sebulba_nb.core.intervals import wilson_interval
from sebulba_nb.population.trials import duel
from sebulba_nb.studies import field
from sebulba_nb.studies.field import Stranger, save_field, searching_file, the_field
from sebulba_nb.studies.rungs import Rung


def test_each_half_has_bare_and_searching_agents_that_can_race_in_both_leagues():
    for held_out in (False, True):
        agents = [each for each in the_field() if each.held_out == held_out and each.agent]
        assert {bool(each.turns) for each in agents} == {False, True}
        for each in agents:
            assert each.agent.leagues == (200, 100) and bool(each.agent.value) == bool(each.turns)
            assert each.agent.row.shape == (each.agent.network.actor_size,)


def test_the_field_searches_with_the_constants_of_the_file_that_was_frozen_beside_it():
    def constants_in(file):
        lines = " ".join(re.findall(r"^constexpr float .*", file.source, re.MULTILINE))
        return dict(re.findall(r"(\w+) ?= ?(-?\d\.\d+)", lines))

    searcher = next(each.agent for each in the_field() if each.agent and each.turns)
    frozen = constants_in(Rung(1))
    assert len(frozen) == 8 and constants_in(searching_file(searcher.entered(200))) == frozen


def test_the_field_reads_back_as_it_was_saved_and_is_never_replaced(tmp_path, monkeypatch):
    shipped = the_field()
    monkeypatch.setattr(field, "FIELD_FILE", tmp_path / "field.safetensors")
    save_field(shipped)
    for before, after in zip(shipped, the_field.__wrapped__(), strict=True):
        assert replace(before, agent=None) == replace(after, agent=None)
        if before.agent:
            assert before.agent.settings == after.agent.settings and torch.equal(
                before.agent.row, after.agent.row
            )
        if before.agent and before.turns:
            assert torch.equal(before.agent.value.row, after.agent.value.row)
    with pytest.raises(sb.InputError, match="never replaced"):
        save_field(shipped[:1])


@needs_native
def test_only_the_half_that_is_asked_for_is_raced_in_the_league_that_is_asked_for(
    trained, monkeypatch, capsys
):
    weak, strong = sb.agent_from(trained), sb.champion()
    bare = next(each.agent for each in the_field() if each.agent and not each.turns)
    strangers = [("open", False, weak), ("weak", True, weak), ("strong", True, strong)]
    monkeypatch.setattr(
        field, "the_field", lambda: [Stranger(name, held, 0, agent) for name, held, agent in strangers]
    )
    table = sb.race_field(bare, 20, held_out=True, max_thrust=100, seed=3, say=len)
    won = [duel(bare.entered(100), other, 20, seed=3) for other in (weak, strong)]
    assert won[0] > won[1]
    assert table.win_rate.to_dict() == {
        "weak": won[0] / 20,
        "strong": won[1] / 20,
        "mean": sum(won) / 40,
        "worst": won[1] / 20,
    }
    assert tuple(table.loc["mean", ["low", "high"]]) == wilson_interval(sum(won), 40)
    assert main(["field", "champion", "--games", "2", "--json"]) == 0
    assert [*json.loads(capsys.readouterr().out)] == ["open", "mean", "worst"]


@pytest.mark.slow
@needs_native
def test_a_stranger_that_searches_beats_its_own_network_and_the_yardstick(monkeypatch):
    searcher = next(each for each in the_field() if each.agent and each.turns)
    others = [replace(searcher, turns=0), Stranger("the yardstick", False, 1000, None)]
    monkeypatch.setattr(field, "the_field", lambda: others)
    monkeypatch.setattr(field, "points_won", partial(field.points_won, workers=1))
    table = sb.race_field(searcher.entrant(200), 4, say=len)
    assert len(table) == 4 and table.win_rate["worst"] >= 0.75


@needs_native
@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        (["champion", "--games", "3"], "an even number"),
        (["champion", "--turns", "-1"], "turns must be from 0"),
        (["champion", "--seed", "-1"], "seed must be from 0"),
        (["./some_bot --fast"], "there is no program './some_bot'"),
    ],
)
def test_a_bad_request_is_refused_before_any_race(options, complaint, capsys):
    assert main(["field", *options]) == 2
    said = capsys.readouterr().err
    assert complaint in said and "Racing" not in said
