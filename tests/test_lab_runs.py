"""What the lab does to a run, what it reads from one, and the files that it writes."""

import contextvars
import shutil
from pathlib import Path

import pandas as pd
import pytest
from browsing import until

import sebulba_nb as sb
from sebulba_nb.lab.stills import on_paper
from sebulba_nb.runs.folder import RunFolder
from sebulba_nb.runs.styles import Styles


@pytest.fixture(scope="module")
def founded(tmp_path_factory):
    run = tmp_path_factory.mktemp("members")
    sb.train(run, iterations=1, settings={"learning.races": 16})
    return run


@pytest.fixture
def run(founded, tmp_path):
    return shutil.copytree(founded, tmp_path / "run")


@pytest.mark.parametrize("heir", [False, True])
def test_a_raised_weight_reaches_the_members_that_had_none(run, heir):
    before = Styles(RunFolder(run)).members
    unpaid = before.blocker_hit == 0
    assert unpaid.sum() > 4
    if heir:
        origin, run = sb.Origin(run, agent=0), run.with_name("heir")
        sb.train(run, iterations=0, origin=origin, settings={"rewards.blocker_hit": 5})
    else:
        sb.Remote(run).change({"rewards.blocker_hit": 5})
        sb.train(run, iterations=0)
    after = Styles(RunFolder(run)).members
    assert after.blocker_hit[unpaid].tolist() == pytest.approx([5] * unpaid.sum(), rel=1e-5)
    assert (after.blocker_hit[~unpaid] > 5).all()
    assert after.drop(columns="blocker_hit").equals(before.drop(columns="blocker_hit"))


def test_a_style_kept_twice_takes_one_member_and_is_logged_once(run):
    styles = Styles(RunFolder(run))
    brawler = styles.best_weights | {"blocker_hit": 500.0}
    slot = styles.keep(brawler)
    assert styles.keep(brawler) == slot and (Styles(RunFolder(run)).members.blocker_hit > 400).sum() == 1
    assert sb.Remote(run).status().state == "halted"
    (detail,) = sb.train(run, iterations=1).events.query("event == 'style'").detail
    assert detail.startswith(f"agent {slot} was given blocker_hit 500, ")


def test_a_rating_says_its_age_and_is_drawn_the_right_way_up(run, monkeypatch):
    rows = {"generation": [1, 2, 3, 4], "iteration": 1, "seconds": [5, 6, 7, 8], "stage": "league"}
    rows |= {"elo": [-900, -600, None, None], "elo_margin": 50, "scripted_wins": 0}
    for generations, age in (
        (2, "in the latest generation"),
        (3, "1 generation ago"),
        (4, "2 generations ago"),
    ):
        monkeypatch.setattr(sb.History, "generations", pd.DataFrame(rows).head(generations))
        assert sb.History(run).strength == f"Elo -600 ± 50, rated {age}"
    (axes,) = [each for each in on_paper(sb.plots.curves(run)).axes if each.dataLim.y0 == -900]
    bottom, top = axes.get_ylim()
    assert bottom < -900 and top == 0


@pytest.mark.parametrize("name", ["race.html", "figure.pdf", "figure.svg", "figure.png"])
def test_an_output_keeps_the_file_in_its_way_and_can_be_saved_twice(run, name, caplog, monkeypatch):
    out = run.parent / "out" / name
    out.parent.mkdir()
    out.write_text("mine")
    for day in range(2):
        monkeypatch.setenv("SOURCE_DATE_EPOCH", str(86_400 * day))  # matplotlib's clock
        caplog.clear()
        if out.suffix == ".html":
            sb.Playback(sb.record(sb.Scripted())).save(out)
        else:
            sb.plots.bands({"one": str(run)} if day else {"one": [run]}, "entropy", out=out)
    kept = out.with_stem(f"{out.stem}-1")
    tables = set() if out.suffix == ".html" else {out.with_name("figure-table.csv")}
    assert {*out.parent.iterdir()} == {out, kept, *tables} and kept.read_text() == "mine" and not caplog.text


def test_a_path_stands_for_its_race():
    races = Path(__file__).parent / "data" / "computed.jsonl.gz"
    first = sb.replay(races)
    for race in (races, str(races), next(sb.simulate(races))):
        assert sb.Playback(race).recording.pods.equals(first.pods)
    assert sb.RewardLab(str(races)).recording.terms.equals(first.terms)
    (line,) = sb.racing_line(str(races)).axes[0].collections
    assert line.get_segments()[-1][-1].tolist() == first.pods.xs(0, level="pod")[["x", "y"]].iloc[-1].tolist()
    with pytest.raises(sb.InputError, match="expected a race, or a file or folder of races"):
        sb.Playback(sb.Scripted())


def test_a_path_stands_for_its_animals(run):
    meadow = str(run.with_name("meadow"))
    sb.train(meadow, iterations=0, world="meadow", settings={"meadow.width": 8})
    ecology = sb.ecology_of(meadow)
    assert sb.watch_meadow(meadow).data == sb.watch_meadow(ecology.prey, ecology.predators).data
    with pytest.raises(sb.InputError, match="needs a run of the meadow"):
        sb.watch_meadow(run)


def test_an_export_in_the_background_has_its_callers_context(run):
    """ipykernel 7.0 keeps the message being answered in a context variable, and needs it to update a widget."""
    answering, heard = contextvars.ContextVar("answering"), set()
    answering.set("a click")
    exporter = sb.Exporter(run, run.with_name("bot.py"), search=False, agent=0)
    exporter.again.observe(lambda change: heard.add((change["new"], answering.get(None))), "disabled")
    exporter.start()
    until(lambda: len(heard) == 2)
    assert heard == {(True, "a click"), (False, "a click")}
