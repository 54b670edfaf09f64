"""The C++ bot under clang, and without AVX2, against the same file as the site builds it."""

import os
import re
import shutil
import subprocess

import pytest
from conftest import needs_native

import sebulba_nb as sb
from sebulba_nb.bots.native import can_run_native, library_of
from sebulba_nb.core import cpp
from sebulba_nb.core.basics import DATA
from sebulba_nb.studies.rungs import Rung


def test_the_header_has_every_intrinsic_that_a_bot_uses():
    def intrinsics(*files):
        return {name for file in files for name in re.findall(rb"\b_mm\w+", file.read_bytes())}

    assert intrinsics(*DATA.rglob("*.cpp")) == intrinsics(cpp.PORTABLE / "immintrin.h")


def a_searching_race():
    try:
        return sb.record(Rung(16), seed=1).moves
    finally:
        library_of.cache_clear()


@pytest.mark.slow
@needs_native
@pytest.mark.skipif(not cpp.HAS_AVX2, reason="the site's build needs AVX2")
@pytest.mark.parametrize(("compiler", "has_avx2"), [("g++", False), ("clang++", True), ("clang++", False)])
def test_it_makes_the_very_moves_that_it_makes_on_the_site(compiler, has_avx2, monkeypatch):
    if not shutil.which(compiler):
        pytest.skip(f"there is no {compiler}")
    expected = a_searching_race()
    monkeypatch.setattr(cpp, "find_compiler", lambda: compiler)
    monkeypatch.setattr(cpp, "HAS_AVX2", has_avx2)
    assert a_searching_race() == expected and len(expected) > 100


@pytest.mark.skipif(os.name != "posix", reason="needs a shell script")
def test_a_compiler_that_only_offers_to_be_installed_is_no_compiler(tmp_path, monkeypatch):
    (tmp_path / "g++").write_text("#!/bin/sh\necho 'No developer tools were found.' >&2; exit 1")
    (tmp_path / "g++").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert not can_run_native()


@needs_native
def test_a_users_file_may_ask_for_a_processor_that_is_not_here(monkeypatch):
    monkeypatch.setattr(cpp, "HAS_AVX2", False)
    source = b'\xef\xbb\xbf#pragma GCC target("nothing")\r\n  # pragma GCC target "nor this"\r\nint main() { oops; }'
    with pytest.raises(sb.InputError, match=r"mine\.cpp: line 3: .*oops"):
        cpp.compiled("mine.cpp", [source], [])


@pytest.mark.slow
@pytest.mark.parametrize(("compiler", "flags"), [("g++", []), ("clang++", ["-stdlib=libc++"])])
def test_a_users_file_may_include_every_header_at_once(compiler, flags, monkeypatch):
    """A Mac has no AVX2, and its library is libc++."""
    probe = [compiler, *flags, "-xc++", "-E", "-"]
    if (
        not shutil.which(compiler)
        or subprocess.run(probe, input=b"#include <map>", capture_output=True).returncode
    ):
        pytest.skip(f"there is no {' '.join([compiler, *flags])}")
    monkeypatch.setattr(cpp, "find_compiler", lambda: compiler)
    monkeypatch.setattr(cpp, "HAS_AVX2", False)
    source = b"#include <bits/stdc++.h>\nint main() { std::cout << std::hypot(std::mt19937()(), M_PI); }"
    assert cpp.compiled("mine.cpp", [source], flags)
