"""Questions with lists and plug-ins, sweeps, TensorBoard and traces."""

import json
import shutil

import pytest
from conftest import SMALL
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

import sebulba_nb as sb
from sebulba_nb.cli import main
from sebulba_nb.core.basics import InputError
from sebulba_nb.studies import sweep as sweeping

TINY = {"learning.races": 16, "run.members": 1}


@pytest.fixture(autouse=True)
def in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_lists_and_ranges_become_variants(tmp_path):
    (tmp_path / "q.toml").write_text(
        "version = 2\n[all]\nlearning.centring = [true, false]\n[a]\n"
        '[b]\n"learning.clip" = {From = 0.1, To = 0.3, steps = 2}\nrun.own_maps = [[[0, 0], [5000, 0]]]'
    )
    variants = sb.read_question("q.toml")
    assert list(variants) == ["a true", "a false", "b true 0.1", "b true 0.3", "b false 0.1", "b false 0.3"]
    assert variants["b false 0.3"]["learning.clip"] == 0.3


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("learning.clip = []", "empty"),
        ("learning.clip = {from = 0.3, to = 0.1}", "must rise"),
        ("learning.clip = {low = 0.1, high = 0.3}", "write a range as"),
        ("learning.clip = [0.1, 7]", "learning.clip = 7"),
        ("learning.clap = {from = 0.1, to = 0.3}", "did you mean learning.clip"),
        ("plugins = ['gone.py']", "gone.py"),
    ],
)
@pytest.mark.parametrize("command", ["compare", "sweep"])
def test_a_bad_list_is_refused_before_anything_trains(tmp_path, capsys, command, line, said):
    (tmp_path / "q.toml").write_text("version = 2\n" + "[a]\n" * (command == "compare") + line)
    assert main([command, "q.toml", "--out=out"]) == 2 and said in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


@pytest.mark.slow
def test_plugins_with_the_same_names_are_compared_in_several_processes(tmp_path, monkeypatch):
    for name, sign in (("up", 1), ("down", -1)):
        (tmp_path / name).mkdir()
        (tmp_path / name / "sign.py").write_text(f"SIGN = {sign}")
        (tmp_path / name / "idea.py").write_text(
            "import sebulba_nb as sb\nfrom sign import SIGN\nsb.add_loss(lambda batch: SIGN * batch.entropy, 'mood')"
        )
    monkeypatch.setattr("sebulba_nb.studies.compare.usable_cores", lambda: 2)
    question = {name: TINY | {"plugins": [f"{name}/idea.py"]} for name in ("up", "down")}
    sb.compare(question, "out", samples=4096, seeds=2, games=2, simulator=True, jobs=2)
    assert (
        (sb.History("out/up-1").metrics.mood > 0).tolist()
        == (sb.History("out/down-1").metrics.mood < 0).tolist()
        == [True] * 2
    )
    assert main(["plot", "out", "--y=mood", "--x=minutes", "--out=mood.svg"]) == 0
    assert all(f"{name} (2 seeds)" in (tmp_path / "mood.svg").read_text() for name in question)


def test_a_sweep_that_is_interrupted_ends_as_one_that_is_not(monkeypatch):
    space = TINY | {
        "learning.entropy": {"from": 0.001, "to": 0.1, "log": True},
        "learning.epochs": {"from": 1, "to": 2},
    }
    options = {"trials": 2, "samples": 2048, "games": 2, "opponents": ["scripted"]}
    straight = sb.sweep(space, "straight?", **options)
    with monkeypatch.context() as cut_short, pytest.raises(ZeroDivisionError):
        cut_short.setattr(sweeping, "_judge", lambda *_: 1 / 0)
        sb.sweep(space, "resumed", **options)
    assert (
        sb.sweep(space, "resumed", **options).equals(straight) and straight["learning.entropy"].nunique() == 2
    )
    assert len(sb.History("resumed/trial-0").metrics) == 1
    with pytest.raises(InputError, match="another field of opponents"):
        sb.sweep(space, "resumed", **options | {"opponents": ["champion"]})


def test_tensorboard_shows_the_tables_and_forgets_what_a_crash_lost(tmp_path):
    run = sb.train("a", iterations=2, settings=TINY, tensorboard=True)
    earlier = shutil.copy(run.folder.checkpoint, tmp_path / "earlier")
    sb.train(run, iterations=2, tensorboard=True)
    shutil.copy(earlier, run.folder.checkpoint)
    sb.train(run, iterations=1, settings={"learning.entropy": 0.4}, tensorboard=True)
    logged = EventAccumulator(str(run.folder.tensorboard)).Reload().Scalars("metrics/entropy")
    assert [each.step for each in logged] == [1, 2, 3]
    assert [each.value for each in logged] == pytest.approx(run.metrics.entropy.tolist(), rel=1e-5)


def test_an_exported_agent_is_traced_through_copies_sliders_and_runs(tmp_path, capsys):
    first = sb.train(
        "first", iterations=3, settings=SMALL | {"curriculum.stage": "solo", "curriculum.automatic": False}
    )
    sb.train(first, iterations=3, settings={"rewards.win": 700})
    copied = first.agents.dropna(subset="replaced_by").iloc[-1]
    sb.export(first, "bot.py", agent=int(copied.agent))
    sb.train(
        first, iterations=2, settings={"rewards.win": 5}
    )  # after the export, and so none of its business
    line = sb.trace(first, "bot.py")
    iterations = [each for row in line.itertuples() for each in range(row.first, row.last + 1)]
    assert iterations == [1, 2, 3, 4, 5, 6] and line["rewards.win"].tolist() == [
        1000 if last <= 3 else 700 for last in line["last"]
    ]
    parent = first.agents[
        (first.agents.generation == copied.generation) & (first.agents.agent == copied.replaced_by)
    ].iloc[0]
    assert line[line["last"] == copied.iteration].iloc[0][["identity", "gene_clip"]].tolist() == [
        parent.identity,
        parent["clip"],
    ]

    sb.train("second", iterations=1, origin=sb.Origin(first), settings={"rewards.win": 6})
    assert sb.trace("second")["rewards.win"].unique().tolist() == [1000, 700, 5, 6]
    first.folder.wipe()
    assert main(["trace", "second", "--json"]) == 0
    assert [row["rewards.win"] for row in json.loads(capsys.readouterr().out)] == [5, 6]
