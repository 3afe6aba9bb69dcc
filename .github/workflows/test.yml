name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Allow the user namespaces that bubblewrap needs
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - name: Run every check, as root, since some tests prove that root is given up
        run: sudo env "PATH=$PATH" CI=true bash .ci/run

  # What a student does. The other tests need Linux's sandboxes.
  student:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "21"
      - run: python3 scripts/test.py tests/distribution/test_install.py tests/ci/test_pytest_plugin.py
      - run: python3 scripts/run.py verify run-for-it tests/programs/run-for-it
      - run: python3 scripts/run.py verify pig tests/programs/pig

  action:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - id: grade
        uses: ./
        with:
          assignment: pig
          path: tests/programs/pig/holds-at-21
          min-score: 90
      - env:
          SCORE: ${{ steps.grade.outputs.score }}
        run: test "$SCORE" = 90
