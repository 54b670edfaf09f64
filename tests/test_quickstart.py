"""What `quickstart.py` asks of pip, pytest and `sebulba`, with none of them started."""

import importlib.util
import sys
from pathlib import Path

import pytest


@pytest.fixture
def quickstart(tmp_path, monkeypatch):
    """Runs the script with some words, and gives its commands. Those that hold `failing` fail."""
    spec = importlib.util.spec_from_file_location("quickstart", Path(__file__).parents[1] / "quickstart.py")
    script = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(script)
    script.ENVIRONMENT = tmp_path
    monkeypatch.setattr(script.venv, "create", lambda *arguments, **options: None)
    monkeypatch.setenv("OMP_NUM_THREADS", "1")

    def run(*words, failing=None):
        commands = []

        def attempt(*command):
            commands.append(" ".join(command))
            return int(failing is not None and failing in commands[-1])

        script.attempt = attempt
        monkeypatch.setattr(sys, "argv", ["quickstart.py", *words])
        script.main()
        return commands

    return run


def test_the_tested_torch_is_installed_once(quickstart):
    last = quickstart("setup")[-1]
    assert "torch==" in last and "--editable" in last and quickstart("setup") == []


def test_where_that_torch_has_no_wheel_pip_chooses_another(quickstart, capsys):
    last = quickstart("setup", failing="torch==")[-1]
    assert "torch==" not in last and "--editable" in last and "another version" in capsys.readouterr().out


def test_a_failed_install_says_what_to_change_and_is_tried_again(quickstart):
    with pytest.raises(SystemExit, match="with an older one"):
        quickstart("setup", failing="pip")
    assert quickstart("setup")


def test_only_quick_leaves_out_the_slow_tests(quickstart):
    assert quickstart("test")[-1] + " -m not slow" == quickstart("test", "--quick")[-1]
    with pytest.raises(SystemExit):
        quickstart("--quick")


def test_its_race_has_a_relaxed_clock_and_the_league_that_was_trained(quickstart):
    *_, training, export, race = quickstart()
    assert training.endswith("--max-thrust both") and export == "sebulba export runs/quickstart-both"
    assert all("--max-thrust 200" in command for command in quickstart("--max-thrust", "200")[::2])
    assert (
        race.startswith("sebulba arena") and "--time-scale 10" in race and race.count("--max-thrust 100") == 2
    )


def test_a_gpu_is_tested_and_benchmarked(quickstart):
    *_, tests, bench = quickstart("gpu")
    assert "test_cuda.py" in tests and bench.endswith("bench --device cuda")
    with pytest.raises(SystemExit):
        quickstart("gpu", failing="pytest")


def test_here_installs_nothing(quickstart, tmp_path):
    (only,) = quickstart("champions", "--here", "--minutes", "7", "--out", str(tmp_path))
    assert only.endswith(f"champions --out {tmp_path} --minutes 7 --device cuda")
