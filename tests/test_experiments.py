"""Questions with lists and plug-ins, sweeps, TensorBoard and traces."""

import json
import os
import shutil
from itertools import product
from pathlib import Path

import pytest
from conftest import SMALL
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

import sebulba_nb as sb
from sebulba_nb.cli import main
from sebulba_nb.core.basics import InputError
from sebulba_nb.studies import sweep as sweeping
from sebulba_nb.studies.questions import settings_of

TINY = {"network.width": 32, "learning.races": 16, "run.members": 1}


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
    with (tmp_path / "down" / "idea.py").open("a") as plugin:
        plugin.write("\nsb.replace(advantages=lambda rewards, *rest: 0 * rewards)")
    monkeypatch.setattr("sebulba_nb.studies.compare.usable_cores", lambda: 2)
    question = {name: TINY | {"plugins": [f"{name}/idea.py"]} for name in ("up", "down")}
    sb.compare(question, "out", samples=4096, seeds=2, games=2, simulator=True, jobs=2)
    assert (
        (sb.History("out/up-1").metrics.mood > 0).tolist()
        == (sb.History("out/down-1").metrics.mood < 0).tolist()
        == [True] * 2
    )
    for name, seed in product(question, range(2)):
        assert sb.History(f"out/{name}-{seed}").metrics.policy_loss.any() == (name == "up")
    assert main(["plot", "out", "--y=mood", "--x=minutes", "--out=mood.svg"]) == 0
    assert all(f"{name} (2 seeds)" in (tmp_path / "mood.svg").read_text() for name in question)


def test_a_sweep_that_is_interrupted_ends_as_one_that_is_not(monkeypatch):
    space = TINY | {
        "learning.entropy": {"from": 0.001, "to": 0.1, "log": True},
        "learning.epochs": {"from": 1, "to": 2},
    }
    options = {"trials": 2, "samples": 2048, "games": 2, "opponents": ["scripted"]}
    straight = sb.sweep(space, "straight%20" if os.name == "nt" else "straight?", **options)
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
    sb.export(first, "bot.py", agent=int(copied.agent), search="none")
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


BRIEFLY = {"samples": 2048, "games": 2}
QUESTION = "[all]\nlearning.races = 16\nrun.members = 1\n[a]\n[b]\nlearning.entropy = 0.05"


def compare(**options):
    return sb.compare(Path("q.toml"), "out", seeds=2, simulator=True, **{"say": len} | BRIEFLY | options)


def contents(folder):
    return {file: file.read_bytes() for file in Path(folder).rglob("*") if file.is_file()}


def test_a_second_compare_on_one_folder_is_refused_and_the_first_keeps_to_its_budget(capsys):
    Path("q.toml").write_text(QUESTION)
    second, codes = "compare q.toml --out out --seeds 2 --samples 4096 --games 2 --simulator", []
    compare(say=lambda _: codes.append(main(second.split())))
    assert set(codes) == {2} and "out is in use by another process" in capsys.readouterr().err
    assert [sb.History(f"out/{run}").metrics.samples.max() for run in ("a-0", "a-1", "b-0", "b-1")] == [
        2048
    ] * 4


def test_compare_replaces_only_its_own_unedited_bots():
    Path("q.toml").write_text(QUESTION)
    Path("out").mkdir()
    Path("out/a-0.py").write_text("print('mine')")
    compare()
    edited = "# my idea\n" + Path("out/b-0.py").read_text(encoding="utf-8")
    Path("out/b-0.py").write_text(edited, encoding="utf-8")
    compare(samples=4096)
    kept = {file.name: file.read_text(encoding="utf-8") for file in Path("out").glob("*-?-?.py")}
    assert kept == {"a-0-1.py": "print('mine')", "b-0-1.py": edited}


def test_a_compare_begun_on_the_first_releases_defaults_is_refused_whole_or_goes_on_as_version_1():
    Path("q.toml").write_text(f"version = 1\n{QUESTION}")
    sb.train("out/b-1", iterations=1, settings=sb.read_question("q.toml")["b"] | {"run.seed": 1})
    before = contents("out/b-1")
    Path("q.toml").write_text(QUESTION)
    with pytest.raises(
        InputError, match=r"b-1 was trained with other settings \(.*network.depth = 2, .*gamma = 0.99,"
    ):
        compare()
    assert contents("out/b-1") == before and not Path("out/a-0").exists()
    Path("q.toml").write_text(f"version = 1\n{QUESTION}")
    assert len(compare()) == 2 and len(sb.History("out/b-1").metrics) == 1


def test_a_sweep_does_not_mix_trials_of_another_depth_with_its_own(monkeypatch):
    space, options = TINY | {"network.width": [32, 48]}, BRIEFLY | {"opponents": "scripted"}
    with monkeypatch.context() as earlier:  # when a width brought two layers with it
        earlier.setattr(
            sweeping, "settings_of", lambda changes, name: settings_of(changes | {"network.depth": 2}, name)
        )
        sb.sweep(space, "out", trials=1, **options)
    with pytest.raises(InputError, match=r"trial-0: network\.depth is fixed at 2"):
        sb.sweep(space, "out", trials=2, **options)
    assert not Path("out/trial-1").exists()


def test_the_best_of_a_sweep_with_a_plugin_is_a_preset_and_an_edited_one_is_kept():
    Path("mood.py").write_text(
        "import sebulba_nb as sb\nsb.add_loss(lambda batch: 0 * batch.ratio + 1, 'mood')"
    )
    Path("space.toml").write_text('plugins = ["mood.py"]\nlearning.races = 16\nlearning.mood = [3, 5]')
    command = [
        "sweep",
        "space.toml",
        "--out=out",
        "--trials=1",
        "--samples=1",
        "--games=2",
        "--opponent=scripted",
    ]
    assert main(command) == 0
    written = Path("out/best.toml").read_text()
    Path("out/best.toml").write_text(f"# mine\n{written}")
    assert main(command) == main(command) == 0
    assert {file.name: file.read_text() for file in Path("out").glob("best*")} == {
        "best.toml": written,
        "best-1.toml": f"# mine\n{written}",
    }

    Path("mood.py").unlink()
    best = Path("out").rename("moved") / "best.toml"
    for _ in ("begin", "go on"):
        assert main(["train", "--run=best", f"--preset={best}", "--iterations=1"]) == 0
    assert sb.History("best").settings == sb.load_preset(best) == sb.History("moved/trial-0").settings
    assert sb.History("best").metrics.mood.tolist() == [1, 1]
