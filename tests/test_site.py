"""Replays as the site serves them."""

import json
from pathlib import Path

import pytest

import sebulba_nb as sb
from sebulba_nb.cli import main
from sebulba_nb.core.basics import InputError
from sebulba_nb.matches.replays import play_replay

INPUTS = Path(__file__).parents[2] / "shared" / "inputs"
needs_inputs = pytest.mark.skipif(not INPUTS.exists(), reason="../shared/inputs is absent")


def as_the_site_has_it(race, names=("<b>Watto</b>", "\x1b[2J")):
    header = " 0\nCodersStrikeBack\n16000 9000 400 600 4 0.314\n" + " ".join(
        str(n) for xy in race["checkpoints"] for n in xy
    )
    frames = [{"agentId": -1, "view": header + "\n", "keyframe": True}]
    for lines, pods in zip(race["moves"], race["states"], strict=True):
        view = "".join(
            f'{x}.0 {y}.0 {vx} {vy} 0 0 0 0 0.0 0 {goal} 1\n"7 7 7"\n' for x, y, vx, vy, _, goal in pods
        )
        frames.append({"agentId": 0, "stdout": "\n".join(lines[:2]) + "\n", "view": f" {len(frames)}\n"})
        frames.append(
            {
                "agentId": 1,
                "stdout": "\r\n".join(lines[2:]) + "\r\n",
                "view": f" {len(frames)}\n{view}1:99 2:99\n",
            }
        )
    return {
        "frames": frames,
        "ranks": [0, 1],
        "agents": [{"index": k, "codingamer": {"pseudo": name}} for k, name in enumerate(names)],
    }


@pytest.fixture
def read(tmp_path):
    def read(site, indent=None):
        (tmp_path / "site.json").write_text(json.dumps(site, indent=indent), encoding="utf-8-sig")
        (race,) = sb.simulate(tmp_path / "site.json")
        return race

    return read


def race_of(max_thrust, *turns):
    moves = [[f"9000 4000 {power}" for power in turn.split(",")] for turn in turns]
    return play_replay(
        {"max_thrust": max_thrust, "checkpoints": [[1000, 4000], [9000, 4000]], "moves": moves}
    )


def test_whole_races_read_as_they_were_played(conformance_races, read):
    for saved in [race for race in conformance_races if race["ending"]][:6]:
        race = read(as_the_site_has_it(saved), indent=2)
        assert [race[key] for key in ("states", "winner", "ending")] == [
            saved[key] for key in ("states", "winner", "ending")
        ]


@needs_inputs
def test_the_sites_own_replay(read):
    (race,) = sb.simulate(INPUTS / "site-replay.json")
    assert [tuple(pod[:2]) for pod in race["states"][2]] == [
        (5668, 3273),
        (5042, 2627),
        (6778, 3461),
        (4889, 1509),
    ]
    assert read(json.loads((INPUTS / "site-replay.json").read_bytes())) == race and not race["forfeits"]
    player = sb.Playback(sb.replay(INPUTS / "site-replay.json"))
    assert "&lt;b&gt;player" in player.still() and "<b>player" not in player.feed.text + player.still()


@pytest.mark.parametrize("max_thrust", [100, 200])
def test_a_second_boost_tells_the_league(read, max_thrust):
    race = race_of(max_thrust, "BOOST,0,50,0", "BOOST go!,0,50,0")
    assert read(as_the_site_has_it(race))["max_thrust"] == max_thrust


@pytest.mark.parametrize(
    ("last_frames", "reason"),
    [
        (
            [{"agentId": 0, "view": " 5\n", "stdout": "0 0 0\n0 0 0\n"}, {"agentId": 1, "view": " 6\n"}],
            "timeout",
        ),
        (
            [
                {"agentId": 0, "view": " 5\n", "stdout": "0 0 0\n0 0 0\n"},
                {"agentId": 1, "view": " 6 InvalidInput\n", "stdout": "0 0 200\n0 0 200\n"},
            ],
            "invalid output",
        ),
        ([{"agentId": 1, "view": " 5\n", "stdout": "0 0 1.5\n"}], "invalid output"),
    ],
)
def test_a_forfeit_ends_the_moves_and_decides_the_race(read, tmp_path, last_frames, reason):
    site = as_the_site_has_it(race_of(100, "100,100,80,80", "100,100,80,80"))
    race = read(site | {"frames": site["frames"] + last_frames})
    assert [(each["seat"], each["turn"], each["reason"]) for each in race["forfeits"]] == [(1, 3, reason)]
    assert race["max_thrust"] == 100 and sb.replay(tmp_path / "site.json").result.startswith(
        "<b>Watto</b> wins by forfeit"
    )


def test_what_is_wrong_with_a_replay_is_named(read, tmp_path):
    site = as_the_site_has_it(race_of(100, *["100,100,80,80"] * 3))
    for old, new, said in (
        ('4000 80\\r\\n", "view": " 4', '4000 70\\r\\n", "view": " 4', "turn 2: the replay has pod 3 at"),
        ("600 4 0.314", "600 2 0.314", "one pod"),
        ("CodersStrikeBack", "Tron", "another game"),
        ('"view"', '"vue"', "not laid out as"),
    ):
        with pytest.raises(InputError, match=said):
            read(json.loads(json.dumps(site).replace(old, new)))
    (tmp_path / "cut.json").write_text(json.dumps(site, indent=1)[:-40])
    with pytest.raises(InputError, match="cut short"):
        list(sb.simulate(tmp_path / "cut.json"))


def test_a_review_prints_names_as_text_and_json_as_promised(read, tmp_path, capsys):
    read(as_the_site_has_it(race_of(200, "200,200,200,200", "SHIELD,SHIELD,200,200", "200,200,200,200")))
    assert main(["review", str(tmp_path / "site.json"), f"--html={tmp_path}/race.html"]) == 0
    assert "\\x1b[2J" in capsys.readouterr().out and "<b>Watto" not in (tmp_path / "race.html").read_text(
        "utf-8"
    )
    assert main(["review", str(tmp_path / "site.json"), "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert len(found["win_chance"]) == 3 and found["win_chance"][2] < found["win_chance"][0]
    assert [each["cost"] for each in found["mistakes"]] == sorted(
        (each["cost"] for each in found["mistakes"]), reverse=True
    )
    assert {"turn": 2, "seat": 0}.items() <= next(
        each for each in found["mistakes"] if each["seat"] == 0
    ).items()
