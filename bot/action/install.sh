#!/usr/bin/env bash
# Installs the checkout that holds this file into the folder $1, with the versions in requirements.lock and no others.
set -euo pipefail

checkout=$(cd "$(dirname "$0")/../.." && pwd)
target=$1

fail() {
    echo "::error title=perf-triage::$1"
    exit 1
}

[[ "${RUNNER_OS:-}" != Windows ]] || fail "The Action does not run on Windows. Use a Linux runner."

# Away from the workspace, whose uv.toml, .python-version and modules belong to another project.
mkdir -p "$target"
cd "$target"

if command -v uv >/dev/null; then
    uv=uv
elif python3 -m pip --version >/dev/null 2>&1; then
    python3 -m pip install --quiet --disable-pip-version-check --only-binary :all: --upgrade --target bootstrap \
        "$(grep '^uv==' "$checkout/requirements.lock")"
    uv=bootstrap/bin/uv
else
    fail "This runner has neither uv nor python3 with pip. Install one of them."
fi

[[ -x venv/bin/python ]] || "$uv" venv --quiet --no-project --python '>=3.11' venv
"$uv" pip sync --quiet --only-binary :all: --python venv/bin/python "$checkout/requirements.lock"

# A path entry rather than a built wheel: a build would fetch a backend that the lock does not pin.
echo "$checkout" >"$(venv/bin/python -I -c 'import sysconfig; print(sysconfig.get_path("purelib"))')/perf-triage.pth"
