from tests.support.scenes import PREVIEW_NOW


async def darts_dispute(pub):
    pub.now = PREVIEW_NOW - 600
    figures = {"averages": "58.3, 51.2", "180s": "1, 0"}
    result = await pub.ann.type(
        "darts result", players=f"me, {pub.bo.mention}", score="3-0", **figures
    )
    await pub.bo.press(result, "Dispute")
    await pub.bo.fill(await pub.bo.press(result, "Another score"), "3-2")
    await pub.ann.type("darts show")


SCENES = [darts_dispute]
