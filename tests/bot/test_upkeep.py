import asyncio
from collections import Counter

from bot import upkeep
from bot.client import Pubnight
from bot.db.backups import Backups
from bot.db.database import open_database
from bot.db.feature import Feature
from bot.errors import TryAgain
from bot.workers import Workers
from tests.support.wire import until


async def test_a_slow_or_failing_upkeep_holds_up_no_other_and_runs_again(
    tmp_path, monkeypatch, caplog
):
    monkeypatch.setattr(upkeep, "FEATURE_SECONDS", 0.01)
    runs = Counter()

    def feature(name, *, seconds=0, error=None):
        async def job():
            runs[name] += 1
            await asyncio.sleep(seconds)
            if error:
                raise error

        return Feature(name, upkeep=job)

    async with (
        open_database(tmp_path / "pubnight.sqlite3") as database,
        Pubnight(database, Workers()) as bot,
    ):
        bot.register(feature("slow", seconds=600))
        bot.register(feature("broken", error=KeyError("a bug")))
        bot.register(feature("busy", error=TryAgain("Later.")))
        bot.register(feature("sound"))
        await bot.add_cog(upkeep.Upkeep(bot, Backups(database.path)))
        bot.dispatch("ready")
        bot.dispatch("ready")  # as after a new login
        await until(lambda: min(runs["broken"], runs["busy"], runs["sound"]) >= 3)
    assert runs["slow"] == 1
    assert "Upkeep (broken) failed" in caplog.text
    assert "KeyError: 'a bug'" in caplog.text
