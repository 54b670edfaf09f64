"""One scale of strength, and training on somebody else's bot, maps and positions."""

import hashlib
import json
import shlex
import sys
from dataclasses import replace

import numpy as np
import pytest
from conftest import FEATURES_ONLY

import sebulba_nb as sb
from sebulba_nb.cli import main
from sebulba_nb.config.store import save
from sebulba_nb.core.basics import InputError
from sebulba_nb.envs.step import FROZEN, KEPT
from sebulba_nb.matches.race_files import save_replays
from sebulba_nb.population.scale import references_of, scale_file
from sebulba_nb.population.trials import meet
from sebulba_nb.runs.checkpoints import restore

TINY = {"learning.races": 16, "run.members": 2}
LEGEND = {"run.max_thrust": 200}
TRIANGLE = "map=2000 2000 14000 2000 8000 7000"
SCALES = {100: "d08a527baacb784f", 200: "3c58e15332a57e3f"}


@pytest.fixture(autouse=True)
def in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def tensors(run):
    return {
        name: tensor.nan_to_num().tolist()
        for name, tensor in run.folder.load().tensors.items()
        if "heats" not in name
    }


@pytest.mark.parametrize("max_thrust", SCALES)
def test_the_scale_is_as_it_was_first_shipped(max_thrust):
    """Ratings would lose their meaning otherwise."""
    assert hashlib.sha256(scale_file(max_thrust).read_bytes()).hexdigest()[:16] == SCALES[max_thrust]
    assert np.diff([reference.elo for reference in references_of(max_thrust)]).max() < 600


def test_training_logs_a_rating_that_rate_agrees_with(capsys):
    reference = references_of(200)[3]
    its_own = FEATURES_ONLY | {"run.members": 1, "network.depth": 2, "network.trunks": 1}
    run = sb.train("a", iterations=0, settings=its_own | {"learning.races": 16})
    stored = run.folder.load()
    for name in ("rows", "average"):
        stored.tensors[f"population/{name}"][0, : len(reference.agent.row)] = reference.agent.row
    save(run.folder.checkpoint, stored)
    flags = ["--set=evolution.iterations=1", "--set=learning.learning_rate=1e-6"]
    assert (
        main(["train", "--run=a", "--iterations=2", *flags]) == 0 and run.strength in capsys.readouterr().out
    )
    logged = run.generations
    assert (
        abs(logged.elo[0] - reference.elo) < 1.5 * logged.elo_margin[0] and logged.elo.isna()[1]
    )  # too soon for another
    assert run.strength in sb.Panel(run).status.value


@pytest.mark.slow
def test_a_command_is_rated_in_the_arena_and_its_forfeits_are_told(capsys):
    assert (
        main(["rate", shlex.join([sys.executable, "-c", "pass"]), "--games=20", "--max-thrust=100", "--json"])
        == 0
    )
    rated = json.loads(capsys.readouterr().out)
    assert rated["interval_95"][1] < references_of(100)[0].elo and "It forfeited" in rated["forfeits"][0]


CORNERING = """input()
for _ in range(int(input())):
    input()
while [input() for _ in range(4)]:
    print("0 0 {0}", "0 0 {0}", sep="\\n")
"""


@pytest.mark.slow
@pytest.mark.parametrize("top", [100, 200])
def test_a_program_is_rated_in_the_league_that_it_was_written_for(top, tmp_path, monkeypatch):
    monkeypatch.setattr("sebulba_nb.studies.rate._rate_in_arena", lambda entrant, max_thrust, *_: max_thrust)
    (tmp_path / "bot.py").write_text(CORNERING.format(top))
    assert sb.rate(tmp_path / "bot.py") == top


@pytest.mark.slow
def test_a_slow_program_has_the_time_that_it_was_given_in_the_first_look_too(tmp_path, monkeypatch):
    monkeypatch.setattr("sebulba_nb.studies.rate._rate_in_arena", lambda entrant, max_thrust, *_: max_thrust)
    late_once = "    time.sleep(0.8 * (next(turns) == 1))\n    print("  # ten times the site's limit is 0.75
    bot = "import time\nturns = iter(range(9999))\n" + CORNERING.format(100).replace("    print(", late_once)
    (tmp_path / "bot.py").write_text(bot)
    assert sb.rate(tmp_path / "bot.py", time_scale=100) == 100


def test_agents_that_take_roles_differently_each_keep_their_own_way():
    fixed = references_of(200)[3].agent
    leading = replace(fixed, settings=fixed.settings.changed({"run.roles": "lead"}))
    one, other = meet(leading, fixed, 20), meet(fixed, leading, 20)
    assert one.points == 20 - other.points and one.total("turns") == other.total("turns") != meet(
        fixed, fixed, 20
    ).total("turns")


@pytest.mark.slow
def test_the_arena_races_on_chosen_maps_and_breaks_the_results_down(tmp_path, capsys):
    (tmp_path / "maps.txt").write_bytes(
        b"\xef\xbb\xbf2000 2000 7000 2000\r\n\r\n3000,3000,3000,8000,9000,5000\r\n"
    )
    bots = "scripted", shlex.join([sys.executable, "-c", "pass"])
    assert (
        main(
            [
                "arena",
                *bots,
                "--games=3",
                "--maps=maps.txt",
                "--replays=races.jsonl",
                "--time-scale=30",
                "--breakdown",
            ]
        )
        == 0
    )
    assert [len(race["checkpoints"]) for race in sb.simulate("races.jsonl")] == [2, 2, 3]
    rows = [line.split()[:5] for line in capsys.readouterr().out.splitlines()]
    assert (
        ["map", "0", "2", "2", "0"] in rows
        and ["map", "1", "1", "1", "0"] in rows
        and ["forfeit", "3", "3", "0", "100%"] in rows
    )


def test_maps_join_a_run_that_exists():
    run = sb.train("a", iterations=1, settings=TINY)
    for maps in (TRIANGLE, "map=0 0 5000 0", TRIANGLE):
        assert main(["train", "--run=a", "--iterations=1", f"--maps={maps}"]) == 0
    states = restore(run.folder.load()).world.env.states.numpy()
    assert len(run.settings.run.own_maps) == 2 and set(states["size"][states["maps"] == KEPT]) == {2, 3}


def test_a_guest_and_lost_positions_are_raced_and_resume_bit_for_bit(tmp_path):
    race = sb.record(sb.Scripted(0.3), sb.Scripted(1), seed=4)
    save_replays(tmp_path / "lost.jsonl", [race.as_replay()])
    with pytest.raises(InputError, match="never lost"):
        sb.lost_positions("lost.jsonl", "difficulty 1")
    practice = {"against": "champion", "positions": sb.lost_positions("lost.jsonl", "0.3")}
    runs = [sb.train(name, iterations=1, settings=TINY | LEGEND | {"run.position_share": 1}) for name in "ab"]
    sb.train(runs[0], iterations=6, **practice)
    sb.train(runs[1], iterations=2, **practice)
    sb.train(runs[1], iterations=2, **practice)
    assert tensors(sb.train(runs[1], iterations=2)) == tensors(runs[0])

    trainer = restore(runs[0].folder.load())
    states = trainer.world.env.states.numpy()
    assert (states["begun"] > 0).all() and (states["checkpoints"]["x"][:, 0] == race.track[0][0]).all()
    assert (states["away"] == FROZEN).sum() == 16 and trainer.matchmaker.opponents.rows[0].equal(
        sb.find_agent("champion").row
    )
    assert runs[0].metrics.win_rate.max() < 0.3 and runs[0].metrics.races.sum() > 20
    assert (
        restore(sb.train(runs[0], iterations=1, against="nobody").folder.load()).matchmaker.opponents is None
    )


def test_a_guest_from_the_other_league_is_refused_and_nothing_is_made(tmp_path):
    with pytest.raises(InputError, match="differs from this run"):
        sb.train("a", iterations=0, settings=LEGEND, against=sb.champion(100))
    assert not (tmp_path / "a").exists()
