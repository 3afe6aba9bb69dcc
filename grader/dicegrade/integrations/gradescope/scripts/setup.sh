#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the autograder's image.
# All that it installs goes into /autograder/dicegrade. AUTOGRADER_ROOT stands in for /autograder in a trial.
set -euo pipefail
umask 022

root=${AUTOGRADER_ROOT:-/autograder}
source=$root/source
home=$root/dicegrade
python=$home/python/bin/python
export PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1 PIP_ROOT_USER_ACTION=ignore

if ! python3 -m pip --version >/dev/null 2>&1; then
  apt-get update
  DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends python3-pip
fi

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
rm -rf "$home"
mkdir -p "$home"

echo "Installing Python, since the image's own is too old"
python3 -m pip install --quiet --only-binary :all: --target "$scratch/rattler" "py-rattler>=0.15,<0.31"
PYTHONPATH=$scratch/rattler RATTLER_CACHE_DIR=$scratch/downloads \
  python3 "$source/fetch_python.py" "$source/settings.json" "$home/python"

echo "Installing dicegrade"
"$python" -I -m pip install --quiet --no-warn-script-location --requirement "$source/requirements.txt"
libraries=$("$python" -I -c 'import sysconfig; print(sysconfig.get_path("purelib"))')
cp -R "$source/packages/." "$libraries"
"$python" -I -m compileall -q "$libraries/dicegrade" "$libraries/dicegrade_games"
chmod -R a+rX,go-w "$home"

echo "Preparing to grade, with a JDK if the assignment needs one"
"$python" -I "$source/grade.py" prepare "$root"
