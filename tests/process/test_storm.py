import asyncio

from tests.support.storm import Storm


async def test_what_is_stored_after_a_storm_is_what_the_players_meant(loopback, database):
    storm = Storm(loopback, database, seed=1)
    async with asyncio.timeout(180):
        players = await storm.run(players=20, faults=100, kills=1)
    assert [player.stored() for player in players] == [player.meant for player in players]
    assert storm.retries
    assert (storm.honest_queried["avoidable"], storm.posted_twice) == (0, 0)
    assert {"delay", "drop", "5xx", "10062", "late event", "slow request", "SIGKILL"} <= set(
        storm.faults
    )
    assert "Traceback" not in storm.log
