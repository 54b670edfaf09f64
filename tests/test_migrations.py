"""What earlier releases stored opens whole. Never regenerate the runs in `data`.

`run-grown` is from 70d3c23. It began 8 wide from `narrow.toml`, and widened to 12 in its second generation. It has a
term called `custom`, and its code imports from flat paths and from modules that have since moved.
"""

import json
import shutil
from importlib import import_module
from pathlib import Path

import pytest
import safetensors

import sebulba_nb as sb
from sebulba_nb.config.store import load
from sebulba_nb.core.migrations import MOVED, upgrade, with_current_paths
from sebulba_nb.runs.checkpoints import restore
from sebulba_nb.studies.budgets import Budget

DATA = Path(__file__).parent / "data"


@pytest.fixture
def grown(tmp_path):
    run = sb.History(shutil.copytree(DATA / "run-grown", tmp_path / "grown"))
    sb.trust(run)
    return run


def width_of(run):
    return sb.agent_from(run).network.hidden_size


def test_a_run_that_grew_goes_on_by_the_command_that_began_it(grown, caplog):
    assert {each.state for each in sb.Remote(grown).controls().values()} == {"in effect"}
    for _ in range(2):  # in the format that it had, and then in today's
        sb.train(grown, iterations=1, preset=Path(grown) / "narrow.toml", settings={"network.width": 8})
    assert len(grown.metrics) == 8 and width_of(grown) == 12 and "rejected" not in grown.events.event.tolist()
    assert "keeps them" not in caplog.text and "no longer a setting: learning.grow_to" in caplog.text
    listed = grown.folder.settings.read_text()
    assert "width = 12" in listed and "grow_to" not in listed and "muon_rounds" not in listed
    with pytest.raises(sb.InputError, match="width is fixed at 12"):
        sb.train(grown, iterations=1, settings={"network.width": 16})


def test_a_run_that_grew_forks_and_is_raced_like_any_other(grown, tmp_path):
    same = sb.train(tmp_path / "same", iterations=0, origin=grown)
    wider = sb.train(tmp_path / "wider", iterations=0, origin=grown, settings={"network.width": 32})
    young = sb.train(tmp_path / "young", iterations=1, origin=sb.Origin(grown, generation=1))
    assert [width_of(each) for each in (same, wider, young)] == [12, 32, 8]
    theirs, ours = (
        sb.record(sb.agent_from(each, agent=0)).pods[["x", "y"]].head(80) for each in (same, wider)
    )
    assert ours.equals(theirs)
    assert len(sb.ladder(grown, snapshots=2, races=2)) == 3  # two narrow agents, and a wide one
    assert "Wrote" in sb.export(grown, tmp_path / "bot.py", search="none")


def test_a_comparison_takes_up_a_run_that_grew(grown):
    as_asked = grown.settings.changed({"network.width": 8})
    samples = grown.metrics.samples.iloc[-1]
    Budget(1, samples + 1).spend(Path(grown), as_asked)
    assert len(grown.metrics) == 7


def test_stored_code_finds_modules_that_have_moved(grown):
    paid = sb.train(grown, iterations=1).metrics.iloc[-2:]
    assert paid.humble.iloc[1] == pytest.approx(paid.humble.iloc[0], rel=0.9)
    terms = sb.record(sb.agent_from(grown), as_in_training=True).terms.loc[1:]
    assert (terms.wage == 0.25).all() and set(terms.custom) == {0, 1}
    assert "code changed" not in grown.events.event.tolist()


def test_the_term_called_custom_keeps_its_weights(grown):
    checkpoint, snapshot = grown.folder.load(), grown.folder.load(3)
    checkpoint.tensors |= snapshot.tensors  # the genes that were logged, before the last mutation
    genes = restore(checkpoint).population.genes(grown.settings)
    logged = grown.agents.query("generation == 3")
    for name in ("custom", "wage", "blocker_denial"):
        assert genes[name].flatten().tolist() == pytest.approx(logged[name].tolist(), rel=1e-5)

    sb.add_reward(lambda race, index: 1.0)
    sb.Remote(grown).change({"rewards.custom": 0})
    assert sb.train(grown, iterations=1, settings={"rewards.custom": 0}).metrics.reward_custom.iloc[-1] == 0


def test_a_presets_zero_for_custom_acts_only_in_a_run_that_has_the_term(grown, tmp_path):
    preset = tmp_path / "old.toml"
    preset.write_text("[rewards]\ncustom = 0.0\nwin = 7\n")
    assert grown.settings.rewards.custom != 0
    assert sb.train(grown, iterations=0, preset=preset).settings.rewards.custom == 0
    new = sb.train(tmp_path / "new", iterations=0, preset=preset).settings.flat()
    assert new["rewards.win"] == 7 and "rewards.custom" not in new


def test_the_first_releases_term_and_network_ask_to_be_added_again():
    with safetensors.safe_open(DATA / "run-v1" / "checkpoint.safetensors", "pt") as file:
        content = json.loads(file.metadata()["content"])
    content["settings"] |= {"rewards.custom": 5, "network.name": "mine"}
    upgrade(content, {}, version=1)
    assert [(each["kind"], each["name"]) for each in content["extensions"]] == [
        ("network", "mine"),
        ("reward", "custom"),
    ]
    assert content["settings"]["rewards.custom"] == 5


def test_tallies_keep_their_sums_in_folds_and_the_tables_gain_margins(tmp_path):
    run = sb.History(shutil.copytree(DATA / "run-v4", tmp_path / "run"))
    with safetensors.safe_open(run.folder.checkpoint, "pt") as file:
        sums = file.get_tensor("population/tallies").clone()  # or Windows keeps the file locked
    assert sums.any() and run.folder.load().tensors["population/tallies"].sum(2).allclose(sums)
    assert "logged no margins" in sb.plots.pareto(run).layout.annotations[0].text
    sb.train(run, iterations=2)
    assert run.agents.groupby("generation").win_rate_margin.count().tolist() == [0, 0, 0, 2]


@pytest.mark.parametrize("version", [3, 4, 5])
def test_a_run_from_before_the_second_trunk_keeps_its_one_and_so_does_its_guest(version):
    content = {"settings": {}, "facts": {"guest": {"settings": {}}}}
    upgrade(content, {}, version)
    assert (
        content["settings"]["network.trunks"] == content["facts"]["guest"]["settings"]["network.trunks"] == 1
    )


def test_every_shipped_file_opens():
    files = list((DATA.parents[1] / "data").glob("*/*.safetensors"))
    assert len(files) == 7 and all(load(file).tensors for file in files)


@pytest.mark.parametrize("old", MOVED)
def test_every_old_path_leads_to_a_module(old):
    exec(with_current_paths(f"import sebulba_nb.{old} as module"), scope := {})
    assert scope["module"] is import_module(f"sebulba_nb.{MOVED[old]}")
