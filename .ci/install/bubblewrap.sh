#!/usr/bin/env bash
# The sandbox.
set -euo pipefail

if ! command -v bwrap >/dev/null; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq bubblewrap
fi
