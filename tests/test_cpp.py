"""The C++ bot against the Python that it was translated from, the conformance races, and torch."""

import math
import re
import subprocess

import numpy as np
import pytest
import torch
from conftest import needs_native, switched_on
from test_conformance import every_turn, states_of

import sebulba_nb as sb
from sebulba_nb.bots import cpp_source, native
from sebulba_nb.bots.contents import as_held
from sebulba_nb.bots.cpp_expressions import Untranslatable
from sebulba_nb.bots.cpp_source import cpp_file
from sebulba_nb.bots.native import NativeBot, library_of
from sebulba_nb.bots.translation import Translation
from sebulba_nb.cli import main
from sebulba_nb.compiler.kernels import to_records
from sebulba_nb.core.basics import DATA
from sebulba_nb.envs.added import view_of
from sebulba_nb.game import scripted
from sebulba_nb.game.actions import aim
from sebulba_nb.game.maps import official_map
from sebulba_nb.game.observations import FEATURES, survey
from sebulba_nb.game.physics import new_race, play_turn
from sebulba_nb.game.rules import Race
from sebulba_nb.matches.sparring import play_race
from sebulba_nb.nets.agent import Agent
from sebulba_nb.nets.layers import unpack

pytestmark = [pytest.mark.slow, needs_native]

PROBES = """
#pragma GCC visibility push(default)
extern "C" {
void play(Race* races, int count) { for (int k = 0; k < count; k++) play_turn(races + k); }
void think(Race* race, float seen[4][WIDEST], float logits[4][LANES], float scores[4][LANES]) {
  survey(race);
  for (int k = 0; k < 4; k++) see(seen[k], race, k);
  agent_for(race->max_thrust)->policy.run(race, ACTIONS, logits);
  agent_for(race->max_thrust)->value.run(race, 2, scores);
}
void try_moves(Race* race, float visits[4][ACTIONS]) {
  static Search search;
  search.agent = agent_for(race->max_thrust);
  Clock clock;
  clock.start(INFINITY);
  search.choose(race, 16000, &clock);
  for (int k = 0; k < 4; k++) memcpy(visits[k], search.nodes[0].pods[k].visits, sizeof visits[k]);
}
// Gives each pod's totals and its best move, once a node with even priors has learnt from these lessons.
void teach(int count, int moves[][4], float* values, float totals[4][ACTIONS], int* best) {
  Node node = {};
  node.visits = 1;
  for (int k = 0; k < 4; k++) {
    node.race.pods[k].present = 1;
    for (int a = 0; a < ACTIONS; a++) node.pods[k].prior[a] = 0.1;
  }
  for (int k = 0; k < count; k++) node.learn(moves[k], values[k]);
  for (int k = 0; k < 4; k++) memcpy(totals[k], node.pods[k].total, sizeof totals[k]), best[k] = node.best(k);
}
// Goes on from the most visited child, with an enemy pushed aside. Gives each node's visits, turn, parent and children.
int search_twice(Race* race, int push, long nodes[][4]) {
  static Search search;
  search.agent = agent_for(race->max_thrust), search.size = 0;
  Clock clock;
  clock.start(INFINITY);
  search.choose(race, 500, &clock);
  Node* best = &search.nodes[1];
  for (Node* node = best; node < search.nodes + search.size; node++) best = node->visits > best->visits ? node : best;
  Race next = best->race;
  int foreseen = best->visits;
  next.pods[3].x += push;
  search.choose(&next, 500, &clock);
  for (int k = 0; k < search.size; k++) {
    Node* node = &search.nodes[k];
    nodes[k][0] = node->visits, nodes[k][1] = node->race.turn, nodes[k][2] = k ? node->key / JOINT_MOVES : -1;
  }
  for (Child& child : search.children.slots) if (child.judged) nodes[child.key / JOINT_MOVES][3]++;
  return foreseen;
}
int milliseconds_after_a_pause(int milliseconds, int turns) {
  Clock clock;
  clock.start(10);
  clock.last -= milliseconds / 1e3;
  clock.has_time(), clock.has_time();
  while (turns--) clock.start(10);
  return 1e3 * (clock.deadline - clock.last);
}
int widest() { return WIDEST; }
int trust(Bot* bot, int k) { return 100 * bot->search.habits[k].trust; }
}
"""


@pytest.fixture(scope="module")
def champion():
    return cpp_file(sb.champion(), search=True, auto=False).text


@pytest.fixture(scope="module")
def probes(champion):
    """The same source as a `NativeBot` with probes has, so that it is compiled only once."""
    return library_of(champion + native._DOOR + PROBES)


def positions(count):
    race = new_race(official_map(3))
    for _ in range(count):
        survey(race)
        yield race
        for index in range(4):
            scripted.drive(race, index, scripted.TEAM, 1.0)
        play_turn(race)


def thoughts(library, race, actions):
    widest = library.widest()
    lanes = -(-actions // 8) * 8
    seen, logits, scores = (np.zeros((4, size), "f") for size in (widest, lanes, lanes))
    library.think(to_records([race]).ctypes, seen.ctypes, logits.ctypes, scores.ctypes)
    return seen, logits[:, :actions], [1, 1, -1, -1] @ scores[:, :2]


def assert_thinks_as(agent, source):
    library, network, errors = library_of(source + PROBES), agent.network, []
    weights = unpack(agent.row[None], network.actor_layers)
    for race in positions(60):
        seen, logits, scores = thoughts(library, race, network.policy.outputs)
        x = torch.tensor([view_of(race, k, network.observations) for k in range(4)], dtype=torch.float32)
        assert np.allclose(seen[:, : x.shape[1]], x, atol=1e-6)
        wanted = network.actor(weights, x[None, None], x, x)[0][0, 0]
        judged = agent.value(x[None], torch.zeros(1))[0].numpy()
        errors.append([np.std(logits - wanted.numpy()) / wanted.std(), np.abs(scores - judged).max()])
    assert (np.mean(errors, 0) < 0.06).all(), np.mean(errors, 0)  # weights and inputs are bytes


def test_every_conformance_turn_is_exact(probes, conformance_races):
    turns, expected = every_turn(conformance_races)
    probes.play(turns.ctypes, len(turns))
    assert (states_of(turns) == expected).all()


def test_the_champion_sees_chooses_and_judges_as_it_does_in_torch(champion):
    assert len(champion) < 100_000
    assert_thinks_as(sb.champion(), champion)


def test_the_search_never_tries_two_moves_that_come_to_the_same(probes):
    counts = []
    for turns in (12, 20, 28):
        race, visits = list(positions(turns))[-1], np.zeros((4, 10), "f")
        race.pods[0].shield = race.pods[2].shield = 2
        race.pods[1].boost_left = race.pods[1].shield = race.pods[3].present = 0
        probes.try_moves(to_records([race]).ctypes, visits.ctypes)
        tried = visits > 0
        assert not (tried[[0, 2], :3] & tried[[0, 2], 3:6]).any()
        assert (tried[:3, [1, 9]].sum(1) <= 1).all() and tried[3].sum() == 1
        counts.append(tried[:3].sum(1))
    assert (np.array(counts) > 2).all(1).any(), "the search was too sure of its moves to prove anything"


def taught(probes, moves, values):
    totals, best = np.zeros((4, 10), "f"), np.zeros(4, np.int32)
    moves, values = np.array(moves, np.int32), np.array(values, "f")
    probes.teach(len(moves), moves.ctypes, values.ctypes, totals.ctypes, best.ctypes)
    return totals, best


def test_a_pod_is_not_blamed_for_its_teammates_blunder(probes):
    """The second pod's move 1 costs 1. The first pod's move 2 gains 0.25, but is often tried beside that blunder."""
    lessons = [(0, 0), (1, 1), (0, 0), (2, 1), (2, 0), (2, 0)] * 8
    values = [0.25 * (first == 2) - (second == 1) for first, second in lessons]
    moves = np.array([(*each, 0, 0) for each in lessons])
    plain = [np.mean(values, where=moves[:, 0] == move) for move in (0, 2)]
    totals, _ = taught(probes, moves, values)
    assert plain[1] < plain[0] and totals[0, 2] / 24 > totals[0, 0] / 16


def test_each_pod_is_credited_with_the_value_less_its_shares_of_the_others_effects(probes):
    source = cpp_source._part("search")
    mate, enemy = (float(re.search(rf"{who}_CREDIT = ([-.\d]+)", source)[1]) for who in ("MATE", "ENEMY"))
    shares = np.kron(np.eye(2), [[0, mate], [mate, 0]]) + np.kron(1 - np.eye(2), np.full((2, 2), enemy))
    rng = np.random.default_rng(0)
    moves, values = rng.integers(0, 3, (200, 4)), rng.normal(size=200)
    credits = np.zeros((200, 4))
    for turn in range(200):
        alike = moves[:turn] == moves[turn]
        surprises = credits[:turn] - values[:turn].sum() / (1 + turn)
        credits[turn] = values[turn] - shares @ ((surprises * alike).sum(0) / (1 + alike.sum(0)))
    expected = [np.bincount(moves[:, pod], credits[:, pod], 10) for pod in range(4)]
    assert np.allclose(taught(probes, moves, values)[0], expected, atol=1e-3)


@pytest.mark.parametrize(("gain", "best"), [(0.01, [0, 0, 0, 0]), (0.5, [1, 0, 0, 0]), (-0.5, [0, 0, 1, 0])])
def test_the_most_tried_move_is_made_unless_another_is_much_better_for_that_team(probes, gain, best):
    moves = [(0, 0, 0, 0)] * 30 + [(1, 0, 1, 0)] * 20
    assert taught(probes, moves, [0] * 30 + [gain] * 20)[1].tolist() == best


@pytest.mark.parametrize(("push", "kept"), [(0, True), (2, True), (50, False)])
def test_the_branch_that_came_true_is_kept_whole_and_grows_on(probes, push, kept):
    race, nodes = list(positions(12))[-1], np.zeros((1001, 4), int)
    foreseen = probes.search_twice(to_records([race]).ctypes, push, nodes.ctypes)
    visits, turns, parents, children = nodes[nodes[:, 0] > 0].T
    assert foreseen > 10 and visits[0] == 1 + children.sum() == 500 + (foreseen if kept else 1)
    assert turns[0] == race.turn + 1 and (turns[1:] == turns[parents[1:]] + 1).all()
    assert (visits == 1 + children + np.bincount(parents[1:], visits[1:] - 1, len(visits))).all()


STEPS = ((1.0, 2.0), (-3.0, 4.5))


def blend(a, b=0.25):
    total = 0
    for first, second in STEPS:
        total += first * a + second * b
    return total


def puzzles(race, index):
    """All the places where C++ would quietly give another answer."""
    pod, long, double = race.pods[index], race.turn - 30, -7
    if index % 2:
        other, double = race.pods[index - 2], -9
    else:
        other = pod
    a, b = long / 4, long // 4
    a, b = b, a
    for k in range(5, long % 3, -2):
        double += k
    while double < 0:
        double += 2.5
    wrapped = (
        math.floor(pod.x / 1000) % -3,
        pod.vx % 7.5,
        pod.vy // 100,
        race.checkpoints[-1].x,
        other.y / 9000,
    )
    rounded = round(long / 2), int(-long / 4), abs(long) ** 0.5, np.arctan2(long, 3), math.degrees(0.01)
    logic = long or 5, index and long, not index, 1 < index <= 2, index not in (0, 3), (index, 1) < (2, 0)
    rest = a, b, k, double, blend(index), blend(b=a, a=0.5), min(index, 1.5, a), index - -1
    return rest + wrapped + rounded + logic


def test_an_agent_with_two_trunks_its_own_observations_and_actions_and_odd_sizes_is_translated():
    own = sb.add_observation(puzzles) | sb.add_actions("fine", [(k / 9, 1) for k in range(-9, 10)])
    settings = switched_on(own | {"network.lap": True, "network.width": 72, "network.depth": 2})
    agent = Agent("odd\n#error", settings, torch.zeros(0))
    row = agent.network.random(1, 0)[0, : agent.network.actor_size]
    agent = Agent(
        agent.name, settings, row + 0.05 * torch.randn(row.shape, generator=torch.Generator().manual_seed(0))
    )
    assert agent.network.layers["trunk0"].inputs == FEATURES + 16 + 15 + 24
    source = cpp_file(agent, search=True, auto=False).text
    assert_thinks_as(as_held(agent.entered(200), 128), source)


PRIZE, EOF, Δ = 5000.0, -2, 6.28


def twice(x):
    return 2 * x


def twice_2(x):
    return 3 * x


def awkward_names(race, index):
    compl, M_PI, Pod, stdin, θ, my_θ = index, 3, race.pods[index], 0.5, 2, 7
    held1, k1_, k_end, end1_, bitand = 1, 2, 3, 4, 5
    for k in range(compl + 2):
        for first, second in STEPS:
            stdin += k * k_end + first * k1_ + second * held1 + end1_
    calls = twice(index) + twice(0.25) + twice_2(index)
    return compl * M_PI, Pod.x, stdin, θ * my_θ + bitand, PRIZE + EOF + Δ, calls


def large_literals(race, index):
    chosen = (100000 if index else 200000) * 100000 * 100000
    truths = -(index > 0) * 2000000000 * 2, (index > 0) * 2000000000 * 2
    exact = (index + 3) ** 21 % 1000, 10**20 // 7 % 1000, 4000000000 * 4000000000 / 1e19
    rest = 100000 * 100000 / 1e10, 1 << (index + 40), -2147483648 - index, 2**-index, chosen
    return truths + exact + rest


@pytest.mark.parametrize("function", [awkward_names, large_literals])
def test_translated_code_computes_what_python_does_whatever_its_names_and_literals(function):
    translation = Translation()
    translated = translation.function(function, Race, int)
    count = translated.kind.count
    library = library_of(
        (DATA / "cpp" / "prelude.cpp").read_text(encoding="utf-8")
        + translation.text
        + f"""extern "C" __attribute__((visibility("default"))) void call(Race* race, int index, double* out) {{
          memcpy(out, {translated.text}(race, index).at, {count} * sizeof(double));
        }}"""
    )
    race, found = new_race(official_map(1)), np.zeros(count)
    for index in range(4):
        library.call(to_records([race]).ctypes, index, found.ctypes)
        assert found.tolist() == list(function(race, index))


def test_a_constant_of_the_users_may_share_a_name_with_the_bots():
    settings = switched_on(sb.add_observation(awkward_names))
    assert "constexpr double PRIZE = 5000.0;" in cpp_source.game_in_cpp([settings])


def test_minifying_changes_no_token():
    def tokens(code):
        return re.findall(r'"[^"]*"|[\w.]+|--|\+\+|&&|<<|>>|\S', re.sub("//.*", "", code))

    parts = map(cpp_source._part, ("prelude", "network", "enemy", "search", "bot"))
    code = "\n".join([cpp_source.game_in_cpp([sb.Settings()]), *parts])
    short = cpp_source._minified(code)
    assert tokens(short) == tokens(code) and len(short) < len(code) - 9000


def test_the_trial_in_numpy_gives_the_compiled_bots_logits(champion, probes):
    agent = sb.champion(200)
    top = champion.partition(cpp_source._minified(cpp_source._part("prelude")))[0]
    text, (layers,), _ = cpp_source._source(top, [agent])
    think = cpp_source.thinker_in_bytes(agent, layers)
    assert text == champion
    gaps = [np.abs(think(race) - thoughts(probes, race, 10)[1][:2]).max() for race in positions(60)]
    assert np.mean(np.less(gaps, 1e-4)) > 0.9  # the last bit of a float sometimes tips a byte


def listed(race, index):
    return [pod.x for pod in race.pods][index]


def recursive(race, index):
    return recursive(race, index - 1) if index else 0


def gamma(race, index):
    return math.gamma(index + 1)


def counted(race, index):
    return race.pods.count


@pytest.mark.parametrize(
    ("function", "reason"),
    [
        (listed, "it uses `.pod.x for"),
        (recursive, "calls itself"),
        (gamma, "it calls gamma"),
        (counted, "it uses `race.pods.count"),
    ],
)
def test_what_cannot_be_translated_is_named(function, reason):
    with pytest.raises(Untranslatable, match=reason):
        Translation().function(function, Race, int)


@pytest.mark.parametrize(
    ("setting", "reason"),
    [
        ("network.name=moe", "not moe"),
        ("network.actions=continuous", "not continuous"),
        ("network.width=512", "weights need"),
    ],
)
def test_a_network_that_it_cannot_hold_is_refused_before_training(tmp_path, capsys, setting, reason):
    run, out = str(tmp_path / "run"), str(tmp_path / "bot.cpp")
    assert main(["train", "--run", run, "--set", setting, "--iterations", "1", "--export", out]) == 2
    assert reason in capsys.readouterr().err and not list(tmp_path.iterdir())


def test_the_search_beats_its_own_network_and_with_no_time_plays_its_moves(champion):
    bare = sb.exported(sb.submission(sb.champion()))
    assert sum(sb.spar(sb.exported(champion, turns=64), bare, 12, workers=1)) >= 10
    hurried = champion.replace("THINKING_SECONDS = 0.055", "THINKING_SECONDS = 0")
    same = []
    for seed in range(1, 9):  # in one race, a parked blocker can meet the same near tie turn after turn
        race, bots = new_race(official_map(seed)), (NativeBot(hurried), bare())
        for _ in range(50):
            moves = []
            for bot in bots:
                bot(race)
                moves.append([(pod.target_x, pod.target_y, pod.thrust) for pod in race.pods[:2]])
            same += [ours == theirs for ours, theirs in zip(*moves, strict=True)]
            play_turn(race)
        assert not any(bots[0].simulated)
    assert np.mean(same) >= 0.9


def circling(race):
    survey(race)
    for pod in race.pods[:2]:
        aim(pod, 1)
        pod.thrust = 0


def usual_trust(bot, enemy):
    trusts = []

    def watched(race):
        bot(race)
        trusts.append([bot.library.trust(bot._bot, k) for k in (0, 1)])

    play_race((lambda: watched, enemy), 0, 200)
    return np.median(trusts, 0)


def test_it_trusts_its_policy_to_predict_itself_and_not_a_stranger(champion, monkeypatch):
    monkeypatch.setattr("sebulba_nb.bots.native._DOOR", native._DOOR + PROBES)
    for enemy, low, high in ((sb.exported(sb.submission(sb.champion())), 0, 5), (lambda: circling, 95, 100)):
        assert all(low <= trust <= high for trust in usual_trust(NativeBot(champion, turns=1), enemy))


@pytest.mark.parametrize(
    ("pause", "turns_later", "thinking"), [(0, 1, 10_000), (1000, 1, 8000), (4000, 1, 5000), (1000, 8, 9040)]
)
def test_after_a_pause_it_stops_sooner_by_half_at_most_and_for_a_while(probes, pause, turns_later, thinking):
    assert probes.milliseconds_after_a_pause(pause, turns_later) == pytest.approx(thinking, abs=200)


def test_the_file_for_both_leagues_compiles_with_no_flags_and_races_in_each(tmp_path):
    out, program = tmp_path / "bot.cpp", tmp_path / "bot"
    assert main(["export", "--champion", "--out", str(out)]) == 0
    text = out.read_text(encoding="utf-8")
    assert len(text.replace("\n", "\r\n").encode("utf-16-le")) <= 200_000 and "// Checksum" in text
    quick = text.replace("THINKING_SECONDS = 0.055", "THINKING_SECONDS = 0.002")
    subprocess.run(["g++", "-x", "c++", "-o", program, "-"], input=quick, encoding="utf-8", check=True)
    for top in (100, 200):
        results, limits = [], sb.Limits(20, 5)
        sb.run_arena(str(program), "scripted", 1, max_thrust=top, on_race=results.append, limits=limits)
        assert results and all(each.winner == 0 and not each.forfeits for each in results)
