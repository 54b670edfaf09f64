"""Race files: read as people save them, and refused in one clear line."""

import gzip
import json
from pathlib import Path

import pytest

from sebulba_nb.core.basics import InputError
from sebulba_nb.matches.race_files import MAX_RACE_CHARACTERS, save_replays, simulate

COMPUTED = Path(__file__).parent / "data" / "computed.jsonl.gz"
RECORDED = Path(__file__).parents[2] / "shared" / "conformance" / "recorded.jsonl"
IDLE = 4 * ["0 0 0"]
DASH = {
    "max_thrust": 200,
    "checkpoints": [[1000, 4000], [9000, 4000]],
    "moves": [["9000 3500 BOOST no boost like it", "9000 4500 100", "9000 2500 0", "9000 5500 SHIELD"]],
}
# Due east from the grid: a pod moves by its thrust, and keeps 85% of it.
STATES = [
    [1650, 3500, 552, 0, 0, 1],
    [1100, 4500, 85, 0, 0, 1],
    [1000, 2500, 0, 0, 0, 1],
    [1000, 5500, 0, 0, 0, 1],
]
PLAYED = DASH | {"states": [STATES], "winner": None, "ending": None}
LINE = json.dumps(DASH)


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "races.jsonl"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return list(simulate(path))

    return read


def changed(**fields):
    return json.dumps(DASH | fields)


def test_computed_races_come_back_from_their_moves_alone(read):
    races = [json.loads(line) for line in gzip.decompress(COMPUTED.read_bytes()).splitlines()][::3]
    bare = [{key: race[key] for key in ("name", *DASH)} for race in races]
    assert read("\n".join(map(json.dumps, bare))) == races


@pytest.mark.skipif(not RECORDED.exists(), reason="../shared/conformance/recorded.jsonl is absent")
def test_recorded_races_come_back_unchanged():
    assert list(simulate(RECORDED)) == [json.loads(line) for line in RECORDED.read_bytes().splitlines()]


def test_given_results_are_replaced_and_other_keys_kept(read):
    line = changed(States="stale", winner=1, ending="cap", name="dash", Author={"Name": "Watto"})
    assert read(line) == [PLAYED | {"name": "dash", "Author": {"Name": "Watto"}}]


@pytest.mark.parametrize(
    "text",
    [
        pytest.param(f"{LINE}\n{LINE}\n", id="clean"),
        pytest.param(f"\ufeff{LINE}\n{LINE}", id="bom"),
        pytest.param(f"{LINE}\r\n{LINE}\r\n", id="crlf"),
        pytest.param(f"\n {LINE} \n \t\n\n{LINE}\n\n", id="blank lines"),
        pytest.param(2 * (json.dumps({key.upper(): DASH[key] for key in DASH}) + "\n"), id="keys"),
        pytest.param(2 * (LINE.replace("BOOST", "boost").replace("SHIELD", "Shield") + "\n"), id="words"),
        pytest.param(
            2 * (changed(max_thrust=200.0, checkpoints=[[1e3, 4e3], [9e3, 4e3]]) + "\n"), id="floats"
        ),
    ],
)
def test_files_as_people_save_them(read, text):
    assert json.dumps(read(text)) == json.dumps([PLAYED, PLAYED])


BAD = {
    "cut short": (LINE[:-20], "the JSON is cut short"),
    "cut between values": (LINE[:-1], "the JSON is cut short"),
    "indented": (json.dumps(DASH, indent=2), "write each race on one line"),
    "not JSON": ("x,y,thrust", "not valid JSON at column 1"),
    "array": (f"[{LINE}]", "expected one race as a JSON object"),
    "deep": (100_000 * "[", "nested too deeply"),
    "long number": (5000 * "1", "thousands of digits"),
    "NaN": (changed(note=float("nan")), "NaN is not a finite number"),
    "twice": (changed(MOVES=[]), '"moves" is given twice'),
    "no moves": ('{"max_thrust": 100, "checkpoints": [[0, 0], [1, 1]]}', "moves: missing"),
    "one checkpoint": (changed(checkpoints=[[0, 0]]), "checkpoints: expected 2 to 8, got 1"),
    "nine checkpoints": (changed(checkpoints=[[k, 0] for k in range(9)]), "expected 2 to 8, got 9"),
    "no first leg": (changed(checkpoints=[[5, 5], [5, 5], [9, 9]]), "checkpoints: 0 and 1 are identical"),
    "text checkpoint": (changed(checkpoints=[[0, 0], ["1", 1]]), "checkpoints[1]: expected [x, y]"),
    "far checkpoint": (changed(checkpoints=[[10**400, 0], [1, 1]]), "checkpoints[0]: expected [x, y]"),
    "top thrust": (changed(max_thrust=150), "max_thrust: expected 100 (Gold) or 200 (Legend), got 150"),
    "listed thrust": (changed(max_thrust=[200]), "max_thrust: expected"),
    "null moves": (changed(moves=None), "moves: expected a list of turns"),
    "three pods": (changed(moves=[IDLE, IDLE[:3]]), "moves, turn 2: expected four strings"),
    "bad move": (
        changed(moves=[IDLE, [*IDLE[:3], "0 0\n1.5"]]),
        "moves, turn 2, pod 3: expected 'x y thrust'",
    ),
    "strong move": (
        changed(max_thrust=100, moves=[4 * ["0 0 101"]]),
        "pod 0: thrust 101 is outside 0 to 100",
    ),
    "after the end": (changed(moves=103 * [IDLE]), "turn 102: the race ended on turn 101 (countdown)"),
    "newer": ('{"version": 2}', "version: 2 is newer"),
    "odd version": (changed(version=True), "version: expected a whole number"),
}


@pytest.mark.parametrize("case", BAD)
def test_a_bad_race_is_named_in_one_line(read, case):
    line, cause = BAD[case]
    with pytest.raises(InputError, match=r"races\.jsonl, line 3: ") as caught:
        read(f"{LINE}\n\n{line}\n")
    assert cause in str(caught.value) and "\n" not in str(caught.value)


def test_size_limit(read):
    assert read(LINE.ljust(MAX_RACE_CHARACTERS) + "\r\n") == [PLAYED]
    with pytest.raises(InputError, match="line 1: too large: the limit is 16,000,000 characters"):
        read(LINE.ljust(MAX_RACE_CHARACTERS + 1))


def test_unusable_files(read, tmp_path):
    with pytest.raises(InputError, match="line 2: not UTF-8"):
        read(LINE.encode() + b'\n{"name": "caf\xe9"}')
    with pytest.raises(InputError, match="holds no races"):
        read("\n")
    with pytest.raises(InputError, match="no file directly in this folder holds races"):
        list(simulate(tmp_path))
    (tmp_path / "cut.jsonl.gz").write_bytes(COMPUTED.read_bytes()[:500])
    for path in (tmp_path / "absent.jsonl", tmp_path / "cut.jsonl.gz"):
        with pytest.raises(InputError, match=f"{path.name}: cannot be read"):
            list(simulate(path))


@pytest.mark.parametrize("name", ["races.jsonl", "races.jsonl.gz"])
def test_saved_races_read_back_with_a_version(tmp_path, name):
    save_replays(tmp_path / name, [DASH | {"name": "older"}])
    save_replays(tmp_path / name, [DASH])
    save_replays(tmp_path / name, [DASH], append=True)
    assert list(simulate(tmp_path / name)) == 2 * [PLAYED | {"version": 1}]
    assert [race["name"] for race in simulate(tmp_path) if "name" in race] == ["older"]
