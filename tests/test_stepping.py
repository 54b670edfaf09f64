"""Training by hand is training, and callbacks stop it cleanly."""

import nbformat
import pytest
import torch

import sebulba_nb as sb
from sebulba_nb.core.basics import DATA, InputError

TINY = {
    "network.width": 32,
    "learning.races": 16,
    "evolution.iterations": 2,
    "evolution.trial_races": 8,
    "evolution.burn_in": 0,
}


def tensors(run):
    return {name: tensor.nan_to_num().tolist() for name, tensor in run.folder.load().tensors.items()}


@pytest.mark.parametrize(
    "changes",
    [{"run.population": 3, "run.members": 1, "curriculum.stage": "duel"}, {"network.name": "universal"}],
)
def test_steps_by_hand_and_train_take_turns_and_give_the_same_run(tmp_path, changes):
    whole = sb.train(tmp_path / "whole", iterations=4, settings=TINY | changes)
    run = sb.train(tmp_path / "mixed", iterations=1, settings=TINY | changes)
    with sb.Stepper(run) as stepper:
        for _ in range(2):
            stepper.update(stepper.advantages(stepper.collect()))
            if stepper.generation_due:
                assert set(stepper.end_generation().generation) == {1}
    assert tensors(sb.train(run, iterations=1)) == tensors(whole)
    assert run.metrics.policy_loss.equals(whole.metrics.policy_loss) and run.agents.equals(whole.agents)


def test_the_table_names_what_was_seen_and_paid_and_advantages_are_gae(tmp_path):
    plain = {"run.members": 1, "learning.centring": False, "learning.curiosity": 0, "learning.steps": 128}
    with sb.Stepper(tmp_path, settings=TINY | plain) as stepper:
        rollout = stepper.collect()
        table, rewards = rollout.table(advantage=stepper.advantages(rollout)), dict(sb.Settings().rewards)
    paid = sum(table[f"term_{name}"] * rewards[name] for name in rollout.term_names) / 1000
    assert (paid - table.reward).abs().max() < 1e-5 and table.done.any()
    assert (table.term_runner_progress[table.role == 0] == 0).all()
    ahead, value = 0, float(rollout.values[-1, 5])
    for turn in table.xs(5, level="pod")[::-1].itertuples():
        going_on = 0.994 * (1 - turn.done)
        ahead, value = turn.reward + going_on * (value + 0.85 * ahead) - turn.value, turn.value
        assert turn.advantage == pytest.approx(ahead, abs=1e-4)


def test_rewards_of_your_own_are_learnt_from(tmp_path):
    with sb.Stepper(tmp_path, settings=TINY | {"learning.minibatch": 256}) as stepper:
        for _ in range(4):
            rollout = stepper.collect()
            rollout.rewards = (rollout.actions[..., 0] == 4).float()
            stepper.update(stepper.advantages(rollout))
    assert rollout.rewards.mean() > 0.4


def test_steps_out_of_order_are_refused_and_a_rerun_cell_takes_over(tmp_path):
    stepper = sb.Stepper(tmp_path, settings=TINY)
    with pytest.raises(InputError, match="call collect first"):
        stepper.update(torch.zeros(32, 64))
    stale, fresh = stepper.collect(), stepper.collect()
    with pytest.raises(InputError, match="an earlier rollout"):
        stepper.advantages(stale)
    with pytest.raises(InputError, match=r"of shape \(32, 64\)"):
        stepper.update(stepper.advantages(fresh).T)
    with sb.Stepper(tmp_path), pytest.raises(InputError, match="has stopped"):
        stepper.collect()
    assert not stepper.history.folder.is_training()


def test_a_callback_that_fails_loses_nothing(tmp_path):
    with pytest.raises(ZeroDivisionError):
        sb.train(tmp_path, settings=TINY, callbacks=[lambda metrics: 0 / (3 - metrics["iteration"])])
    assert sb.train(tmp_path, samples=1).metrics.iteration.tolist() == [1, 2, 3, 4]


def test_the_first_lesson_of_the_research_notebook_says_what_its_cells_show(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    cells = nbformat.read(DATA / "lab" / "4_research.ipynb", as_version=4).cells
    names = {}
    for cell in [cell for cell in cells if cell.cell_type == "code"][:3]:
        exec(cell.source, names)
    names["stepper"].close()
    by_move = names["by_move"]
    assert by_move.index[[0, 4, 8, 9]].tolist() == [
        "full thrust, turn -18°",
        "no thrust, straight",
        "shield, turn +18°",
        "boost, straight",
    ]
    away, facing = by_move["facing away"], by_move["facing it"]
    engine, coasting, shield = (away.filter(regex=words) for words in ("full|boost", "no thrust", "shield"))
    assert engine.max() < coasting.min() and coasting.max() < shield.min()
    assert facing.std() < away.std() / 3 and facing.min() > away.max()
