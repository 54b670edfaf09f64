"""Fixtures for browser tests: one `sebulba lab` for them all, and a page of headless Chromium."""

import json
import os
import shutil
import subprocess
import time
from urllib.parse import quote, urlsplit
from urllib.request import ProxyHandler, Request, build_opener
from uuid import uuid4

import nbformat
import pytest
from playwright.sync_api import expect, sync_playwright

from sebulba_nb.runs.remote import SEBULBA, Remote

NAMES = "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"  # the lightest first
CHROMIUM = next(filter(None, map(shutil.which, NAMES)), None)
PATIENCE = 180  # seconds: the first trainer on a machine compiles the simulator
# For a kernel, as the fixture `brief_value` is for a test.
BRIEF_VALUE = "from sebulba_nb.search import position_value\nposition_value.POSITIONS = 1\n"
HARMLESS = (
    "[anywidget] Failed to initialize model.",  # of a widget that takes two seconds to load
    "widget model not found",  # of one whose kernel has gone
    "Cannot read properties of null (reading 'kernel')",  # ipywidgets, of any notebook that has no kernel
)


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.2)
    return found


def read_when_written(folder, pattern):
    return json.loads(until(lambda: "".join(file.read_text() for file in folder.glob(pattern))))


def run_all(page):
    page.wait_for_function(
        "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status == 'idle'"
    )
    page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")


def shows_jupyterlab(page):
    return page.url.startswith("http")


def plays(player):
    gauge = player.locator(".sb-gauge")
    player.scroll_into_view_if_needed()
    expect(gauge).to_contain_text("Turn")
    expect(gauge).not_to_have_text(gauge.inner_text())


class Lab:
    """A server of the notebooks in `folder`, which keeps out of the user's own Jupyter settings."""

    def __init__(self, root):
        self.folder, self._home = root / "my lab", root / "jupyter"
        self._home.mkdir()
        (self._home / "jupyter_lab_config.json").write_text(
            json.dumps({"LabApp": {"expose_app_in_browser": True}})
        )
        self._start()

    def _start(self):
        homes = dict.fromkeys(
            ["JUPYTER_CONFIG_DIR", "JUPYTER_RUNTIME_DIR", "JUPYTER_DATA_DIR"], str(self._home)
        )
        environment = os.environ | homes | {"OMP_NUM_THREADS": "1"}  # the browser needs a core too
        command = [*SEBULBA, "lab", self.folder, "--port", "0", "--no-browser"]
        self._server = subprocess.Popen(
            command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        self._found = read_when_written(self._home, "jpserver-*.json")

    def _address(self, path):
        return f"http://127.0.0.1:{self._found['port']}/{path}?token={self._found['token']}"

    def stop(self):
        self._server.terminate()
        self._server.wait(PATIENCE)

    def restart(self):
        self.stop()
        self._start()

    def write(self, name, *cells):
        """Make a notebook of these cells of code."""
        notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)))
        notebook.metadata["kernelspec"] = {"name": "python3", "display_name": "Python 3"}
        nbformat.write(notebook, self.folder / name)
        return self.folder / name

    def open(self, page, name):
        """Open a notebook alone. JupyterLab takes seconds to load, so a page that has it keeps it."""
        if shows_jupyterlab(page):
            page.evaluate(
                "async (path) => { await jupyterapp.commands.execute('docmanager:open', { path }) }", name
            )
        else:
            page.goto(self._address(f"lab/workspaces/{uuid4().hex}/tree/{quote(name)}"))

    def tidy(self):
        """End the kernels and trainers that a test has left."""
        fetch = build_opener(ProxyHandler({})).open
        for session in json.load(fetch(self._address("api/sessions"))):
            fetch(Request(self._address(f"api/sessions/{session['id']}"), method="DELETE")).close()
        for launched in self.folder.rglob(".launched"):
            if trainer := Remote(launched.parent)._process():
                trainer.kill()


@pytest.fixture(scope="session")
def chromium():
    if CHROMIUM is None:
        pytest.skip("there is no Chromium on PATH")
    return CHROMIUM


@pytest.fixture(scope="session")
def shared_lab(chromium, tmp_path_factory):
    lab = Lab(tmp_path_factory.mktemp("lab"))
    yield lab
    lab.stop()


@pytest.fixture
def lab(shared_lab):
    """The shared server. Its folder lasts, so give each test's notebooks and runs names of their own."""
    yield shared_lab
    shared_lab.tidy()


@pytest.fixture(scope="session")
def profile(tmp_path_factory):
    """The browser's folder, whose cache lets JupyterLab open sooner."""
    return tmp_path_factory.mktemp("chromium")


@pytest.fixture(scope="module")
def browser(chromium, profile):
    with sync_playwright() as playwright:
        offline = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        browser = playwright.chromium.launch_persistent_context(
            profile, executable_path=chromium, args=["--disable-gpu", offline]
        )
        browser.set_default_timeout(PATIENCE * 1000)
        expect.set_options(timeout=PATIENCE * 1000)
        yield browser
        browser.close()


CLOSE_NOTEBOOKS = """async () => {
    for (const notebook of [...jupyterapp.shell.widgets("main")]) {
        await notebook.sessionContext?.shutdown();
        notebook.dispose();
    }
}"""


@pytest.fixture
def page(browser):
    """A page which fails its test if it logs an error or asks any other machine for anything."""
    faults = []

    def note_request(request):
        address = urlsplit(request.url)
        if address.scheme not in ("file", "blob", "data") and address.hostname != "127.0.0.1":
            faults.append(request.url)

    page = browser.pages[0]
    page.set_viewport_size({"width": 1400, "height": 1500})
    page.emulate_media(reduced_motion="no-preference")
    page.on("request", note_request)
    page.on("websocket", note_request)
    page.on("pageerror", lambda error: faults.append(error.stack or error.message))
    page.on("console", lambda message: faults.append(message.text) if message.type == "error" else None)
    yield page
    found = [fault for fault in faults if not any(words in fault for words in HARMLESS)]
    if shows_jupyterlab(page):
        page.evaluate(CLOSE_NOTEBOOKS)
    else:
        browser.set_offline(False)
        browser.new_page()
        page.close()
    assert found == []
