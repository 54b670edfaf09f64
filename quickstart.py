"""From a fresh clone to a racing bot, or to passing tests. It needs only Python 3.11 or later.

python quickstart.py        train for three minutes, export submission.py, and race it
python quickstart.py test   run the tests and every notebook
python quickstart.py setup  only install into .venv
"""

import argparse
import hashlib
import os
import shlex
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
SCRIPTS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
TORCH = "torch==2.13.0"  # the version that the tests are run with


def call(program: str, *arguments: str) -> None:
    print("$", shlex.join([program, *arguments]), flush=True)
    path = os.pathsep.join([str(SCRIPTS), os.environ.get("PATH", "")])
    command = [shutil.which(program, path=SCRIPTS) or program, *arguments]
    process = subprocess.Popen(command, cwd=ROOT, env=os.environ | {"PATH": path})
    try:
        process.wait()
    except KeyboardInterrupt:  # the trainer has heard it too, and needs a moment to save
        process.wait()
        sys.exit(130)
    if process.returncode:
        sys.exit(process.returncode)


def install(extras: str) -> None:
    """Install into .venv, unless these very requirements are there already."""
    digest = hashlib.sha256((ROOT / "settings.ini").read_bytes() + extras.encode()).hexdigest()[:16]
    done = ENVIRONMENT / f"installed-{digest}"
    if not done.exists():
        if not shutil.which("pip", path=SCRIPTS):
            venv.create(ENVIRONMENT, with_pip=True)
        print("Installing into .venv, which takes a few minutes the first time.", flush=True)
        call("python", "-m", "pip", "install", "--quiet", TORCH, "--editable", f".{extras}")
        done.touch()


def race(minutes: str, max_thrust: str) -> None:
    league, run = ("--max-thrust", max_thrust), f"runs/quickstart-{max_thrust}"
    call("sebulba", "train", "--run", run, "--minutes", minutes, *league, "--export", "submission.py")
    call(
        "sebulba",
        "arena",
        "python submission.py",
        f"sebulba bot --max-thrust {max_thrust}",
        "--games",
        "40",
        *league,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("job", nargs="?", choices=("race", "test", "setup"), default="race")
    parser.add_argument("--minutes", default="3", help="how long to train")
    parser.add_argument(
        "--max-thrust", choices=("100", "200"), default="200", help="100 for Gold, 200 for Legend"
    )
    options = parser.parse_args()
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Sebulba needs Python 3.11 or later.")
    install("[dev,baselines]" if options.job == "test" else "")
    if options.job == "race":
        race(options.minutes, options.max_thrust)
    elif options.job == "test":
        workers = str(min(os.cpu_count() or 1, 4))
        os.environ["OMP_NUM_THREADS"] = "1"  # the workers already fill the cores
        call(
            "python",
            "-m",
            "pytest",
            "--numprocesses",
            workers,
            "--dist",
            "loadfile",
            "--no-loadscope-reorder",
        )


if __name__ == "__main__":
    main()
