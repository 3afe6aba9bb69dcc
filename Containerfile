# For grading a class on macOS or Windows, where dicegrade has no sandbox of its own. See docs/safety.md.
FROM docker.io/library/debian:12-slim

RUN apt-get update \
 && apt-get install -y --no-install-recommends bubblewrap ca-certificates default-jdk-headless python3-venv \
 && rm -rf /var/lib/apt/lists/*

COPY pyproject.toml requirements.lock README.md /source/
COPY grader /source/grader
COPY reference /source/reference
COPY rubrics /source/rubrics
COPY transcripts /source/transcripts
COPY examples /source/examples
RUN python3 -m venv /opt/dicegrade \
 && /opt/dicegrade/bin/pip install --no-cache-dir --constraint /source/requirements.lock /source

ENV PATH=/opt/dicegrade/bin:$PATH LANG=C.UTF-8 DICEGRADE_CACHE=/var/cache/dicegrade
# This builds the harness, so that no run has to.
RUN dicegrade check run-for-it /source/examples/run-for-it/DiceGame.java --min-score 0

WORKDIR /class
ENTRYPOINT ["dicegrade"]
