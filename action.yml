name: dicegrade
description: Grades a Java dice game, marks the student's lines, and writes a job summary.

inputs:
  assignment:
    description: pig, run-for-it, or the path of a rubric's YAML file.
    required: true
  path:
    description: The .java file or the folder to grade.
    default: "."
  min-score:
    description: The step fails below this score. The default is full marks, and 0 never fails a student.
    default: ""

outputs:
  score:
    description: The points earned. Empty if the grader failed.
    value: ${{ steps.check.outputs.score }}
  max-score:
    description: Full marks.
    value: ${{ steps.check.outputs.max-score }}
  pending:
    description: The points that rows under review could still add.
    value: ${{ steps.check.outputs.pending }}
  at-risk:
    description: The points that deductions under review could still take.
    value: ${{ steps.check.outputs.at-risk }}
  outcome:
    description: graded, does_not_compile, no_source or grader_error.
    value: ${{ steps.check.outputs.outcome }}

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: "3.12"
        update-environment: false

    # -I keeps Python from importing a file of the student's repository, which is the current folder.
    - id: install
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
        SOURCE: ${{ github.action_path }}
      run: |
        environment="$RUNNER_TEMP/dicegrade"
        bin="$environment/bin"
        if [ "$RUNNER_OS" = Windows ]; then bin="$environment/Scripts"; fi
        if [ ! -e "$environment/installed" ]; then
          "$PYTHON" -I -m venv "$environment"
          "$bin/python" -I -m pip install --quiet --no-compile --disable-pip-version-check "$SOURCE"
          touch "$environment/installed"
        fi
        echo "python=$bin/python" >> "$GITHUB_OUTPUT"

    - id: check
      shell: bash
      env:
        PYTHON: ${{ steps.install.outputs.python }}
        ASSIGNMENT: ${{ inputs.assignment }}
        SUBMISSION: ${{ inputs.path }}
        MIN_SCORE: ${{ inputs.min-score }}
      run: |
        "$PYTHON" -I -m dicegrade check --format github ${MIN_SCORE:+"--min-score=$MIN_SCORE"} \
          "$ASSIGNMENT" "${SUBMISSION:-.}"
