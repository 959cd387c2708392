name: CI
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          # The last is the default; .ci/run finds the other.
          java-version: |
            25
            17
          cache: maven
      - run: bash .ci/run
  gate:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - name: Gate against the base
        env:
          BASE: ${{ github.event.pull_request.base.sha }}
        run: scripts/caravan gate --base "$BASE" --inconclusive warn --markdown "$GITHUB_STEP_SUMMARY"
