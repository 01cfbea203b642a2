from bot.db import servers
from tests.support.every_table import fill_every_table, tables_with


async def test_a_server_that_removed_the_bot_is_forgotten_in_every_table(pub):
    await fill_every_table(pub)
    await pub.elsewhere(pub.bo).type("darts start", players="Flo, Gus")
    bot, place = pub.env.bot, pub.guild.id
    await servers.reconcile(bot.database, [place], pub.now)
    await servers.reconcile(bot.database, [], pub.now)
    tables = tables_with(pub.path, "place_id") - {"requests"}  # which expire by themselves

    def holding_the_place():
        return {t for t in tables if pub.query(f"SELECT 1 FROM {t} WHERE place_id = ?", place)}

    assert holding_the_place() == tables
    later = pub.now + servers.GRACE_DAYS * 86_400
    await servers.forget_removed(bot.database, bot.features.values(), later)
    assert holding_the_place() == set()
    assert pub.query("SELECT name FROM dart_players ORDER BY name") == [("Flo",), ("Gus",)]
