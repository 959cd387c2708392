# Save as .github/workflows/gate.yml, and fill in the two lines under env.
name: Benchmarks
on: pull_request
permissions:
  contents: read
env:
  CARAVAN_URL: https://github.com/OWNER/caravan.git # Where you take Caravan from.
  CARAVAN_COMMIT: PINNED # A tag, or all 40 digits of a commit.
jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 2 # The merge commit and its parents. Use 0 if your build reads tags.
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - name: Install Caravan
        run: |
          git init -q "$RUNNER_TEMP/caravan"
          cd "$RUNNER_TEMP/caravan"
          git fetch -q --depth 1 "$CARAVAN_URL" "$CARAVAN_COMMIT"
          git checkout -q FETCH_HEAD
          mvn -B -q -Dquick install
      # The merge commit's first parent is the base as it is now, which the event's base.sha may not be.
      - name: Gate
        run: >
          java -jar "$RUNNER_TEMP/caravan/bench/target/caravan.jar" gate --base HEAD^1
          --build 'mvn -B -q package' --jar target/benchmarks.jar
          --inconclusive warn --markdown "$RUNNER_TEMP/gate.md"
      - name: Summary
        if: ${{ !cancelled() }}
        run: |
          if [ -f "$RUNNER_TEMP/gate.md" ]; then cat "$RUNNER_TEMP/gate.md" >> "$GITHUB_STEP_SUMMARY"; fi
