"""The Gymnasium and PettingZoo environments: each library's own checks, and each against the others."""

import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import AutoresetMode, SyncVectorEnv
from gymnasium.wrappers.vector import DictInfoToList, RecordEpisodeStatistics
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test
from pettingzoo.utils.conversions import parallel_to_aec

from sebulba_nb.core.basics import InputError
from sebulba_nb.gym_env import RaceEnv, RaceVectorEnv
from sebulba_nb.pettingzoo_env import RaceParallelEnv
from sebulba_nb.runs.extend import add_reward

CASES = [("solo", "discrete"), ("duel", "continuous"), ("team", "discrete"), ("team", "continuous")]


@pytest.fixture(autouse=True)
def warnings_are_failures():
    """Both libraries report most of what they dislike as warnings."""
    with warnings.catch_warnings():
        warnings.simplefilter("error", UserWarning)
        yield


def steer(seen):
    return 1 + np.sign(seen[..., 9].round(1)).astype(int)


@pytest.mark.parametrize(("format", "actions"), CASES)
def test_gymnasiums_own_checks(format, actions):
    check_env(gymnasium.make("Sebulba-v0", format=format, actions=actions).unwrapped)


@pytest.mark.parametrize(("format", "actions"), CASES)
def test_pettingzoos_own_checks(format, actions):
    parallel_api_test(RaceParallelEnv(format, actions=actions, render_mode=None), num_cycles=120)
    parallel_seed_test(lambda: RaceParallelEnv(format, actions=actions), num_cycles=120)


def test_pettingzoos_turn_based_checks():
    api_test(parallel_to_aec(RaceParallelEnv()), num_cycles=120)


@pytest.mark.parametrize(
    ("format", "actions", "mode"),
    [
        ("solo", "discrete", AutoresetMode.SAME_STEP),
        ("duel", "discrete", AutoresetMode.NEXT_STEP),
        ("team", "discrete", AutoresetMode.SAME_STEP),
        ("team", "continuous", AutoresetMode.NEXT_STEP),
    ],
)
def test_the_vector_is_gymnasiums_own_vector_of_single_races(format, actions, mode):
    options = {"format": format, "actions": actions, "difficulty": 0.3, "rewards": {"checkpoint": 300}}
    ours = gymnasium.make_vec("Sebulba-v0", 2, autoreset_mode=mode, **options)
    theirs = SyncVectorEnv(2 * [lambda: RaceEnv(**options)], autoreset_mode=mode)
    assert isinstance(ours, RaceVectorEnv)
    assert (ours.observation_space, ours.action_space) == (theirs.observation_space, theirs.action_space)
    ours, theirs = (DictInfoToList(RecordEpisodeStatistics(envs)) for envs in (ours, theirs))
    ours.action_space.seed(0)
    seen, races = ours.reset(seed=5)[0], 0
    np.testing.assert_allclose(seen, theirs.reset(seed=5)[0], atol=1e-6)
    for _ in range(600):
        move = steer(seen) if actions == "discrete" else ours.action_space.sample()
        (seen, paid, ended, cut, infos), expected = ours.step(move), theirs.step(move)
        assert seen in ours.observation_space and not cut.any() and (ended == expected[2]).all()
        described = ~ended | (mode == AutoresetMode.SAME_STEP)
        np.testing.assert_allclose(seen[described], expected[0][described], atol=1e-6)
        np.testing.assert_allclose(paid, expected[1], atol=1e-5)
        for info, other in zip(infos, expected[4], strict=True):
            assert info.keys() == other.keys()
            assert info.get("final_info", info).get("won") == other.get("final_info", other).get("won")
        races += ended.sum()
    assert races >= 3


def test_a_team_is_paid_the_mean_of_its_pods():
    """Statues aim at themselves with no thrust, which moves them no more than choice 4 does."""
    single, parallel = RaceEnv(opponent="statues"), RaceParallelEnv()
    single.reset(seed=3)
    seen, _ = parallel.reset(seed=3)
    for _ in range(8):
        moves = {name: steer(seen[name]) if name.endswith("0") else 4 for name in parallel.agents}
        seen, paid, *_ = parallel.step(moves)
        reward = single.step([moves["runner_0"], moves["blocker_0"]])[1]
        assert reward == pytest.approx((paid["runner_0"] + paid["blocker_0"]) / 2) and reward > 0


def seniority(race, index):
    return index + 1.0


def test_a_term_of_the_users_own_is_paid():
    add_reward(seniority)

    def first_rewards(weight):
        single, parallel = (kind(rewards={"custom": weight}) for kind in (RaceEnv, RaceParallelEnv))
        single.reset(seed=3), parallel.reset(seed=3)
        return np.array(
            [single.step([1, 1])[1], *parallel.step(dict.fromkeys(parallel.agents, 1))[1].values()]
        )

    np.testing.assert_allclose(first_rewards(2000) - first_rewards(0), [3, 2, 4, 6, 8])


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: RaceEnv(max_thrust=150), "max_thrust: expected one of"),
        (lambda: RaceEnv(difficulty=2), "difficulty"),
        (lambda: RaceEnv(rewards={"wins": 1}), "no term 'wins'"),
        (lambda: RaceEnv(rewards={"win": -1}), "rewards.win = -1"),
        (lambda: RaceEnv(rewards={"custom": 1}), "no term 'custom'"),
        (lambda: RaceVectorEnv(2, rewards={"custom": 1}), "no term 'custom'"),
        (lambda: RaceParallelEnv(rewards={"custom": 1}), "no term 'custom'"),
        (lambda: RaceParallelEnv(render_mode="human"), "render_mode"),
        (lambda: RaceEnv().step([1, 1]), "call reset"),
        (lambda: RaceVectorEnv(0), "num_envs"),
        (lambda: RaceVectorEnv(2).step(np.ones((2, 2))), "call reset"),
        (lambda: RaceParallelEnv().step({}), "call reset"),
    ],
)
def test_misuse_is_named(attempt, message):
    with pytest.raises(InputError, match=message):
        attempt()


@pytest.mark.parametrize(
    ("actions", "move"),
    [
        ("discrete", [1, 10]),
        ("discrete", [1, -1]),
        ("discrete", [1, 0.5]),
        ("discrete", [1]),
        ("continuous", np.full((2, 4), np.nan)),
    ],
)
def test_a_bad_action_never_reaches_the_kernel(actions, move):
    envs = RaceVectorEnv(2, format="solo", actions=actions)
    envs.reset(seed=0)
    with pytest.raises(InputError, match="actions: expected"):
        envs.step(move)
