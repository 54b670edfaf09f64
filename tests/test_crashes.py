"""A crashed bot's forfeit gives its real error, in whatever language it is written."""

import shlex
import shutil
import sys

import pytest

from sebulba_nb.matches.players import Fault, Player, error_in

FRAME = "\tat Player.think(Player.java:12)\n"
LAST_WORDS = {
    "python, chained": (
        'Traceback (most recent call last):\n  File "bot.py", line 2\n    plans[3]\nKeyError: 3\n\n'
        "During handling of the above exception, another exception occurred:\n\n"
        'Traceback (most recent call last):\n  File "bot.py", line 4\nValueError: no plan\nfor pod 1\n',
        "ValueError: no plan for pod 1",
    ),
    "node, with properties": (
        "  throw err;\n  ^\n\nError: Cannot find module 'brain'\nRequire stack:\n- /bot.js\n"
        "    at require (node:internal/modules/helpers:182:18) {\n  code: 'MODULE_NOT_FOUND'\n}\n\nNode.js v20.20.2\n",
        "Error: Cannot find module 'brain' Require stack: - /bot.js",
    ),
    "node, a thrown string": (
        "/bot.js:1\nthrow 'stuck'\n^\nstuck\n(Use `node --trace-uncaught ...` to show where)\n\nNode.js v20.20.2\n",
        "stuck",
    ),
    "java, with CRLF": (
        f'speed 3\nException in thread "main" java.util.InputMismatchException\n{FRAME}'.replace(
            "\n", "\r\n"
        ),
        'Exception in thread "main" java.util.InputMismatchException',
    ),
    "java, with a cause": (
        f'Exception in thread "main" java.lang.IllegalStateException: no plan\n{FRAME}'
        f"Caused by: java.lang.ArithmeticException: / by zero\n{FRAME}\t... 1 more\n",
        "Caused by: java.lang.ArithmeticException: / by zero",
    ),
    "c++": (
        "depth 6\nterminate called after throwing an instance of 'std::out_of_range'\n  what():  stoi\n",
        "terminate called after throwing an instance of 'std::out_of_range' what():  stoi",
    ),
    "rust": (
        "depth 6\n\nthread 'main' panicked at bot.rs:9:5:\nattempt to divide by zero\n"
        "note: run with `RUST_BACKTRACE=1` environment variable to display a backtrace\n",
        "thread 'main' panicked at bot.rs:9:5: attempt to divide by zero",
    ),
    "rust, with a backtrace": (
        "thread 'main' (64) panicked at bot.rs:9:5:\nno plan\nstack backtrace:\n   0: bot::main\n"
        "note: Some details are omitted, run with `RUST_BACKTRACE=full` for a verbose backtrace.\n",
        "thread 'main' (64) panicked at bot.rs:9:5: no plan",
    ),
    "go": (
        "panic: no plan\n\ngoroutine 1 [running]:\nmain.main()\n\t/bot.go:4 +0x1d\nexit status 2\n",
        "panic: no plan",
    ),
    "an old, caught error": ("ValueError: ignored\n" + 9 * "thinking\n" + "out of fuel\n", "out of fuel"),
    "all indented": ("  one\n  two\n", "two"),
    "endless": (10**5 * "x", 200 * "x"),
}


@pytest.mark.parametrize("name", LAST_WORDS)
def test_the_error_is_found(name):
    stderr, error = LAST_WORDS[name]
    assert error_in(stderr) == error


@pytest.mark.parametrize(
    ("command", "error"),
    [
        (["node", "-e", "console.error('ready'); warmUp()"], "ReferenceError: warmUp is not defined"),
        ([sys.executable, "-c", "{}['plan']"], "KeyError: 'plan'"),
        (
            [sys.executable, "-c", f"raise SystemExit('java.lang.StackOverflowError\\n' + 1024 * {FRAME!r})"],
            "java.lang.StackOverflowError",
        ),
    ],
    ids=["node", "python", "a long trace"],
)
def test_a_forfeit_gives_it(command, error):
    if not shutil.which(command[0]):
        pytest.skip(f"{command[0]} is not on the path")
    with Player(shlex.join(command)) as player, pytest.raises(Fault) as fault:
        player.ask("3\n", limit=60)
    assert fault.value.detail == f"exit code 1; stderr: {error}"
