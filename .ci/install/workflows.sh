#!/usr/bin/env bash
# act runs the Action and the workflows without GitHub; actionlint and shellcheck check them.
set -euo pipefail

prefix="$PWD/.tools/workflows"
if [[ ! -x "$prefix/bin/act" ]]; then
    micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge act=0.2.87 actionlint=1.7.12 shellcheck=0.11
fi
mkdir -p .tools/bin
for program in act actionlint shellcheck; do
    ln -sf "../workflows/bin/$program" ".tools/bin/$program"
done
