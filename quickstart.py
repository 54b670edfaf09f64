"""From a fresh clone to a racing bot, or to passing tests. It needs only Python 3.11 or later.

python quickstart.py               train for three minutes, export submission.py, and race it
python quickstart.py test          run the tests and every notebook
python quickstart.py test --quick  run only the fast tests
python quickstart.py setup         only install into .venv
python quickstart.py gpu           in five minutes, test and time a GPU, and write runs/gpu-report.txt
python quickstart.py champions     train the champion on, on a GPU, into the folder --out
"""

import argparse
import hashlib
import os
import shlex
import shutil
import subprocess
import sys
import time
import venv
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
SCRIPTS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
TORCH = "torch==2.13.0"  # the version that the tests are run with
PIP = ("python", "-m", "pip", "install", "--quiet", "--only-binary", "torch,numba,llvmlite")
SEBULBA = "python", "-c", "import sys; from sebulba_nb.cli import main; sys.exit(main())"  # installed or not
EXTRAS = {"test": "[dev,baselines]", "gpu": "[dev,cuda]", "champions": "[cuda]"}
REPORT = ROOT / "runs" / "gpu-report.txt"


def start(program: str, *arguments: str, output: IO[bytes] | None = None) -> subprocess.Popen:
    """Start one of the environment's programs."""
    path = os.pathsep.join([str(SCRIPTS), os.environ.get("PATH", "")])
    command = [shutil.which(program, path=SCRIPTS) or program, *arguments]
    return subprocess.Popen(command, cwd=ROOT, env=os.environ | {"PATH": path}, stdout=output, stderr=output)


def attempt(program: str, *arguments: str) -> int:
    """Run one of the environment's programs, and give its exit code."""
    print("$", shlex.join([program, *arguments]), flush=True)
    process = start(program, *arguments)
    try:
        process.wait()
    except KeyboardInterrupt:  # the trainer has heard it too, and needs a moment to save
        process.wait()
        sys.exit(130)
    return process.returncode


def call(program: str, *arguments: str) -> None:
    if code := attempt(program, *arguments):
        sys.exit(code)


def install_package(extras: str) -> None:
    """With the tested torch where it has a wheel, and otherwise with any that settings.ini allows."""
    pin = [TORCH]
    if attempt(*PIP, "--no-deps", TORCH):
        print(f"{TORCH} cannot be installed here, so pip will choose another version.", flush=True)
        pin = []
    if attempt(*PIP, *pin, "--editable", f".{extras}"):
        sys.exit(
            "pip failed. If it found no torch or numba for this Python, "
            "delete .venv and run this again with an older one, such as 3.12."
        )


def install(extras: str) -> None:
    """Install into .venv, unless these very requirements are there already."""
    digest = hashlib.sha256((ROOT / "settings.ini").read_bytes() + extras.encode()).hexdigest()[:16]
    done = ENVIRONMENT / f"installed-{digest}"
    if not done.exists():
        if not shutil.which("pip", path=SCRIPTS):
            venv.create(ENVIRONMENT, with_pip=True, upgrade_deps=True)  # an old pip is much slower
        print("Installing into .venv, which takes a few minutes the first time.", flush=True)
        install_package(extras)
        done.touch()


def race(minutes: str, max_thrust: str) -> None:
    run = f"runs/quickstart-{max_thrust}"
    call("sebulba", "train", "--run", run, "--minutes", minutes, "--max-thrust", max_thrust)
    call("sebulba", "export", run)
    # This race is about strength, so a busy computer must not decide it. The report still gives the slowest turns.
    league = "--max-thrust", "100" if max_thrust == "both" else max_thrust
    bots = "python submission.py", shlex.join(["sebulba", "bot", *league])
    call("sebulba", "arena", *bots, "--games", "10", "--time-scale", "10", *league)


def test(quick: bool) -> None:
    os.environ["OMP_NUM_THREADS"] = "1"  # the workers already fill the cores
    workers = "--numprocesses", "auto", "--maxprocesses", "4", "--dist", "loadfile", "--no-loadscope-reorder"
    call("python", "-m", "pytest", *workers, *(["-m", "not slow"] if quick else []))


def gpu_steps(device: str) -> list[tuple[str, float, list[str]]]:
    """Give each step's title, the second by which it must end, and Python's arguments. The most needed come first."""

    def card(function: str, *arguments: object) -> list[str]:
        return ["-c", f"from sebulba_nb.benchmarks import card; print(card.{function}(*{arguments!r}))"]

    tests = "tests/test_cuda.py", "tests/test_conformance.py::test_cuda_turns_are_exact_from_the_true_state"
    pytest = "-m", "pytest", "-p", "no:browsing", "-v", "--tb=short", "--durations=0", "-m", "not slow"
    return [
        ("The machine", 20, card("describe_machine", device)),
        ("The default", 70, card("try_recipe", {}, device)),
        ("The tests", 180, [*pytest, *tests]),
        ("The benchmark", 225, [*SEBULBA[1:], "bench", "--device", device, "--seconds", "1"]),
        ("In bfloat16", 250, card("try_recipe", {"learning.bfloat16": True}, device)),
        ("With torch.compile", 295, card("try_recipe", {"learning.compiled": True}, device)),
    ]


def run_for(seconds: float, arguments: list[str]) -> tuple[str, str]:
    """Run Python for at most so long, and give how it ended and all that it said."""
    with TemporaryFile() as output:
        process = start("python", "-u", "-X", "utf8", *arguments, output=output)
        try:
            ending = "failed" if process.wait(seconds) else "passed"
        except subprocess.TimeoutExpired:
            ending = "ran out of time"
        finally:
            process.kill()
            process.wait()
        output.seek(0)
        return ending, output.read().decode(errors="replace")


def check_gpu(device: str) -> None:
    """Each step is worth having, even if one before it fails or hangs."""
    REPORT.parent.mkdir(exist_ok=True)
    began = time.monotonic()
    endings = []
    with REPORT.open("a", encoding="utf-8") as report:
        for title, deadline, arguments in gpu_steps(device):
            ending, said = run_for(began + deadline - time.monotonic(), arguments)
            endings.append(f"{title}: {ending}")
            section = f"== {endings[-1]}, at {time.monotonic() - began:.0f} s\n{said}"
            print(section, file=report, flush=True)
            print(section.encode("ascii", "replace").decode(), flush=True)  # which any pipe can carry
    print(*endings, f"All of this was added to {REPORT}.", sep="\n")
    if not all(each.endswith("passed") for each in endings):
        sys.exit(1)


def main() -> None:
    global SCRIPTS
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument(
        "job", nargs="?", choices=("race", "test", "setup", "gpu", "champions"), default="race"
    )
    parser.add_argument("--minutes", help="how long to train: 3, or 6 for champions")
    parser.add_argument(
        "--max-thrust",
        choices=("100", "200", "both"),
        default="both",
        help="train for Gold (100), Legend (200) or both",
    )
    parser.add_argument("--quick", action="store_true", help="with test: leave out the slow tests")
    parser.add_argument(
        "--device", choices=("cuda", "cpu"), default="cuda", help="for gpu and champions; cpu is a dry run"
    )
    parser.add_argument("--out", type=Path, default=ROOT / "runs" / "champions", help="for champions")
    parser.add_argument("--here", action="store_true", help="use this Python as it is, and install nothing")
    options = parser.parse_args()
    if options.quick and options.job != "test":
        parser.error("--quick goes with test")
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Sebulba needs Python 3.11 or later.")
    if options.here:
        SCRIPTS = Path(sys.executable).parent
    else:
        install(EXTRAS.get(options.job, ""))
    if options.job == "race":
        race(options.minutes or "3", options.max_thrust)
    elif options.job == "test":
        test(options.quick)
    elif options.job == "gpu":
        check_gpu(options.device)
    elif options.job == "champions":
        given = (
            "--out",
            str(options.out.resolve()),
            "--minutes",
            options.minutes or "6",
            "--device",
            options.device,
        )
        call(*SEBULBA, "champions", *given)


if __name__ == "__main__":
    main()
