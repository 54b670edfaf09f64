# The quick tests and the quick start on each system. This has been checked by actionlint, and has never been run.
name: Quick tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  quick:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Install torch without CUDA
        if: runner.os == 'Linux'
        run: |
          python -m venv --upgrade-deps .venv
          .venv/bin/pip install "$(python -c 'import quickstart; print(quickstart.TORCH)')" --index-url https://download.pytorch.org/whl/cpu
      - run: python quickstart.py test --quick
      - run: python quickstart.py --minutes 1
