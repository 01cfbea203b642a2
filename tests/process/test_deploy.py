"""What can be checked of the container and the systemd unit without running either."""

import os
import re
import shlex
import subprocess
import time
from pathlib import Path

from tests.support.loopback.process import PUBNIGHT, connected, run
from tests.support.wire import until

ROOT = Path(__file__).parents[2]


def test_the_image_takes_no_files_mode_from_the_checkout():
    """A checkout made under umask 027 is closed to the image's user."""
    last_stage = (ROOT / "Dockerfile").read_text().rpartition("\nFROM ")[2]
    [copy] = re.findall(r"(?m)^COPY (?!--from).*", last_stage)
    assert int(re.search(r"--chmod=(\d+)", copy)[1], 8) & 0o004


def test_the_container_gets_every_setting_but_its_path_and_the_test_hosts():
    offered = re.findall(r"(?m)^#?([A-Z_]+)=", (ROOT / ".env.example").read_text())
    passed = re.findall(r"(\w+): \$\{\1:", (ROOT / "compose.yaml").read_text())
    own = {"PUBNIGHT_DATABASE", "PUBNIGHT_API_URL", "PUBNIGHT_GATEWAY_URL"}
    assert set(offered) - set(passed) == own


async def test_the_units_backups_work_whatever_folder_the_environment_file_names(
    loopback, database, tmp_path
):
    unit = (ROOT / "deploy" / "pubnight.service").read_text()
    line = re.search(r"(?m)^ExecStart=(.*)", unit)[1].replace("/var/lib/pubnight", str(tmp_path))
    command = shlex.split(line.replace("/opt/pubnight/bin/pubnight", PUBNIGHT))
    (closed := tmp_path / "closed").touch()  # not even root can make a folder inside a file
    from_the_file = {"PUBNIGHT_BACKUPS": str(closed / "backups")}
    async with connected(loopback, tmp_path / "ignored", command, **from_the_file) as bot:
        await until(lambda: "Backed up" in bot.log)
        assert (await run(loopback, database, "status", **from_the_file))[0] == 0
    [copy] = (tmp_path / "backups").iterdir()
    assert f"Cannot back up to {closed}" in bot.log
    assert f"a copy of {copy}" in (await run(loopback, database, "restore", **from_the_file))[1]


def test_a_container_that_restarts_waits_out_two_minutes(tmp_path):
    for name in ("pubnight", "sleep"):
        (tmp_path / name).write_text(f'#!/bin/sh\necho {name} "$@"\n')
        (tmp_path / name).chmod(0o700)

    def start():
        script = ROOT / "deploy" / "start.sh"
        env = {"PATH": f"{tmp_path}:{os.environ['PATH']}", "TMPDIR": str(tmp_path)}
        return subprocess.check_output(["sh", script], env=env, text=True).splitlines()

    def start_after(seconds):
        os.utime(tmp_path / "pubnight-started", (0, time.time() - seconds))
        return start()

    assert start() == ["pubnight run"]
    _, sleep, run = start_after(20)
    assert 90 <= int(sleep.removeprefix("sleep ")) <= 100
    assert run == "pubnight run"
    assert start_after(121) == start_after(-3600) == ["pubnight run"]
