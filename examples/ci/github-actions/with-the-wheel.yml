# Save as .github/workflows/check.yml in the assignment's template repository,
# and commit dicegrade's wheel there, in a folder named .dicegrade.
name: Check

on: [push, workflow_dispatch]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Install dicegrade
        run: |
          python3 -I -m venv "$RUNNER_TEMP/dicegrade"
          "$RUNNER_TEMP/dicegrade/bin/pip" install --quiet --no-compile .dicegrade/*.whl
      - name: Grade
        id: grade
        run: |
          "$RUNNER_TEMP/dicegrade/bin/dicegrade" check pig --format github --min-score 70
