# The tests on Windows and macOS, for whoever hosts the repository. It has been linted, and never run.
name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
        python: ["3.11", "3.13"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - name: Install Poppler, which reads the printed pages
        uses: mamba-org/setup-micromamba@v2
        with:
          environment-name: tools
          create-args: -c conda-forge poppler geckodriver
      - id: chrome
        uses: browser-actions/setup-chrome@v2
      - id: firefox
        uses: browser-actions/setup-firefox@v1
      - name: Run the tests
        shell: bash -el {0}
        env:
          WORDLAB_CHROMIUM: ${{ steps.chrome.outputs.chrome-path }}
          WORDLAB_FIREFOX: ${{ steps.firefox.outputs.firefox-path }}
        run: python start.py test
