#!/usr/bin/env bash
# PostgreSQL for the service's tests, Chromium for its page, and buildah and debootstrap for its image.
set -euo pipefail

packages=(postgresql chromium buildah debootstrap)
if ! dpkg --status "${packages[@]}" > /dev/null 2>&1; then
    apt-get update --quiet
    DEBIAN_FRONTEND=noninteractive apt-get install --yes --quiet --no-install-recommends "${packages[@]}"
fi
