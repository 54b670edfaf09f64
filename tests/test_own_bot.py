"""Keeping a pod of one's own bot, and the refusals on the way from that bot to a trained one."""

from pathlib import Path

import pytest

import sebulba_nb as sb
from sebulba_nb.cli import main

# Its second pod races at a thrust that no agent uses, and its first stays where it is.
BACKWARDS = """# coding: latin-1
input()  # allé, with \"\"\" and '''
track = [input() for _ in range(int(input()))]
while True:
    pods = [input().split() for _ in range(4)]
    print(1, 2, 0)
    print(track[int(pods[1][5])], 77, "vroom")
"""


@pytest.fixture(autouse=True)
def mine(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine.py").write_text(BACKWARDS, encoding="latin-1", newline="\r\n")


@pytest.mark.slow
def test_one_file_has_my_runner_and_the_champions_blocker(capsys):
    assert main(["export", "--champion", "--keep-runner=mine.py", "--out=team.py"]) == 0
    assert "for Gold" in (said := capsys.readouterr().out) and "the second pod as the runner" in said
    rival = sb.Scripted(0.5, "racers")
    assert sb.record("mine.py", rival, seed=1, max_thrust=100).winner == 1
    Path("mine.py").unlink()
    race = sb.record("team.py", rival, seed=1, max_thrust=100)
    assert {moves[1].split()[2] for moves in race.moves} == {"77"}
    assert {moves[0].split()[2] for moves in race.moves} <= {"0", "100", "SHIELD", "BOOST"}
    passed = race.pods.passed.groupby("pod").max()
    assert race.winner == 0 and passed[0] < passed[1]  # the champion blocked, and did not race past my pod


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("export --champion --keep-runner=mine.py --out=mine.py", "a Python file of its own"),
        ("export --champion --keep-runner=mine.py --out=team.cpp", "a Python file of its own"),
        ("export --champion --keep-runner=mine.js", "only a Python file"),
        ("export --champion --keep-runner=mine.py --keep-blocker=mine.py", "keep one pod"),
        ("adopt mine.py --out=mine.py", "is your own bot"),
        ("adopt broken.py", "NameError"),
        ("swap broken.py", "NameError"),
        ("review broken.py", "NameError"),
        ("review mine.py --race=2", "give a bot, or races"),
        ("review mine.py --html=report.txt", "must end in .html"),
        ("train --run=run --against=mine.py", "give --minutes"),
        ("train --run=run --against=broken.py --minutes=1", "NameError"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_written(command, cause, capsys):
    Path("broken.py").write_text("oops")
    assert main(command.split()) != 0 and cause in capsys.readouterr().err
    assert {each.name for each in Path().iterdir()} == {"mine.py", "broken.py"}
    assert Path("mine.py").read_text(encoding="latin-1") == BACKWARDS


def test_train_sends_a_program_to_train_against():
    with pytest.raises(sb.InputError, match="use train_against"):
        sb.train("run", iterations=0, against="mine.py")
