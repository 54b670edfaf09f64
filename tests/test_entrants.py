"""Every kind of entrant races in each engine that can take it."""

import shutil

import pytest
from conftest import needs_native

import sebulba_nb as sb
from sebulba_nb.cli import main
from sebulba_nb.matches.entrants import Trained, entrants_of, names_a_bot
from sebulba_nb.studies.rungs import Rung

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


@needs_native
def test_a_cpp_file_that_does_not_compile_is_refused_by_name(tmp_path):
    (tmp_path / "mine.cpp").write_text("// Mad Pod Racing bot\nnonsense")
    with pytest.raises(sb.InputError, match=r"could not compile .*mine\.cpp"):
        sb.run_arena(tmp_path / "mine.cpp", "scripted")


def test_a_function_is_sent_to_the_simulator():
    with pytest.raises(sb.InputError, match="race it with spar"):
        sb.run_arena(sb.Yardstick, "scripted")


# One bot in three languages. None of them flushes its output, which the site does not ask for.
SOURCES = {
    "mine.py": """input()
track = [input() for _ in range(int(input()))]
while True:
    for pod in [input().split() for _ in range(4)][:2]:
        print(track[int(pod[5])], 90)  # allé
""",
    "Mine.CPP": """#include <cstdio>
int x[8], y[8], size, pod[4][6];  // allé
int main() {
  scanf("%*d %d", &size);
  for (int k = 0; k < size; k++) scanf("%d %d", x + k, y + k);
  for (;;) {
    for (auto& each : pod) for (int& number : each) if (scanf("%d", &number) != 1) return 0;
    for (int k = 0; k < 2; k++) printf("%d %d 90\\n", x[pod[k][5]], y[pod[k][5]]);
  }
}
""",
    "mine.js": """readline();
const track = Array.from({ length: parseInt(readline()) }, () => readline());
while (true) {
  const pods = [0, 1, 2, 3].map(() => readline().split(" "));
  console.log(track[pods[0][5]], 90);
  printErr("allé");
  print(track[pods[1][5]] + " 90");
}
""",
}
NEEDS = {"mine.py": None, "Mine.CPP": "g++", "mine.js": "node"}


def chaser():
    def move(race):
        for pod in race.pods[:2]:
            goal = race.checkpoints[pod.next_checkpoint]
            pod.target_x, pod.target_y, pod.thrust = goal.x, goal.y, 90

    return move


@pytest.mark.parametrize("name", SOURCES)
def test_a_source_file_races_as_it_was_saved(name, tmp_path, monkeypatch):
    if NEEDS[name] and not shutil.which(NEEDS[name]):
        pytest.skip(f"needs {NEEDS[name]}")
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    (folder := tmp_path / "my 'bots'").mkdir()
    (source := folder / name).write_text(SOURCES[name], encoding="utf-8-sig", newline="\r\n")
    assert sb.record(source, seed=2).moves == sb.record(chaser, seed=2).moves
    report = sb.run_arena(source, "scripted", games=1, limits=RELAXED).as_dict()
    assert not report["a"]["forfeits"] and (report["a"]["search"], report["b"]["search"]) == (None, "none")


@pytest.mark.parametrize("name", ["Mine.CPP", "mine.js"])
def test_a_missing_compiler_is_named(name, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    (tmp_path / name).write_text(SOURCES[name], encoding="utf-8")
    with pytest.raises(sb.InputError, match=f"there is no program '{NEEDS[name][0]}"):
        sb.run_arena(tmp_path / name, "scripted")


def test_a_program_that_crashes_in_the_simulator_says_why(tmp_path):
    (tmp_path / "mine.py").write_text("raise ValueError('engine fire')")
    with pytest.raises(sb.InputError, match=r"forfeited on turn 1.*engine fire"):
        sb.spar(tmp_path / "mine.py", "scripted", 1, workers=1)


def test_the_lab_races_a_source_file(tmp_path, trained):
    (source := tmp_path / "mine.py").write_text(SOURCES["mine.py"], encoding="utf-8")
    match = sb.Match(trained, source, max_thrust=100)
    match.corners[0].who.value = f"bot: {source}"
    match.race()
    assert match.player.recording.moves == sb.record(chaser, seed=1, max_thrust=100).moves


def test_bots_are_told_from_races(tmp_path, monkeypatch, trained):
    monkeypatch.chdir(tmp_path)
    for name in ("mine.py", "races.jsonl", "python"):
        (tmp_path / name).touch()
    (tmp_path / "races.jsonl").chmod(0o755)
    assert all(map(names_a_bot, ["mine.py", "Champion", "scripted", "sebulba bot", trained, chaser]))
    assert not any(
        map(names_a_bot, ["races.jsonl", "./races.jsonl", "python", "missing.json", tmp_path, [], {}])
    )


@needs_native
def test_a_rung_drives_alike_as_a_process_and_as_a_function(tmp_path):
    sb.run_arena(Rung(8), "scripted", games=1, replays=tmp_path / "race.jsonl", limits=RELAXED)
    (race,) = sb.simulate(tmp_path / "race.jsonl")
    assert (
        race["moves"]
        == sb.record(Rung(8), seed=race["seed"]).moves
        != sb.record(Rung(32), seed=race["seed"]).moves
    )


@needs_native
def test_the_report_says_which_search_and_clock_each_side_had(tmp_path, capsys):
    (tmp_path / "gone.py").touch()  # so that the race is short
    assert (
        main(["arena", "champion", str(tmp_path / "gone.py"), "--games=1", "--search", "--time-scale=10"])
        == 0
    )
    said = " ".join(capsys.readouterr().out.split())
    assert (
        "Search the tree search, for as long as on the site Clock 10000 ms for the first turn, then 750"
        in said
    )
