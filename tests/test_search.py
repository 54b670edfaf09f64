"""The search in a submission: its physics, what it infers, its clock, and whether it helps."""

from copy import deepcopy
from dataclasses import replace
from functools import cache
from itertools import count, islice

import numpy as np
import pytest
import torch
from test_export import agent_for, load_bot

from sebulba_nb.bots.bot_source import MAX_CHARACTERS, _best_design, _minify, choose_packing, submission
from sebulba_nb.bots.policy_bot import PolicyBot
from sebulba_nb.cli import main
from sebulba_nb.config.settings import Settings
from sebulba_nb.core.basics import InputError
from sebulba_nb.game.actions import aim
from sebulba_nb.game.foresight import foresight
from sebulba_nb.game.maps import official_map
from sebulba_nb.game.observations import FEATURES, lead, observe, survey
from sebulba_nb.game.physics import new_race, play_turn
from sebulba_nb.game.rules import BOOST, CAP, FINISH, OUT_OF_TIME, SHIELD
from sebulba_nb.game.scripted import RACERS, STATUES, TEAM, drive
from sebulba_nb.lab.examples import views_of
from sebulba_nb.matches.entrants import exported
from sebulba_nb.matches.sparring import play_race, spar
from sebulba_nb.nets.agent import Agent, build_network, champion_agent
from sebulba_nb.search.numpy_physics import Course, Futures


def scripted_turns(seed, styles=(TEAM, TEAM), first_turn=0):
    """Each turn of a scripted race, held to moves that a policy could make: (before, turns, powers, after)."""
    race = new_race(official_map(seed))
    race.turn = first_turn
    for pod in race.pods:
        pod.pass_turn, pod.pass_time = first_turn, first_turn - 0.5 if first_turn else 0
    survey(race)
    while not race.ending:
        before, turns, powers = deepcopy(race), [], []
        for index, pod in enumerate(race.pods):
            drive(race, index, styles[index // 2], 1.0)
            wanted = complex(pod.target_x - pod.x, pod.target_y - pod.y) / complex(pod.facing.x, pod.facing.y)
            turns.append(round(np.clip(np.angle(wanted, deg=True), -18, 18)) / 18 * pod.hand)
            powers.append(pod.thrust if pod.thrust < 0 else pod.thrust / 200)
            aim(pod, turns[-1])
        play_turn(race)
        survey(race)
        yield before, turns, powers, race


@pytest.mark.parametrize(
    ("styles", "first_turn", "ending"),
    [((TEAM, RACERS), 0, FINISH), ((STATUES, TEAM), 0, OUT_OF_TIME), ((TEAM, TEAM), 350, CAP)],
)
def test_a_swarm_plays_and_sees_like_the_exact_game(styles, first_turn, ending):
    exact, collisions = [], 0
    for before, turns, powers, after in scripted_turns(7919, styles, first_turn):
        futures = Futures(before, Course(before), 2)
        futures.play(np.array([turns, np.zeros(4)]).T, np.array([powers, np.ones(4)]).T)
        errors = np.concatenate(
            [
                futures.place[:, 0] - [complex(pod.x, pod.y) for pod in after.pods],
                futures.velocity[:, 0] - [complex(pod.vx, pod.vy) for pod in after.pods],
            ]
        )
        assert abs(errors).max() < 2
        assert futures.passed[:, 0].tolist() == [pod.passed for pod in after.pods]
        assert futures.result()[0] == (1 - 2 * after.winner if after.ending else 0)
        exact.append(not errors.any())
        collisions += any(pod.enemy_impulse for pod in after.pods)
        if exact[-1] and not after.ending:
            seen = np.zeros((4, FEATURES))
            for index in range(4):
                observe(seen[index], after, index)
            np.testing.assert_allclose(futures.observations()[:, 0], seen, atol=1e-4)
            foreseen = futures.observations(foresight=True)[:, 0, FEATURES:]
            np.testing.assert_allclose(foreseen, [foresight(after, index) for index in range(4)], atol=0.01)
    assert np.mean(exact) > 0.8 and after.ending == ending and (collisions or STATUES in styles)


@cache
def champion_file(search):
    return submission(champion_agent(200), search)


def test_the_enemys_boost_and_a_shield_that_was_hit_are_noticed():
    pilot, race = load_bot(champion_file("one-turn")).new_pilot(), new_race([(0, 0), (9000, 0)])
    race.pods[2].x, race.pods[2].y, race.pods[2].vx = 1200, -500, -600
    view = deepcopy(race)
    pilot(view)
    for pod, planned in zip(race.pods[:2], view.pods, strict=False):
        pod.target_x, pod.target_y, pod.thrust = planned.target_x, planned.target_y, planned.thrust
    for pod, power in zip(race.pods[2:], (SHIELD, BOOST), strict=True):
        pod.target_x, pod.target_y, pod.thrust = 9000, 3000, power
    play_turn(race)
    view = deepcopy(race)
    for pod in view.pods[2:]:
        pod.shield, pod.boost_left = 0, 1
    pilot(view)
    assert [(pod.shield, pod.boost_left) for pod in view.pods[2:]] == [(3, 1), (0, 0)]


@pytest.mark.parametrize(("tick", "fewest", "most"), [(0.004, 5, 9), (0.011, 1, 2), (1.0, 0, 0)])
def test_the_deep_search_stops_in_time_and_always_has_a_move(tick, fewest, most):
    """The clock here is a fake one, which moves on by `tick` whenever it is read."""
    bot, race = load_bot(champion_file("deep")), new_race(official_map(1))
    clock, played, play = count(0, tick), [], bot.Futures.play
    bot.perf_counter = lambda: next(clock)
    bot.Futures.play = lambda *arguments: played.append(play(*arguments))
    bot.new_pilot()(race)
    assert fewest <= len(played) <= most
    if not played:
        bare = new_race(official_map(1))
        PolicyBot(bot.Sight(True, True), bot.mlp_actor, bot.WEIGHTS, 0, bot.MOVES)(bare)
        assert [(p.target_x, p.target_y, p.thrust) for p in race.pods] == [
            (p.target_x, p.target_y, p.thrust) for p in bare.pods
        ]


def test_the_champions_file_judges_a_future_as_its_value_network_does():
    bot, agent = load_bot(champion_file("deep")), champion_agent(200)
    pilot, gaps = bot.new_pilot(), []
    for race, *_ in islice(scripted_turns(1), 10, 100, 15):
        race.pods[2].role, race.pods[3].role = 0, 1  # the other way about from ours
        pilot.think(race)
        futures = bot.Futures(race, bot.Course(race), 1)
        margin, odds = agent.value(views_of(race, agent)[None], torch.tensor([lead(race)]))[0]
        wanted = 0.7 * (4 * odds.sigmoid() - 2) + 0.3 * margin
        gaps.append(pilot.judge(futures, pilot.sight.ahead(futures, [True], np.inf)) - wanted.item())
    assert np.abs(gaps).max() < 0.05  # its weights are rounded


@pytest.mark.parametrize(("width", "value_width"), [(128, 128), (360, 64), (388, 32)])
def test_a_file_has_the_widest_value_that_there_is_room_for(width, value_width):
    settings = Settings().changed({"network.width": width, "network.depth": 2, "network.trunks": 1})
    agent = Agent("wide", settings, build_network(settings.network).random(1, 0)[0])
    assert _best_design([agent], "deep", auto=True, own=None).widest_value == value_width


@pytest.mark.slow
def test_the_deep_search_beats_its_own_network():
    agent = replace(agent_for("mlp"), samples=3_000_000)
    deep, bare = exported(submission(agent, "deep"), turns=3), exported(submission(agent))
    assert sum(spar(deep, bare, races=4, workers=1)) >= 3  # twins always draw, 2 to 2


@pytest.mark.parametrize(
    ("name", "actions", "roles", "search"),
    [("moe", "continuous", "lead", "deep"), ("attention", "discrete", "fixed", "one-turn")],
)
@pytest.mark.slow
def test_other_networks_can_search(name, actions, roles, search):
    source = submission(agent_for(name, actions, roles, max_thrust=100), search)
    entrant = exported(source, **({"turns": 1} if search == "deep" else {}))
    race = play_race((entrant, lambda: lambda race: None), 5, max_thrust=100)
    assert race.winner == 0


def test_minified_code_searches_the_same():
    source = submission(agent_for("mlp"), "deep")
    readable, minified = (
        play_race((exported(text, turns=2), lambda: lambda race: None), 5, 200)
        for text in (source, _minify(source))
    )
    assert readable == minified and readable.winner == 0


def test_two_default_agents_fit_in_one_file_with_the_search():
    settings = Settings()
    agent = Agent("new", settings, build_network(settings.network).random(1, 0)[0])
    assert _best_design([agent, agent], "deep", auto=True, own=None).widest_value == 32


def test_a_network_with_no_room_for_the_search_is_refused():
    settings = Settings().changed({"network.width": 410, "network.depth": 2, "network.trunks": 1})
    choose_packing(settings, "none", auto=False)
    with pytest.raises(InputError, match="leave out the search"):
        choose_packing(settings, "deep", auto=False)


def test_a_network_that_is_too_wide_for_two_trunks_is_told_that_one_would_fit():
    choose_packing(Settings().changed({"network.width": 196}), "deep", auto=True)
    with pytest.raises(InputError, match=r"Lower network\.width or network\.trunks"):
        choose_packing(Settings().changed({"network.width": 200}), "deep", auto=True)
    choose_packing(Settings().changed({"network.width": 200, "network.trunks": 1}), "deep", auto=True)


@pytest.mark.parametrize(("max_thrust", "league"), [(100, "Gold"), (200, "Legend")])
def test_each_champion_exports_for_its_league(max_thrust, league, tmp_path, capsys):
    out = tmp_path / "my bot.py"
    assert main(["export", "--champion", "--no-search", f"--max-thrust={max_thrust}", f"--out={out}"]) == 0
    assert f"{league} league" in capsys.readouterr().out
    source = out.read_text(encoding="utf-8")
    assert league in source.splitlines()[0] and f"max_thrust={max_thrust}," in source.splitlines()[-1]
    assert "return PolicyBot(" in source
    choose_packing(champion_agent(max_thrust).settings, "deep", auto=False)


def test_the_champion_fits_beside_its_search():
    assert len(champion_file("deep").replace("\n", "\r\n").encode("utf-16-le")) // 2 <= MAX_CHARACTERS


@pytest.mark.parametrize(
    "words",
    [
        "",
        "run --champion",
        "run --max-thrust 100",
        "--champion --out bot.txt",
        "--champion --no-search --one-turn",
    ],
)
def test_a_muddled_export_is_refused_in_one_line(words, capsys):
    assert main(["export", *words.split()]) == 2
    assert len(capsys.readouterr().err.splitlines()) == 1
