# Save as .github/workflows/check.yml in the assignment's template repository.
# Change YOUR-COURSE/dicegrade@main to your copy of dicegrade, from which you have removed the Java solutions.
name: Check

on: [push, workflow_dispatch]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - id: grade
        uses: YOUR-COURSE/dicegrade@main
        with:
          assignment: pig
          min-score: 70
      - if: ${{ !cancelled() }}
        env:
          SCORE: ${{ steps.grade.outputs.score }}
          MAX_SCORE: ${{ steps.grade.outputs.max-score }}
          PENDING: ${{ steps.grade.outputs.pending }}
        run: echo "Earned $SCORE of $MAX_SCORE, with $PENDING for a person to decide."
