"""Whatever a user does, in whatever order: what is shown is what trains, and no trained weight is lost.

A plain dictionary and a count of trained pods stand for the run. They are held against the panel's dials, and against
the tensors that the trainer really collects its rollouts with.
"""

import random
from pathlib import Path

import psutil
import pytest
import torch

from sebulba_nb.game.rewards import TERMS
from sebulba_nb.lab.panel import Panel
from sebulba_nb.learn.rollout import Rollout
from sebulba_nb.nets.layers import unpack
from sebulba_nb.population.trainer import Trainer
from sebulba_nb.runs import remote
from sebulba_nb.runs.playoff import Origin
from sebulba_nb.runs.remote import MOVE
from sebulba_nb.runs.training import train

pytestmark = pytest.mark.usefixtures("brief_trials")

PODS = {"nursery": 1, "solo": 1, "duel": 1, "team": 2, "league": 2}
VALUES = {"learning.gamma": (0.9, 0.95, 0.99), "rewards.win": (0, 250, 400), "learning.clip": (0.1, 0.2, 0.3)}
TINY = {
    "network.width": 32,
    "network.depth": 2,
    "learning.races": 16,
    "learning.steps": 4,
    "learning.minibatch": 256,
}


class User:
    def __init__(self, seed, monkeypatch):
        self.rng, self.run, self.names = random.Random(seed), Path("runs/0"), iter(range(1, 99))
        self.expected = {key: self.rng.choice(values) for key, values in VALUES.items()}
        self.expected |= {
            "run.max_thrust": self.rng.choice((100, 200)),
            MOVE: self.rng.choice(list(PODS)),
        }
        self.staged, self.pods, self.rows, self.average, self.rollouts = {}, 0, None, None, 0
        settings = {key.replace(MOVE, "curriculum.stage"): value for key, value in self.expected.items()}
        train(self.run, iterations=0, settings=TINY | settings | {"curriculum.automatic": False})
        monkeypatch.setattr(Panel, "_next_race", lambda panel: None)
        self.panel, self.preset = Panel(self.run), {}

        iterate, collect = Trainer.iterate, Rollout.collect

        def spy_on_iterate(trainer):
            metrics = iterate(trainer)
            self.rows, self.average = trainer.own.learner.rows.clone(), trainer.own.learner.average.clone()
            self.check_weighting(trainer, metrics)
            return metrics

        monkeypatch.setattr(Trainer, "iterate", spy_on_iterate)
        monkeypatch.setattr(Rollout, "collect", lambda *both: self.check_rollout(both[0]) or collect(*both))
        monkeypatch.setattr(remote, "_launch", lambda *_: psutil.Process())
        monkeypatch.setattr(remote.Remote, "_process", lambda _: None)

    def check_rollout(self, rollout):
        learner, states, pods = rollout.learners[0], rollout.env.states, PODS[self.expected[MOVE]]
        if (self.pods, pods) == (1, 2):
            assert torch.equal(*unpack(learner.rows, learner.network.layers)["policy"][0].chunk(2, -1))
            learner.network.runner_to_blocker(unpack(self.rows, learner.network.layers))
        assert self.rows is None or learner.rows.equal(self.rows)
        self.pods, self.rollouts = max(self.pods, pods), self.rollouts + 1
        assert states.field("team_size").eq(pods).all()
        assert states.field("max_thrust").eq(self.expected["run.max_thrust"]).all()

    def check_weighting(self, trainer, metrics):
        hyperparameters, weights = trainer.own.learner.hyperparameters, trainer.own.reward_weights
        training = {
            "learning.gamma": hyperparameters.gamma,
            "learning.clip": hyperparameters.clip,
            "rewards.win": weights[..., TERMS.index("win")].unique(),
        }
        assert {
            key: round(float(value), 4) for key, value in training.items()
        }.items() <= self.expected.items()
        assert metrics["stage"] == self.expected[MOVE]
        self.check_dials(settled=True)

    def check_dials(self, settled=False):
        self.panel.refresh()
        assert not self.panel.fault.value and "sb-bad" not in self.panel.message.value
        self.staged = {key: value for key, value in self.staged.items() if value != self.expected[key]}
        for key, value in (self.expected | self.staged).items():
            dial = self.panel.tuner.dials[key]
            assert type(value)(dial.children[-1].value) == value, key
            assert dial.state in (
                ["staged"] if key in self.staged else ["in effect", *["waiting"] * (not settled)]
            ), key

    def some_values(self):
        return {
            key: self.rng.choice(VALUES[key]) for key in self.rng.sample(list(VALUES), self.rng.randint(1, 2))
        }

    def move_dials(self):
        for key, value in self.some_values().items():
            box = self.panel.tuner.dials[key].children[-1]
            if float(box.value) != value:
                box.value, self.expected[key] = str(value), value
                self.staged.pop(key, None)

    def move_stage(self):
        self.panel.tuner.dials[MOVE].children[0].value = self.expected[MOVE] = self.rng.choice(list(PODS))

    def edit_file(self):
        self.expected |= (values := self.some_values())
        lines = (self.run / "settings.toml").read_text().splitlines()
        for key, value in values.items():
            name = key.split(".")[1]
            lines = [f"{name} = {value}" if line.startswith(f"{name} =") else line for line in lines]
        (self.run / "settings.toml").write_text("\r\n".join(lines))

    def write_preset(self):
        values, path = self.some_values(), Path(f"presets/{next(self.names)}.toml")
        path.parent.mkdir(exist_ok=True)
        path.write_text("".join(f"{key} = {value}\n" for key, value in ({"version": 2} | values).items()))
        return values, str(path)

    def apply_preset(self):
        values, path = self.write_preset()
        self.panel.refresh()
        self.panel.tuner.presets.menu.value = path
        self.panel.tuner.load_preset()
        self.staged = values
        self.check_dials()
        self.panel.tuner.apply.click()
        self.expected, self.staged = self.expected | values, {}

    def start_and_halt(self):
        steps = [
            self.rng.choice([self.move_dials, self.move_stage, self.edit_file])
            for _ in range(self.rng.randint(0, 2))
        ]

        def watch(table, row):
            if table == "metrics":
                steps.pop()() if steps else self.panel.buttons["Halt"].click()
                self.check_dials()

        train(self.run, watch=watch)

    def give_flags(self):
        (values, preset), flags, stage = (
            self.write_preset(),
            self.some_values(),
            self.rng.choice([None, *PODS]),
        )
        self.expected |= (values if values != self.preset else {}) | flags | ({MOVE: stage} if stage else {})
        self.preset = values
        train(self.run, iterations=self.rng.randint(0, 1), preset=preset, settings=flags, move_to=stage)

    def start_from(self):
        train(self.run, iterations=0)  # an origin is what is in effect
        (self.preset, preset), stage = self.write_preset(), self.rng.choice(list(PODS))
        self.expected, self.rows = self.expected | self.preset | {MOVE: stage}, self.average
        origin, self.run = Origin(self.run), Path(f"runs/{next(self.names)}")
        train(self.run, iterations=0, origin=origin, preset=preset, settings={"curriculum.stage": stage})
        self.panel.refresh()
        self.panel.runs.value = self.run

    def launch(self):
        thrust, launcher = self.rng.choice((100, 200)), self.panel.launcher
        self.panel.tuner.dials["run.max_thrust"].children[0].value = self.expected["run.max_thrust"] = thrust
        self.run, self.rows, self.preset = Path(f"runs/{next(self.names)}"), self.average, {}
        launcher.name.value, launcher.source.value = self.run.name, "run"
        launcher.go.click()


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.slow
def test_any_sequence(seed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    user = User(seed, monkeypatch)
    steps = [user.move_dials, user.move_stage, user.edit_file, user.apply_preset, user.give_flags]
    steps = 2 * [*steps, user.start_from, user.launch, user.start_and_halt, user.start_and_halt]
    for step in [*user.rng.sample(steps, len(steps)), user.start_and_halt]:
        step()
        user.check_dials()
    assert user.rollouts >= 5
