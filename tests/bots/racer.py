"""A simple bot for the arena's tests: `racer.py [HABIT [TURN [FOLDER]]]`.

It chases checkpoints, and shows HABIT on turn TURN. Given FOLDER, it first starts a family of processes
and leaves a file there named for the id of each, itself included.
"""

import os
import subprocess
import sys
import time
from pathlib import Path

HABIT = sys.argv[1] if len(sys.argv) > 1 else "none"
TURN = int(sys.argv[2]) if len(sys.argv) > 2 else 1
SLEEPER = [sys.executable, "-S", "-c", "import time; time.sleep(120)"]


def start_family(folder):
    quiet = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    pids = [os.getpid(), *(subprocess.Popen(SLEEPER, start_new_session=own, **quiet).pid for own in (0, 1))]
    if sys.platform == "linux":  # a daemon: in a session of its own, and its parent gone
        launch = f"import subprocess as s; print(s.Popen({SLEEPER}, start_new_session=True, **{quiet}).pid)"
        pids.append(int(subprocess.check_output([sys.executable, "-S", "-c", launch])))
    for pid in pids:
        (folder / str(pid)).touch()
    (folder / "ready").touch()


def misbehave(moves):
    """Show the habit, and return the lines to write, if it lives to write any."""
    match HABIT:
        case "crash":
            print("warming up\n\x1b[31m[bold]engine fire\n", file=sys.stderr)
            sys.exit(3)
        case "abandon":  # a child keeps the pipes open
            subprocess.Popen(SLEEPER)
            os._exit(4)
        case "hang":
            time.sleep(120)
        case "think":
            time.sleep(0.3)
        case "flood":
            while True:
                sys.stdout.write("0 0 100\n" * 1000)
        case "endless":
            while True:
                sys.stdout.write("0" * 1000)
        case "binary":
            os.write(1, b"\xff\xfe\x00\n")
            time.sleep(120)
        case "shout":
            for _ in range(50):
                sys.stderr.write("x" * 1_000_000)
        case "threads":
            sys.exit(f"{os.environ['OMP_NUM_THREADS']} and {os.environ['OPENBLAS_NUM_THREADS']}")
        case "debug":
            return ["got here", *moves]
        case "lower":
            return ["0 0 boost", moves[1]]
        case "space":
            return [moves[0] + " ", moves[1]]
        case "overdrive":
            return ["0 0 201", moves[1]]
        case "single":
            return moves[:1]
    return moves


if len(sys.argv) > 3:
    start_family(Path(sys.argv[3]))
input()
track = [[int(word) for word in input().split()] for _ in range(int(input()))]
for turn in range(1, 501):
    pods = [[int(word) for word in input().split()] for _ in range(4)]
    thrust = {"idle": 0, "slow": 60}.get(HABIT, 100)
    moves = [f"{track[k][0] - 3 * vx} {track[k][1] - 3 * vy} {thrust}" for _, _, vx, vy, _, k in pods[:2]]
    ending = " yippée\r\n" if HABIT == "crlf" else "\n"
    os.write(1, "".join(line + ending for line in (misbehave(moves) if turn == TURN else moves)).encode())
