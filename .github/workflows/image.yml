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
      COMPOSE_FILE: compose.yaml:.github/compose.loopback.yaml
      DISCORD_TOKEN: loopback-token
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Lint the Dockerfile
        run: docker run --rm --interactive hadolint/hadolint:v2.12.0 < Dockerfile
      - name: Build the image, from files as a checkout under umask 027 has them
        run: chmod -R o= . && docker compose build
      - name: Solve a puzzle, which writes the solver's tables to the volume
        run: docker compose run --rm bot pubnight fifteen solve "1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12"
      - name: Check that the health check fails while the bot is not running
        run: |
          if docker compose run --rm bot pubnight status > status.txt; then exit 1; fi
          grep "not running" status.txt
      - name: Run the image's own command until it is healthy, against the loopback server
        run: docker compose up --wait --wait-timeout 240
      - name: Restore the backup that it made
        run: |
          docker compose stop bot
          docker compose run --rm bot pubnight restore
      - if: failure()
        run: docker compose logs
