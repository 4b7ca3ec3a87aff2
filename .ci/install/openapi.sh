#!/usr/bin/env bash
# GitHub's OpenAPI description, which the fake of GitHub is checked against.
set -euo pipefail

folder=.tools/openapi
[ -s "$folder/api.github.com.json" ] && exit
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
npm pack --silent --pack-destination "$scratch" @octokit/openapi@24.0.0 >/dev/null
tar -xzf "$scratch"/*.tgz -C "$scratch" package/generated/api.github.com.json
mkdir -p "$folder"
mv "$scratch/package/generated/api.github.com.json" "$folder"
