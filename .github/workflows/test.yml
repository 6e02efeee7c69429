name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    name: ${{ matrix.name }}
    runs-on: ubuntu-24.04
    # The scripts name the packages of Debian 12.
    container: debian:12
    timeout-minutes: 240
    strategy:
      fail-fast: false
      matrix:
        include:
          - {name: LLVM 19, llvm: 19, command: scripts/test}
          - {name: LLVM 20, llvm: 20, command: scripts/test}
          - {name: LLVM 21, llvm: 21, command: scripts/test}
          - {name: LLVM 22, llvm: 22, command: scripts/test}
          - {name: AArch64, llvm: 22, command: scripts/test-cross arm64}
          - {name: 32-bit x86, llvm: 22, command: scripts/test-cross i386}
          - {name: Lint, llvm: 22, command: scripts/lint}
    env:
      LLVM_VERSION: ${{ matrix.llvm }}
    steps:
      - name: Install what the checkout needs
        run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates curl git make xz-utils
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Run ${{ matrix.command }}
        run: git config --global --add safe.directory "$PWD" && ${{ matrix.command }}
