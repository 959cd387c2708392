# Save as .github/workflows/gate.yml. Set the repository variable CARAVAN_URL to the git URL that you take Caravan from.
name: Benchmarks
on: pull_request
permissions:
  contents: read
jobs:
  gate:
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
      - name: Install Caravan
        env:
          CARAVAN_URL: ${{ vars.CARAVAN_URL }}
        run: |
          git clone --depth 1 "$CARAVAN_URL" "$RUNNER_TEMP/caravan"
          mvn -B -q -Dquick -f "$RUNNER_TEMP/caravan" install
      - name: Gate
        env:
          BASE: ${{ github.event.pull_request.base.sha }}
        run: >
          java -jar "$RUNNER_TEMP/caravan/bench/target/caravan.jar" gate --base "$BASE"
          --build 'mvn -B -q package' --jar target/benchmarks.jar
          --inconclusive warn --markdown "$GITHUB_STEP_SUMMARY"
