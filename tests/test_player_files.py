"""Replays and maps in the shapes that players have them, and folders of those."""

import gzip
import json
from pathlib import Path

import pytest
from test_site import INPUTS, as_the_site_has_it, needs_inputs, race_of

import sebulba_nb as sb
from sebulba_nb.cli import main
from sebulba_nb.config.map_files import read_maps
from sebulba_nb.core.basics import DATA, InputError
from sebulba_nb.matches.replays import play_replay

NAMES = ("Anakin", "Watto")
QUIET = race_of(100, *["100,100,80,80"] * 2)
STRONG = race_of(200, *["200,200,80,80"] * 2)
TIMEOUT = "¤RED¤Timeout: $1 was too slow.§RED§\n"


@pytest.fixture(autouse=True)
def in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def saved(value, name="replay.json", indent=None):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(json.dumps(value, indent=indent), encoding="utf-8-sig", newline="\r\n")
    return name


def read(value, **options):
    (race,) = sb.simulate(saved(value), **options)
    return race


def as_a_log(site, first=({},)):
    """Give the same race as the site's newer API has it, with no views and other keys."""
    track = site["frames"][0]["view"].splitlines()[3]
    answers = [{"agent": frame["agentId"], "stdout": frame.get("stdout")} for frame in site["frames"][1:]]
    return {
        "game_options": f"seed=7\nmap={track}\npod_per_player=2",
        "agents": [{"index": seat, "name": NAMES[seat]} for seat in (1, 0)],
        "ranking": site["ranks"],
        "frames": [*first, *answers],
    }


def ending_with(race, first, second, loser=1):
    """Give a race in the site's form, and then a turn of these two frames."""
    site = as_the_site_has_it(race, NAMES)
    last = [{"agentId": seat, "view": " 9\n"} | frame for seat, frame in enumerate((first, second))]
    return site | {"frames": site["frames"] + last, "ranks": [1 - loser, loser]}


def answer(power, lines=2, **more):
    return {"stdout": f"9000 4000 {power}\n" * lines} | more


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("shape", [lambda site: site, as_a_log], ids=["views", "log"])
@pytest.mark.parametrize(
    "wrap",
    [
        lambda site: {"puzzleId": 148, "gameResult": site},
        lambda site: {"data": {"games": [{"frames": 3}, {"anything": site}]}},
        lambda site: [site],
        lambda site: {"status": 200, "body": json.dumps(site)},
    ],
    ids=["a key", "deep", "a list", "as text"],
)
def test_a_replay_is_found_in_any_envelope(wrap, shape, indent):
    (race,) = sb.simulate(saved(wrap(shape(as_the_site_has_it(STRONG, NAMES))), indent=indent))
    assert (race["states"], race["max_thrust"], race["names"]) == (STRONG["states"], 200, [*NAMES])


@pytest.mark.parametrize("first", [(), ({"agent": 0, "stdout": ""},), ({"agent": -1, "view": " 0\n"},)])
def test_a_logs_first_frame_may_be_anything(first):
    assert read(as_a_log(as_the_site_has_it(STRONG), first))["states"] == STRONG["states"]


def test_whole_races_read_without_their_views(conformance_races):
    for race in [each for each in conformance_races if each["ending"]][:6]:
        found = read(as_a_log(as_the_site_has_it(race)))
        assert [found[key] for key in ("states", "winner")] == [race[key] for key in ("states", "winner")]


def test_a_gap_that_the_site_accepts_is_no_forfeit():
    site = json.dumps(as_the_site_has_it(STRONG)).replace("9000 4000 80", "9000  4000\\t80")
    assert read(json.loads(site))["states"] == STRONG["states"]


@pytest.mark.parametrize("shape", [lambda site: site, as_a_log], ids=["views", "log"])
@pytest.mark.parametrize(
    ("first", "second", "out", "reason", "top"),
    [
        (answer(200), answer(0, lines=1), 1, "timeout", 200),
        (answer(100), answer(0, lines=0), 1, "timeout", None),
        ({}, answer(200), 0, "timeout", 200),
        (answer(200), answer(1.5, view=" 9 InvalidInput\n"), 1, "invalid output", 200),
        (answer(200), answer(100, view=" 9 InvalidInput\n"), 0, "invalid output", 100),
    ],
)
def test_the_turn_of_a_forfeit_says_who_was_out_and_may_show_the_league(
    shape, first, second, out, reason, top
):
    race = read(shape(ending_with(QUIET, first, second, loser=out)))
    assert [(each["seat"], each["turn"], each["reason"]) for each in race["forfeits"]] == [(out, 3, reason)]
    assert (race["max_thrust"], "max_thrust_assumed" in race) == (top or 100, top is None)


def test_a_spent_boost_on_the_turn_of_a_timeout_shows_legend():
    view = (
        " 9\n" + '0.0 0.0 0 0 200 0 0 0 0.0 1 1 1\n""\n' * 2 + '0.0 0.0 0 0 0 1 null null 0.0 0 1 1\n""\n' * 2
    )
    site = ending_with(race_of(200, "BOOST,BOOST,0,0"), answer("BOOST"), {"view": view})
    assert read(site)["max_thrust"] == 200


@pytest.mark.parametrize("top", [100, 200])
def test_without_views_a_race_is_from_the_league_in_which_it_ends(top):
    """A pod that only ever asks to boost passes a checkpoint sooner in Legend, so its countdown ends sooner."""
    moves = [["9000 4000 BOOST", "9000 4000 0"] * 2] * 500
    chase = {"max_thrust": top, "checkpoints": [[1000, 4000], [9000, 4000]]}
    race = play_replay(chase | {"moves": moves}, to_the_end=False)
    found = read(as_a_log(as_the_site_has_it(race)))
    assert (found["max_thrust"], found["ending"]) == (top, "countdown") and "max_thrust_assumed" not in found


def test_a_review_says_who_timed_out_and_when_in_plain_words(capsys):
    late = ending_with(race_of(200, "200,200,80,80"), answer(200), answer(80, gameInformation=TIMEOUT))
    assert main(["review", saved(late)]) == 0
    said = capsys.readouterr().out
    assert "Anakin wins by forfeit after 1 turn.\nWatto, in seat 1, timed out on turn 2.\n" in said
    assert sb.review(late).as_dict()["forfeits"] == [
        {"seat": 1, "turn": 2, "reason": "timeout", "detail": "Timeout: Watto was too slow."}
    ]


def test_the_user_can_say_the_league_but_not_against_the_replay(capsys):
    quiet = saved(as_the_site_has_it(QUIET), "quiet.json")
    for command in (["simulate"], ["review", "--json"]):
        assert main([*command, quiet, "--max-thrust=200"]) == 0
        found = json.loads(capsys.readouterr().out)
        assert found["max_thrust"] == 200 and not found.get("max_thrust_assumed")
    assert sb.replay(quiet, max_thrust=200).settings.run.max_thrust == 200
    assert "nothing in the replay shows its league" in str(sb.review(quiet))
    with pytest.raises(
        InputError, match=r"replay\.json, line 1: this race is from Legend, and not from Gold"
    ):
        read(as_the_site_has_it(STRONG), max_thrust=100)


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (lambda log: {"id": 404, "message": "No such game"}, "expected a race with moves.*No such game"),
        (lambda log: log | {"game_options": "seed=7"}, "give a map"),
        (lambda log: log | {"game_options": "map=0 0 5000 0\npod_per_player=1"}, "one pod"),
        (lambda log: log | {"frames": log["frames"][:2] + log["frames"][3:]}, "turn 1: seat 0 answers twice"),
        (
            lambda log: log | {"frames": [{}, {"agent": 0, "stdout": "UP\n"}, *log["frames"][2:]]},
            "turn 1, seat 0",
        ),
    ],
)
def test_a_log_that_is_no_race_is_refused(change, said):
    with pytest.raises(InputError, match=said):
        read(change(as_a_log(as_the_site_has_it(STRONG))))


def test_a_folder_of_races_is_read_by_name_and_content(capsys, caplog):
    saved({"success": as_the_site_has_it(STRONG)}, "races/b.txt", indent=1)
    saved(QUIET, "races/a.json", indent=1)
    saved({"battles": [1, 2]}, "races/list.json")
    Path("races/c.jsonl.gz").write_bytes(gzip.compress(2 * (json.dumps(QUIET) + "\n").encode()))
    Path("races/.DS_Store").write_bytes(b"\0\xff")
    assert main(["simulate", "races"]) == 0
    assert [json.loads(line)["max_thrust"] for line in capsys.readouterr().out.splitlines()] == [
        100,
        200,
        100,
        100,
    ]
    assert caplog.messages == ["races: left out what is not a file of races: list.json."]
    assert sb.review("races", 2).race["states"] == STRONG["states"]
    assert sb.replay("races", race=2).settings.run.max_thrust == 200
    with pytest.raises(InputError, match="has no race 5: it has 4 races"):
        sb.review("races", 5)
    Path("races/d.json").write_text(json.dumps(as_the_site_has_it(STRONG))[:-90])
    with pytest.raises(InputError, match=r"d\.json, line 1: the JSON is cut short"):
        list(sb.simulate("races"))


def test_a_folder_with_too_many_files_is_refused():
    for number in range(10_001):
        Path(str(number)).touch()
    with pytest.raises(InputError, match="at most 10,000 files"):
        read_maps(".")


MAPS = (((4000, 3000), (12000, 3000), (8000, 6000)), ((2000, 2000), (9000, 7000)))
SOURCES = {
    "bot.cpp": """#include <vector>
        const int STEPS[2][2] = {{-1, 0}, {1, 0}};  /* {{1000, 1000}, {5000, 1000}} */
        constexpr std::array<std::array<P, 3>, 2> MAPS = {{
          {{{4000, 3000}, {12000, 3000}, {8000, 6000}}},  // the triangle (it's hard
          {{{2000.0f, 2000.0f}, {9000.f, 7000.f}, {0, 0}}},
        }};
        int main() { return distance(P(8000, 4500), P(100, 100)) > max(1, 2); }""",
    "Player.java": """maps.add(List.of(new Point(4000, 3000), new Point(12000, 3000), new Point(8000, 6000)));
        maps.add(new Point[] { new Point(2000, 2000), new Point(9000, 7000) });""",
    "bot.py": '''"""Not [(1000, 1000), (5000, 1000)]."""
half = int(7 // 2)
MAPS = {"triangle": [(4_000, 3_000), (12_000, 3_000), (8_000, 6_000)], "line": ((2000, 2000), (9000, 7000),)}''',
    "bot.rs": "const M: &'static [&'static [(i32, i32)]] = "
    "&[&[(4000, 3000), (12000, 3000), (8000, 6000)], &[(2000i32, 2000), (9000, 7000)]];",
    "bot.go": "var m = [][]p{{{x: 4000, y: 3000}, {y: 3000, x: 12000}, {8000, 6000}}, {{2000, 2000}, {9000, 7000}}}",
    "named.json": json.dumps({"maps": [{"points": [{"x": x, "y": y} for x, y in each]} for each in MAPS]}),
    "pasted": "# mine\n{{4000, 3000}, {12000, 3000}, {8000, 6000}},\n\n{{2000, 2000}, {9000, 7000}},",
}


@pytest.mark.parametrize("name", SOURCES)
def test_maps_are_found_in_source_code(name):
    Path(name).write_text(SOURCES[name], encoding="utf-8-sig", newline="\r\n")
    assert read_maps(name) == MAPS


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("{\n{{4000, 3000}, {12000, 3000}, {8000}}}", "line 2: checkpoint 2 of this map is not a pair"),
        ("{{START, {12000, 3000}, {8000, 6000}}}", "checkpoint 0 of this map"),
        ("{{{4000, 3000}, {12000, 3000}}, {{2000, 2000}, {90", "cut short"),
        ("{{4000, 3000}, {17000, 3000}}", "0 to 16000"),
        ("int main() { return max(1, 2); }", "holds no maps"),
        (1000 * "{", "nested too deeply"),
        (1_000_001 * " ", "at most 1,000,000 bytes"),
    ],
    ids=range(7),
)
def test_a_slip_in_a_list_of_maps_is_named(source, said):
    Path("maps.h").write_text(source)
    with pytest.raises(InputError, match=f"maps.h.*{said}"):
        read_maps("maps.h")


def test_a_folder_of_maps():
    Path("a.txt").write_text("map=0 0 5000 0")
    Path("b.go").write_text(SOURCES["bot.go"])
    Path("notes.md").write_text("These are hard.")
    Path("track.png").write_bytes(bytes(range(256)))
    assert read_maps(".") == (((0, 0), (5000, 0)), *MAPS)
    Path("c.txt").write_text("0 0 5000")
    with pytest.raises(InputError, match=r"c\.txt: line 1: expected pairs"):
        read_maps(".")


@needs_inputs
def test_the_files_that_players_brought():
    for file in INPUTS.glob("replay-*.json"):
        (race,) = sb.simulate(file)
        assert [pod[:2] for pod in race["states"][2]] == [
            [5668, 3273],
            [5042, 2627],
            [6778, 3461],
            [4889, 1509],
        ]
        assert race["max_thrust"] == 200 and (race["names"] == ["player-a", "player-b"]) == (
            "views" in file.name
        )
    for name, turn in (("timeout-after-one-line.json", 1), ("timeout-seat-1.json", 2)):
        reviewed = sb.review(INPUTS / name)
        assert f"player-b, in seat 1, timed out on turn {turn}." in str(reviewed)
        assert reviewed.race["max_thrust"] == 200
        assert not {*"¤§$"} & {*json.dumps(reviewed.as_dict(), ensure_ascii=False)}
    official = read_maps(DATA / "maps.json")
    assert [read_maps(file) for file in INPUTS.glob("maps-*")] == 4 * [
        (official[0], official[3], official[1])
    ]
