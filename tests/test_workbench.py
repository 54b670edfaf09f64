"""The workbench without a browser: what it reads and what it records."""

import gzip
import html
import json
import shutil
from itertools import cycle
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import torch
from conftest import SMALL
from ipywidgets.embed import dependency_state

from sebulba_nb import plots
from sebulba_nb.compiler.devices import CPU
from sebulba_nb.config.settings import POINTS
from sebulba_nb.core.basics import InputError
from sebulba_nb.envs.batched import BatchedEnv, make_states
from sebulba_nb.envs.step import OFFICIAL, SCRIPTED
from sebulba_nb.lab.explorers import Match, ParetoExplorer
from sebulba_nb.lab.meadow_playback import watch_meadow
from sebulba_nb.lab.playback import Playback
from sebulba_nb.lab.reward_lab import RewardLab
from sebulba_nb.lab.saved_output import still_of
from sebulba_nb.lab.stills import on_paper
from sebulba_nb.lab.views import Views
from sebulba_nb.matches.entrants import Scripted
from sebulba_nb.matches.race_files import save_replays
from sebulba_nb.matches.recordings import agent_from, champion, record, replay
from sebulba_nb.nets.agent import Agent
from sebulba_nb.nets.network import Actors
from sebulba_nb.population.agents import Population
from sebulba_nb.population.curriculum import env_template, tau_of
from sebulba_nb.population.world import RaceWorld
from sebulba_nb.runs.history import History
from sebulba_nb.runs.plugins import load_preset
from sebulba_nb.runs.remote import Remote
from sebulba_nb.runs.training import train


@pytest.fixture
def run(trained, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return shutil.copytree(trained, Path("runs/my run"))


@pytest.mark.parametrize("network", ["mlp", "moe"])
def test_a_recording_holds_what_the_trainer_would_have_seen(network, monkeypatch):
    """The compiled kernel and the rollout, made greedy, play the same race and pay the same points."""
    changes = {"network.name": network, "network.actions": "discrete", "run.population": 1}
    settings = load_preset("classic").changed(changes | {"rewards.runner_denial": 0.1, "run.max_thrust": 200})
    population, turns, seed = Population(settings, CPU), 32, 5
    population.tune(settings, tau_of(settings, "league"))
    recording = record(Agent("newborn", settings, population.learner.rows[0].detach()), Scripted(), seed=seed)

    states = make_states(env_template(settings), np.array([seed ^ 0x5DEECE66D]), away=SCRIPTED, maps=OFFICIAL)
    env = BatchedEnv(
        states, 2, population.network.policy.meanings, turns, view=population.network.observations
    )
    monkeypatch.setattr("sebulba_nb.population.world.actors_for", lambda *given, **options: Actors(*given))
    monkeypatch.setattr(
        type(population.network.policy), "sample", lambda self, outputs, _: self.greedy(outputs)
    )
    world = RaceWorld(population.learner, env, population.reward_weights, memory_steps=8)
    world.team_spirit = 0.5
    world.collect(torch.Generator())
    seen = world.rewarded()

    paid, values = recording.rewards().sum(axis=1).unstack(), recording.pods.value.unstack()
    np.testing.assert_allclose(paid.loc[1:turns, :1], POINTS * seen.rewards[:, 0], rtol=1e-3, atol=1e-2)
    np.testing.assert_allclose(values.loc[:turns, :1], POINTS * seen.values[:, 0], rtol=1e-3, atol=0.1)


def test_a_replay_shows_the_recorded_states(tmp_path):
    source = Path(__file__).parent / "data" / "computed.jsonl.gz"
    race = json.loads(gzip.decompress(source.read_bytes()).splitlines()[2])
    shown = replay(source, race=3)
    places = shown.pods.loc[1:, ["x", "y", "vx", "vy"]].to_numpy().reshape(-1, 4, 4)
    assert (places == np.array(race["states"])[..., :4]).all() and shown.winner == race["winner"]

    forfeited = race | {"moves": [], "commands": ["a", "b"], "forfeits": [{"seat": 0}]}
    save_replays(tmp_path / "races.jsonl", [forfeited])
    assert replay(tmp_path / "races.jsonl").result == "b wins by forfeit after 0 turns"
    with pytest.raises(InputError, match="has no race 2"):
        replay(tmp_path / "races.jsonl", race=2)


def test_a_replay_can_be_asked_for_by_the_arenas_number():
    source = Path(__file__).parent / "data" / "computed.jsonl.gz"
    assert replay(source, race=1).pods.equals(replay(source).pods)
    with pytest.raises(InputError, match="counted from 1"):
        replay(source, race=0)
    with pytest.raises(TypeError):  # it once counted from 0, and must not quietly give another race
        replay(source, 2)


def test_twins_are_told_apart_by_colour():
    recording = record(Scripted(), Scripted())
    assert f"({('orange', 'blue')[recording.winner]}) wins" in recording.result


def test_tables_read_alike_as_an_editor_saves_them(run):
    clean, path = History(run).metrics, run / "metrics.csv"
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n\r\n"))
    assert History(run).metrics.equals(clean)
    path.write_text("iteration,seconds\n1,soon\n")
    with pytest.raises(InputError, match=r"metrics\.csv.*seconds should be"):
        plots.curves(run)


def test_a_long_run_is_read_once_and_drawn_thinly(run, monkeypatch):
    path = run / "metrics.csv"
    header, *_, last = path.read_text().splitlines()
    rest = last.partition(",")[2]
    path.write_text("\n".join([header, *(f"{k},{rest}" for k in range(1, 100_001)), ""]))
    history = History(run)
    assert len(plots.curves(history).to_json()) < 100_000

    parsed, read_csv = [], pd.read_csv
    monkeypatch.setattr(
        pd, "read_csv", lambda text, **how: parsed.append(text.getvalue()) or read_csv(text, **how)
    )
    with path.open("a") as file:
        file.write(f"100001,{rest}\n100002,4,0.")
    assert history.metrics.iteration.tolist() == list(range(1, 100_002))
    assert [text.count(b"\n") for text in parsed] == [2]


def test_the_reward_lab_carries_a_weight_there_and_back(run):
    def new_lab():
        return RewardLab(record(champion(), agent_from(run)))

    lab, remote = new_lab(), Remote(run)
    assert lab.settings.rewards.win == 500 != champion().settings.rewards.win
    for weight in (500, 0):
        lab.dials["rewards.checkpoint"].children[1].value = str(weight)
        remote.change(lab.changes)
        assert remote.settings().rewards.checkpoint == new_lab().settings.rewards.checkpoint == weight


def test_a_match_is_scored_with_the_runs_weights_and_saved_beside_older_ones(run):
    match = Match(run)
    match.corners[0].who.value = "champion"
    match.race()
    assert match.player.recording.settings.rewards == Remote(run).settings().rewards
    Path("race-1.html").write_text("mine")
    match.save()
    assert Path("race-1.html").read_text() == "mine" and "race-2.html" in match.message.value


def test_a_match_offers_no_champion_to_a_run_that_cannot_race_it(tmp_path):
    train(tmp_path, iterations=0, settings={"run.roles": "lead", "learning.races": 16})
    assert [name for name, _ in Match(tmp_path).corners[1].who.options] == ["latest", "scripted team"]


def test_an_agent_without_a_snapshot_is_not_shown_with_anothers_race(run):
    explorer = ParetoExplorer(run)
    explorer.choose(0)
    assert explorer.player.recording.result in html.unescape(still_of(explorer))
    History(run).folder.snapshot(1).unlink()
    explorer.generation.value = 1
    explorer.choose(1)
    assert "Agent 1 of generation 1" in explorer.portrait.value and explorer.player.recording is None
    assert "no longer kept" in explorer.message.value


@pytest.mark.parametrize("show", [ParetoExplorer, plots.curves])
def test_a_misspelt_stage_is_refused(run, show):
    with pytest.raises(InputError, match="no stage 'leage'"):
        show(run, "leage")


def test_a_stage_without_an_opponent_has_no_win_rate(tmp_path):
    train(tmp_path, iterations=2, settings=SMALL | {"curriculum.stage": "nursery"})
    figure = plots.curves(tmp_path, "nursery")
    assert [len(trace.x) for trace in figure.select_traces({"yaxis": "y"})] == [0, 0, 0]
    assert any("no opponent" in note.text for note in figure.layout.annotations)


@pytest.mark.parametrize(("margin", "beaten"), [(0.01, [3]), (0.08, [])])
def test_the_pareto_plot_puts_an_agent_behind_only_beyond_the_errors(run, monkeypatch, margin, beaten):
    last = History(run).agents.iloc[[-1] * 5]
    scores = {"win_rate": [0.9, 0.2, 0.5, 0.4, 1.0], "efficiency": [30, 10, 20, 25, 1]}
    margins = {"win_rate_margin": margin, "efficiency_margin": 1}
    agents = last.assign(agent=range(5), exploiter=[False] * 4 + [True], **scores, **margins)
    monkeypatch.setattr(History, "agents", agents.reset_index(drop=True))
    figure = plots.pareto(run, objectives=["win_rate", "efficiency"])
    assert [agent for front in figure.data[1:] for agent in front.customdata] == beaten
    assert set(figure.data[0].error_x.array) == {margin} and "Diamonds" in figure.layout.annotations[0].text


def test_every_figure_can_be_put_on_paper_and_saved_with_its_table(run, tmp_path):
    figures = [
        make(run) for make in (plots.curves, plots.reward_terms, plots.pareto, plots.lineage, plots.ratings)
    ]
    figures += [
        plots.compare_runs(run),
        plots.pareto(run, objectives=["laps", "win_rate", "novelty"]),
        watch_meadow(),
    ]
    for figure in [*figures, plots.payoff(run)]:
        drawn = sum(len(axes.lines) + len(axes.collections) for axes in on_paper(figure).axes)
        assert drawn >= sum(len(trace.y) > 0 for trace in figure.data) > 0
    for number, (figure, kind) in enumerate(zip([*figures, plots.payoff(run)], cycle(["pdf", "svg", "png"]))):
        picture, table = plots.save(figure, tmp_path / f"{number}.{kind}")
        assert kind.encode() in picture.read_bytes()[:300].lower() and len(pd.read_csv(table))
    last = History(run).agents.tail(2)
    front = pd.read_csv(tmp_path / "2-table.csv").sort_values("agent")
    assert front["win rate"].tolist() == last.win_rate.tolist()
    assert front["win rate margin"].tolist() == last.win_rate_margin.tolist()


def test_the_leagues_tab_fills_a_matrix_and_saves_it(run, tmp_path):
    views = Views(History(run))
    views.selected_index = views.titles.index("League")
    _, controls, whole = views.made["League"][0].children
    controls.children[0].click()
    name, save, message = whole.children[1].children
    for file, words in (("matrix.doc", "must end in"), ("matrix.png", "Saved as")):
        name.value = str(tmp_path / file)
        save.click()
        assert words in message.value
    wins = pd.read_csv(tmp_path / "matrix-table.csv", index_col=0)
    assert (wins + wins.T).stack().dropna().tolist() == [1, 1]


def test_a_widget_names_all_that_it_needs_and_opens_with_its_race(run):
    for widget in (Playback(record(Scripted())), Match(run)):
        states = [model["state"] for model in dependency_state(widget, drop_defaults=False).values()]
        assert any("plotly.js" in state.get("text", "")[:200] for state in states)
        assert any('"pods"' in state.get("text", "") for state in states)
        assert any(".sb-player" in state.get("_css", "") for state in states)
