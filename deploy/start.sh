#!/bin/sh
# Start the bot in a container, at most once in two minutes.
#
# Discord resets a token that logs in 1,000 times in a day, and Docker restarts at once a container
# that ran for ten seconds. /tmp outlasts a restart, but not an upgrade, which need not wait.
set -eu
stamp="${TMPDIR:-/tmp}/pubnight-started"
if [ -e "$stamp" ]; then
    left=$(($(date -r "$stamp" +%s) + 120 - $(date +%s)))
    if [ "$left" -gt 0 ] && [ "$left" -le 120 ]; then
        echo "The last start was under two minutes ago. Waiting $left s."
        sleep "$left"
    fi
fi
touch "$stamp"
exec pubnight run
