name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        node: [20, 26]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          # The full tests take the examples of earlier releases from the history.
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
      - uses: mamba-org/setup-micromamba@v2
        if: runner.os == 'Linux'
      - name: All tests
        if: runner.os == 'Linux'
        run: npm run test:full
      # The other tests rely on Linux's tools and on what only Linux can do.
      - name: Portable tests
        if: runner.os != 'Linux'
        run: npm test -- --portable
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: report-${{ matrix.os }}-${{ matrix.node }}
          path: |
            stagelight-report
            tests/stagelight-report
