async def test_the_total_comes_first_then_the_working(pub):
    reply = await pub.ann.type(
        "skijump", distance="140", k_point="124", judges="17 17,5 17,5 18 19"
    )
    assert reply.text.startswith("### 141.8 points\nDistance: 88.8")
    assert "Style: 53.0" in reply.text


async def test_four_marks_are_refused_in_private(pub):
    reply = await pub.ann.type("skijump", distance="140", k_point="124", judges="17 17 18 19")
    assert reply.private
    assert "Example: `" in reply.text


async def test_wind_and_gate_count(pub):
    reply = await pub.ann.type("skijump", distance="68", k_point="65", wind="+13,2", gate="-3,6")
    assert reply.text.startswith("### 76.8 points\nDistance: 67.2")
