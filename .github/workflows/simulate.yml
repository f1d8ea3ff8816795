name: simulate

# Fresh seeds every night. The log of a failed run ends with the command that replays it.
on:
  schedule:
    - cron: "17 18 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  simulate:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - name: About a million orders
        run: ./hanbeon simulate --runs 81000
      - name: App stores in every run
        run: ./hanbeon simulate --wallet --runs 5000
