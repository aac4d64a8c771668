#!/bin/sh
# Put jobwarden's wheel and its pinned requirements in one folder, for the Dockerfile and the lab's image alike.
# Usage, from the repository's root: deploy/install.sh FOLDER
set -eu
wheels=$(mktemp -d)
trap 'rm -rf "$wheels"' EXIT
python3 -m pip wheel --quiet --no-deps --wheel-dir "$wheels" .
python3 -m pip install --quiet --no-deps --only-binary :all: --target "$1" \
    --requirement deploy/requirements.txt "$wheels"/jobwarden-*.whl
