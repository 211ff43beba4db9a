name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - uses: actions/cache@v5
        with:
          path: ~/.cache/katakut
          key: test-tools-${{ hashFiles('Cargo.lock', 'tools/setup.sh') }}
      - name: Pin Rust, since each release of clippy has new warnings
        run: rustup default 1.95.0
      - name: Let the test of a full disk mount a small one
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: make test
