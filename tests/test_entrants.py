"""Every kind of entrant races in each engine that can take it."""

import shutil

import pytest

import sebulba_nb as sb
from sebulba_nb.matches.entrants import Trained, entrants_of

RELAXED = sb.Limits(30, 5)


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    path = tmp_path_factory.mktemp("a bot") / "gold.py"
    sb.export_champion(path, 100, search="none")
    return path


def test_both_engines_and_a_recording_agree_on_a_race(file):
    points = sb.spar(file, sb.Scripted(0.5), races=2, max_thrust=100, workers=1)
    report = sb.run_arena(file, sb.Scripted(0.5), games=2, max_thrust=100, limits=RELAXED)
    assert points == [float(each.winner == 0) for each in report.results] == [1, 1]
    assert [report.as_dict()[side]["command"] for side in "ab"] == [str(file), "Scripted (difficulty 0.5)"]

    recorded = sb.record(file, sb.champion(100), seed=5)
    raced = sb.run_arena(file, "champion", games=1, max_thrust=100, limits=RELAXED)
    assert recorded.names == (str(file), "Champion") and recorded.ending and not raced.results[0].forfeits


def test_the_champion_is_that_of_the_runs_league(tmp_path):
    run = sb.train(tmp_path, iterations=0, settings={"run.max_thrust": 100})
    entrants, max_thrust = entrants_of(["champion", run], None)
    assert max_thrust == 100 and all(isinstance(each, Trained) for each in entrants)
    assert {each.agent.max_thrust for each in entrants} == {100}
    report = sb.run_arena(run, "champion", games=2, limits=RELAXED).as_dict()
    assert (report["max_thrust"], report["b"]["wins"], report["endings"]["forfeit"]) == (100, 2, 0)


@pytest.mark.skipif(not shutil.which("g++"), reason="needs g++")
def test_a_cpp_file_that_does_not_compile_is_refused_by_name(tmp_path):
    (tmp_path / "mine.cpp").write_text("// Mad Pod Racing bot\nnonsense")
    with pytest.raises(sb.InputError, match=r"could not compile .*mine\.cpp"):
        sb.run_arena(tmp_path / "mine.cpp", "scripted")


def test_an_entrant_in_the_wrong_engine_is_sent_to_the_other():
    with pytest.raises(sb.InputError, match="race it with spar"):
        sb.run_arena(sb.Yardstick, "scripted")
    with pytest.raises(sb.InputError, match="race it in the arena"):
        sb.spar("python mine.py", "scripted")
