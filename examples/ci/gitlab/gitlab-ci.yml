# Save as .gitlab-ci.yml in the assignment's template repository,
# and commit dicegrade's wheel there, in a folder named .dicegrade.
check:
  image: python:3.12-slim
  timeout: 10 minutes
  variables:
    GIT_DEPTH: "1"
  script:
    - tools=$(mktemp -d)
    - python3 -I -m venv "$tools"
    - $tools/bin/pip install --quiet --no-compile .dicegrade/*.whl
    # The image has no JDK, so dicegrade fetches one.
    - $tools/bin/dicegrade check pig --format junit --output dicegrade.xml --min-score 70
  artifacts:
    when: always
    reports:
      junit: dicegrade.xml
