name: CI
on:
  push: {branches: [main]}
  pull_request:
permissions: {}
concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true
jobs:
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions: {contents: read}
    # The install scripts expect root on Debian 12, and the sandbox's tests have to create namespaces.
    container: {image: "debian:12", options: --privileged --init}
    steps:
      - name: Install the base tools
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends bzip2 ca-certificates git make npm procps python3 python3-pip python3-venv
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@d7c9bd84e824b79d2af72a2d4196c7f4300d3476 # v3.0.0
        with:
          init-shell: none
      - name: Lint and test
        run: |
          git config --global --add safe.directory "$PWD"
          .ci/run
