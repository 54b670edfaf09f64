"""The manual's examples run, and its reference pages say what the code says.

To write the reference again after a change: python tests/test_manual.py
"""

import inspect
import re
import subprocess
import sys
from pathlib import Path
from typing import Literal, get_args, get_origin

import nbformat
import pytest
from nbclient import NotebookClient

from sebulba_nb import cli
from sebulba_nb.compiler.kernels import record_dtype
from sebulba_nb.config.settings import declarations, is_fixed
from sebulba_nb.envs.step import KEPT, EnvState
from sebulba_nb.game.physics import new_race
from sebulba_nb.game.protocol import describe_track, describe_turn, parse_move
from sebulba_nb.runs.folder import RunFolder

ROOT = Path(__file__).parents[1]
DOCS = ROOT / "docs"
MARK = "<!-- Generated from here on by tests/test_manual.py. -->\n"


def settings_reference():
    lines, last = [], None
    for key, field in declarations():
        section, name = key.split(".")
        if section != last:
            lines += ["", f"## [{section}]", "", "| Setting | Default | Range | |", "|---|---|---|---|"]
        bounds = " to ".join(
            f"{getattr(bound, 'ge', None) or getattr(bound, 'le', 0):,}" for bound in field.metadata
        )
        choices = (
            ", ".join(map(str, get_args(field.annotation))) if get_origin(field.annotation) is Literal else ""
        )
        default = "[]" if field.default == () else str(field.default).lower()
        note = field.description + (" Fixed." if is_fixed(field) else "")
        lines, last = [*lines, f"| `{name}` | {default} | {bounds or choices} | {note} |"], section
    return "\n".join([*lines, ""])


def command_reference():
    lines = []
    for name, command in cli._commands().items():
        summary, _, arguments = inspect.getdoc(command).partition("\n\nArgs:\n")
        lines += ["", f"## sebulba {name}", "", summary]
        helps = dict(re.findall(r"^    (\w+): (.*(?:\n        .*)*)", arguments, re.MULTILINE))
        lines += ["", "| | Default | |", "|---|---|---|"] if helps else []
        for key, parameter in inspect.signature(command).parameters.items():
            renamed = [
                note.name for note in get_args(parameter.annotation)[1:] if getattr(note, "name", None)
            ]
            flag = "--" + (renamed[0] if renamed else key).replace("_", "-")
            label = key.upper() if parameter.kind == parameter.POSITIONAL_ONLY else flag
            default = parameter.default
            default = (
                "required"
                if default is parameter.empty
                else ""
                if default in (None, ()) or default is False
                else default
            )
            lines.append(f"| `{label}` | {default} | {' '.join(helps[key].split())} |")
    return "\n".join([*lines, ""])


def reference_pages():
    for name, reference in (("settings.md", settings_reference), ("commands.md", command_reference)):
        page = DOCS / "reference" / name
        yield page, page.read_text(encoding="utf-8").partition(MARK)[0] + MARK + reference()


def test_the_reference_is_up_to_date():
    for path, text in reference_pages():
        assert path.read_text(encoding="utf-8") == text, "run: python tests/test_manual.py"


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def test_links_lead_somewhere_and_every_notebook_is_on_the_map():
    for page in [*ROOT.glob("*.md"), *DOCS.rglob("*.md")]:
        for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)", page.read_text(encoding="utf-8")):
            target = page.parent / (name or page.name)
            assert target.exists() and (not anchor or anchor in anchors_of(target)), (page.name, name, anchor)
    atlas = (DOCS / "contributing.md").read_text(encoding="utf-8")
    assert [
        path.name
        for path in (ROOT / "nbs").glob("*/*.ipynb")
        if f"`{path.stem.split('_', 1)[1]}`" not in atlas
    ] == []


@pytest.mark.slow
def test_the_extensions_work_from_a_users_notebook(tmp_path):
    pages = [
        (DOCS / "how-to" / name).read_text(encoding="utf-8") for name in ("extending.md", "replacing.md")
    ]
    examples = re.findall(r"```python\n(.*?)```", "".join(pages), re.DOTALL)
    assert [len(example.splitlines()) < 25 for example in examples if "sb.replace(" in example] == [True] * 4
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(example) for example in examples])
    NotebookClient(notebook, timeout=600).execute(cwd=str(tmp_path))

    race = new_race([(1000, 4000), (9000, 4000)])
    heard = describe_track(race) + describe_turn(race, team=0)
    said = subprocess.check_output([sys.executable, tmp_path / "residual.py"], input=heard, text=True)
    assert len([parse_move(line, 200) for line in said.splitlines()]) == 2

    raw = RunFolder(tmp_path / "runs" / "bow-tie").load().tensors["races/heats"]
    states = raw.numpy().view(record_dtype(EnvState))[:, 0]
    own = states[states["maps"] == KEPT]
    assert (
        0.4 < len(own) / len(states) < 0.6
        and (own["checkpoints"]["x"][:, :4] == [2000, 14000, 14000, 2000]).all()
    )


if __name__ == "__main__":
    for path, text in reference_pages():
        path.write_text(text, encoding="utf-8")
