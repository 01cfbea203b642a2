name: Image

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    env:
      DISCORD_TOKEN: unused # Compose asks for one, but nothing here logs in
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Lint the Dockerfile
        run: docker run --rm --interactive hadolint/hadolint:v2.12.0 < Dockerfile
      - name: Build the image
        run: docker compose build
      - name: Solve a puzzle, which writes the solver's tables to the volume
        run: docker compose run --rm bot pubnight fifteen solve "1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12"
      - name: Check that the health check fails while the bot is not running
        run: |
          if docker compose run --rm bot pubnight status > status.txt; then exit 1; fi
          grep "not running" status.txt
