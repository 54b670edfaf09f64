"""A report finds the flaws that were planted in a bot, and no others."""

import json

import pytest
from playwright.sync_api import expect

import sebulba_nb as sb
from sebulba_nb.cli import main
from sebulba_nb.game.maps import layout_of, map_seeds
from sebulba_nb.game.protocol import format_move
from sebulba_nb.game.rules import BOOST, SHIELD, track_of
from sebulba_nb.matches.race_files import save_replays
from sebulba_nb.matches.sparring import play_race

pytestmark = pytest.mark.slow

# What each flaw makes of the thrust of a pod, given its number.
PLANTED = {
    "missed_shield": lambda pod, thrust: 200 if thrust == SHIELD else thrust,
    "unused_boost": lambda pod, thrust: 200 if thrust == BOOST else thrust,
    "idle_blocker": lambda pod, thrust: 0 if pod == 1 else thrust,
}


@pytest.fixture(scope="module")
def good():
    return sb.exported("champion")


def race_between(bots, names, seed):
    moves = []
    race = play_race(bots, seed, 200, lambda race: moves.append([format_move(pod) for pod in race.pods]))
    return {
        "names": names,
        "max_thrust": 200,
        "checkpoints": list(map(list, track_of(race))),
        "moves": moves[1:],
    }


def races_of(good, flaw, seeds, name="mine"):
    def flawed():
        bot = good()

        def move(race):
            bot(race)
            for number, pod in enumerate(race.pods[:2]):
                pod.thrust = flaw(number, pod.thrust)

        return move

    return [
        race_between([flawed, good][::way], [name, "other"][::way], seed) for seed in seeds for way in (1, -1)
    ]


@pytest.mark.parametrize("name", PLANTED)
def test_a_planted_flaw_comes_first(good, name):
    report = sb.review_bot(races_of(good, PLANTED[name], map_seeds(20, 0)), "mine")
    first = report.findings[0]
    assert len(report.seats) == 40 and first.name == name and first.bot != first.champion
    # Without the flaw it would have won half, so its true cost is known to within the luck of 40 races.
    assert abs(first.cost - (0.5 - report.points / 40)) < first.margin + 0.15
    assert len({each.race for each in first.watch}) == 3


def test_none_is_raised_for_the_bot_without_them(good):
    report = sb.review_bot(races_of(good, lambda pod, thrust: thrust, map_seeds(20, 0)), "mine")
    assert len(report.seats) == 40 and not PLANTED.keys() & {each.name for each in report.findings}


def test_timeouts_and_a_bad_map_are_raised(tmp_path, capsys):
    """The bot times out on one layout, and its rival on all the others."""
    races = []
    for seed in map_seeds(80, 1):
        forfeit = {"seat": int(layout_of(seed) != 4), "reason": "timeout", "detail": "no answer"}
        track = list(map(list, sb.record(sb.Scripted(), stage="solo", seed=seed).track))
        races.append(
            {
                "names": ["mine", "other"],
                "max_thrust": 100,
                "checkpoints": track,
                "moves": [],
                "forfeits": [forfeit],
            }
        )
    lost = [number for number, race in enumerate(races, 1) if race["forfeits"][0]["seat"] == 0]
    save_replays(tmp_path / "races.jsonl", [races[0] | {"names": ["neither", "other"]}, *races])
    assert main(["review", str(tmp_path), "--player=MINE", "--json"]) == 0
    bad_map, timeouts = json.loads(capsys.readouterr().out)["findings"]
    assert (bad_map["name"], bad_map["cost"]) == ("layout_4", len(lost) / 80)
    assert [each["race"] - 1 for each in bad_map["watch"]] == lost[:3]
    assert timeouts["title"] == f"It forfeits: {len(lost)} by timeout" and "no answer" in timeouts["advice"]
    assert timeouts["cost"] == pytest.approx(len(lost) / 80 / 2, rel=0.3)  # each had about an even chance


def test_the_page_plays_each_race_offline(good, page, tmp_path):
    name = "</script><i>Watto</i>"
    save_replays(
        races := tmp_path / "races.jsonl", races_of(good, PLANTED["idle_blocker"], map_seeds(3, 0), name)
    )
    assert main(["review", str(races), "--player=watto", f"--html={tmp_path / 'report.html'}"]) == 0
    page.context.set_offline(True)
    page.goto((tmp_path / "report.html").as_uri())
    expect(page.locator(".sb-box p")).to_contain_text(name)
    expect(page.locator(".sb-flaws b").first).to_have_text("The blocker sits idle")
    first, second = page.locator(".sb-flaws button").all()[:2]
    expect(page.locator(".sb-gauge")).to_contain_text(f"Turn {first.get_attribute('data-turn')} of")
    second.click()
    turns = len([*sb.simulate(races)][int(second.get_attribute("data-race")) - 1]["moves"])
    expect(page.locator(".sb-gauge")).to_contain_text(f" of {turns}")
    expect(second).to_have_attribute("aria-pressed", "true")
    page.context.set_offline(False)
