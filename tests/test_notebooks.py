import shutil
import subprocess
import sysconfig

import pytest

pytestmark = pytest.mark.slow


def test_every_notebook_runs_from_top_to_bottom(pytestconfig):
    # In one process, which imports torch and loads the kernels only once.
    command = [shutil.which("nbdev-test", path=sysconfig.get_path("scripts")), "--n-workers", "0"]
    done = subprocess.run(command, cwd=pytestconfig.rootpath, capture_output=True, text=True)
    assert done.returncode == 0 and "Success" in done.stdout, done.stdout + done.stderr
