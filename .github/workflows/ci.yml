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
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - uses: actions/setup-java@v5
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
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      # The checkout is the merge commit. Its first parent is the base as it is now, which the event's base.sha may not be.
      - name: Gate against the base
        run: scripts/caravan gate --base HEAD^1 --inconclusive warn --markdown "$RUNNER_TEMP/gate.md"
      - name: Summary
        if: ${{ !cancelled() }}
        run: |
          if [ -f "$RUNNER_TEMP/gate.md" ]; then cat "$RUNNER_TEMP/gate.md" >> "$GITHUB_STEP_SUMMARY"; fi
