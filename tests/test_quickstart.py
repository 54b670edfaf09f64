"""What `quickstart.py` asks of pip, pytest and `sebulba`, with none of them started."""

import importlib.util
import re
import sys
from pathlib import Path

import pytest


@pytest.fixture
def script():
    spec = importlib.util.spec_from_file_location("quickstart", Path(__file__).parents[1] / "quickstart.py")
    spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
    return module


@pytest.fixture
def quickstart(script, tmp_path, monkeypatch):
    """Runs the script with some words, and gives its commands. Those that hold `failing` fail."""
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


def test_a_gpus_report_goes_on_after_a_step_that_fails_or_hangs(quickstart, script, tmp_path):
    script.REPORT = tmp_path / "runs" / "report.txt"
    assert max(deadline for _, deadline, _ in script.gpu_steps("cuda")) < 300
    script.gpu_steps = lambda device: [
        ("Hanging", 0.1, ["-c", "import time; time.sleep(600)"]),
        ("Failing", 60, ["-c", "raise SystemExit('no card')"]),
        ("Working", 60, ["-c", f"print('é, on {device}')"]),
    ]
    with pytest.raises(SystemExit, match="1"):
        quickstart("gpu", "--here")
    told = r"Hanging: ran out of time.*Failing: failed.*no card.*Working: passed.*é, on cuda"
    assert re.search(told, script.REPORT.read_text(encoding="utf-8"), re.DOTALL)


def test_here_installs_nothing(quickstart, tmp_path):
    (only,) = quickstart("champions", "--here", "--minutes", "7", "--out", str(tmp_path))
    assert only.endswith(f"champions --out {tmp_path} --minutes 7 --device cuda")
