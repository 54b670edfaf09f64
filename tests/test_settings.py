"""A setting changes only itself, and a file means today's defaults unless it names another version."""

import re
import shutil
from pathlib import Path

import pytest

import sebulba_nb as sb
from sebulba_nb.cli import main
from sebulba_nb.config.settings import differences
from sebulba_nb.config.store import save
from sebulba_nb.studies import questions

DATA = Path(__file__).parent / "data"
TODAY = {"run.members": 16, "network.depth": 3, "learning.gamma": 0.994, "learning.anneal_after": 20_000}
FIRST_RELEASE = {"run.members": 1, "network.depth": 2, "learning.gamma": 0.99, "learning.anneal_after": 0}
each_version = pytest.mark.parametrize(
    ("top", "expected"), [("", TODAY), ("version = 2\n", TODAY), ("version = 1\n", FIRST_RELEASE)]
)


@pytest.fixture(autouse=True)
def in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def recipe(settings):
    return {key: settings.flat()[key] for key in TODAY}


def test_naming_a_default_changes_nothing():
    usual = sb.Settings()
    assert [key for key, value in usual.flat().items() if usual.changed({key: value}) != usual] == []


@pytest.mark.parametrize(
    ("flags", "changed"),
    [
        ("--population 1", {}),
        ("--population 2", {"run.population": (1, 2)}),
        ("--set network.width=128", {"network.width": (0, 128)}),
        ("--set network.depth=2", {"network.depth": (3, 2)}),
    ],
)
def test_a_flag_changes_only_its_own_setting(flags, changed):
    assert main(f"train --run a --iterations 0 {flags}".split()) == 0
    assert differences(sb.Settings(), sb.History("a").settings) == changed


@each_version
def test_a_preset_or_a_file_in_a_new_folder_has_the_defaults_of_its_version(top, expected, caplog):
    Path("placed").mkdir()
    for file in ("mine.toml", "placed/settings.toml"):
        Path(file).write_text(f"{top}learning.races = 16")
    assert recipe(sb.load_preset("mine.toml")) == recipe(sb.Remote("placed").settings()) == expected
    assert recipe(sb.train("a", iterations=0, preset="mine.toml").settings) == expected
    assert recipe(sb.train("placed", iterations=0).settings) == expected
    assert not caplog.messages


@each_version
def test_a_question_or_a_sweep_has_the_defaults_of_its_version(top, expected):
    Path("question.toml").write_text(f"{top}[default]\n[wide]\nnetwork.width = 160\nrun.population = 2")
    variants = questions.checked(sb.read_question("question.toml"))
    assert [recipe(each) for each in variants.values()] == [expected] * 2

    Path("space.toml").write_text(f"{top}learning.races = 16\nnetwork.width = [32]")
    sb.sweep("space.toml", "swept", trials=1, samples=1, games=2, opponents=["scripted"])
    assert recipe(sb.History("swept/trial-0").settings) == expected


@pytest.mark.parametrize("name", ["run-v1", "run-v2"])
def test_a_stored_run_keeps_its_own_values_though_its_file_has_no_version_and_lacks_keys(name):
    run = sb.History(shutil.copytree(DATA / name, name))
    before = run.settings
    text = run.folder.settings.read_text()
    run.folder.settings.write_text(re.sub(r"(?m)^(version|gamma|depth|win) = .*\n", "", text))
    assert sb.train(run, iterations=0).settings == before and before.learning.gamma == 0.99


def test_the_shipped_files_with_eight_networks_have_eight_agents():
    eight = questions.settings_of(sb.read_question("parts")["eight_networks"], "parts")
    assert sb.load_preset("classic").run.agents == eight.run.agents == 8


def test_a_preset_that_comes_to_name_a_fixed_value_is_not_laid_again():
    run = sb.train("a", iterations=0, preset="classic", settings={"learning.races": 16})
    stored = sb.train(run, iterations=0, settings={"learning.gamma": 0.9}).folder.load()
    del stored.facts["run"]["preset"]["run.members"]  # as the second release's classic was
    save(run.folder.checkpoint, stored)
    assert sb.train(run, iterations=0, preset="classic").settings.learning.gamma == 0.9
