"""Lists in the styles of Miyuki, Toho, Hama and Perler patterns. The counts are made up."""

import pytest

from core.beads import parse
from core.errors import InputError

PATTERNS = [
    ("DB-0010 Black x 245, DB-0200 White x 310, DB-0723 Opaque Red x 96", (245, 310, 96)),
    (
        "Chart #:A\nDB-310\nMatte Black\nCount:412\nChart #:B\nDB-351\nMatte White\nCount:288",
        (412, 288),
    ),
    ("Chart #:A DB-310 Matte Black Count:412 Chart #:B DB-351 Matte White Count:288", (412, 288)),
    (
        "A DB0010 Black 120\nB DB0200 Opaque Chalk White 80\nC DB0031 24kt Gold Plated 14",
        (120, 80, 14),
    ),
    (
        "Miyuki Delica 11/0 DB-0732 Opaque Dark Cream - 154 beads;"
        " Miyuki Delica 11/0 DB-0042 Silver Lined Gold - 60 beads",
        (154, 60),
    ),
    ("DB 10 (120), DB 200 (85), DB 723 (40)", (120, 85, 40)),
    ("120 x DB10, 85 x DB200, 40 x DB1832F", (120, 85, 40)),
    ("Delica 310 black 20, Delica 200 white 30", (20, 30)),
    (
        "Miyuki Round 11/0 401 Black x50, Miyuki Round 8/0 4202 Duracoat Galvanized Gold x24",
        (50, 24),
    ),
    ("11-401 Black 50 pcs\n11-402 White 30 pcs\n8-4202 Gold 12 pcs", (50, 30, 12)),
    ("Miyuki 15/0 #4201 silver (36), 4mm bicone Crystal AB (12), 6mm pearl (6)", (36, 12, 6)),
    (
        "TR-11-49 Opaque Jet: 60\nTR-11-41 Opaque White: 45\nTR-08-PF557 PermaFinish Starlight: 20",
        (60, 45, 20),
    ),
    ("Toho 11/0 49 Opaque Jet 60, Toho 11/0 41 Opaque White 45", (60, 45)),
    (
        "Toho Round 8/0 #2100 Silver-Lined Milky White x 40, Toho Round 8/0 #221 Bronze x 22",
        (40, 22),
    ),
    ("Toho PF557 gold 30, Toho 49F jet 20", (30, 20)),
    ("24 Toho 8/0 seed beads, 12 SuperDuo 2.5x5mm, 6 fire polished 4mm", (24, 12, 6)),
    ("H01 White: 120\nH18 Black: 64\nH05 Red: 33", (120, 64, 33)),
    ("Hama 01 White 120, Hama 18 Black 64, Hama 05 Red 33", (120, 64, 33)),
    ("01 White (120), 18 Black (64), 05 Red (33)", (120, 64, 33)),
    ("01 - White - 120\n18 - Black - 64", (120, 64)),
    ("Hama Midi 207-18 Black x64, Hama Midi 207-01 White x120", (64, 120)),
    ("H18 64, H01 120, H46 Pastel Blue 12", (64, 120, 12)),
    ("Hvit (01) 120 stk, Svart (18) 64 stk, Rød (05) 33 stk", (120, 64, 33)),
    ("P01 White 200\nP18 Black 150\nP38 Magenta 20\nP57 Cheddar 12", (200, 150, 20, 12)),
    ("P57 Cheddar 12, P90 Butterscotch 30", (12, 30)),
    ("80-19001 White 200, 80-19018 Black 150, 80-15179 Evergreen 9", (200, 150, 9)),
    ("Black - 150\nWhite - 200\nToothpaste - 31\nKiwi Lime - 8", (150, 200, 31, 8)),
    ("Perler Black: 150, Perler Pastel Lavender: 44, Perler Robin's Egg: 12", (150, 44, 12)),
    ("Black (P18) x150, White (P01) x200, Cheddar (P57) x12", (150, 200, 12)),
    ("Black (P18): 150, Cheddar (P57): 12", (150, 12)),
    ("Artkal S13 Black 90, Artkal S01 White 70, Artkal S27 Yellow 15", (90, 70, 15)),
    ("A4 Yellow 20, B12 Green 35, H7 Black 90", (20, 35, 90)),
    ("A4 20, B12 35, H7 90", (20, 35, 90)),
    ("Color,Code,Count\nBlack,P18,150\nWhite,P01,200\nTotal,,350", (150, 200)),
    ("Black\tP18\t150\nWhite\tP01\t200", (150, 200)),
    ("Miyuki,401,Black,20\nMiyuki,402,White,30", (20, 30)),
    ("DB-310 Black 412 (2.1 g), DB-351 White 288 (1.5 g)", (412, 288)),
    ("DB-310 Black 412 3g, DB-351 White 288 2g", (412, 288)),
    ("401 Opaque Black x20, 402 Opaque White x30", (20, 30)),
    ("401 Black x20, 402 White x30, 4202 Duracoat Gold x8, DB-10 x4", (20, 30, 8, 4)),
    ("Row 1&2 (L) (3)A, (2)B, (3)A Row 3 (R) (1)B, (3)A", (9, 3)),
    ("Preciosa 23980 Jet 40, Preciosa 03050 Chalk 25", (40, 25)),
    ("Color A: DB-310 (412), Color B: DB-351 (288)", (412, 288)),
    ("Color 1 (black) 40, Color 2 (white) 25", (40, 25)),
    ("Swarovski 5328 4mm Crystal AB 2x 24 pcs, 6mm pearl 8 pcs", (24, 8)),
    ("black (401) x12, white (402) x8", (12, 8)),
    ("Black (401) x 12, White (402) x 8", (12, 8)),
    ("TT-01-49 jet 12, TT-01-41 white 8", (12, 8)),
    ("SB18-401 black 12, DP-402 white 8", (12, 8)),
    ("DB0034 24Kt Lt Gold Plated 12, DB0010 Black 20", (12, 20)),
    ("jade 8mmx12, onyx 6mmx8", (12, 8)),
    ("12 red 4mmx6mm, 8 crystal AB2X", (12, 8)),
    ("Colour\tPcs\nRed\t12\nBlue\t8\nGrand Total\t20", (12, 8)),
    ("Color Qty Red 12 Blue 8 Subtotal 20", (12, 8)),
    ("Number of beads: 20, red 12, blue 8", (12, 8)),
    ("Beads needed: 12 red, 8 blue", (12, 8)),
    ("You'll need: 12 gold tubes, 2 box clasps", (12, 2)),
]
LOOKALIKES = [
    ("hama 40, perler 30", (40, 30)),
    ("10D 12E 14F", (10, 12, 14)),
    ("10S, 12M, 14L", (10, 12, 14)),
    ("x 4 red 3", (4, 3)),
    ("x4 y3 z2", (4, 3, 2)),
    ("red 4, x 3", (4, 3)),
    ("x: 4, blue: 3", (4, 3)),
    ("4 x, 3 red", (4, 3)),
    ("x 12 y 12", (12, 12)),
    ("x12 y12", (12, 12)),
    ("x 4", (4,)),
    ("cloud nine 4, red 3", (4, 3)),
    ("to røde, tolv blå", (2, 12)),
    ("Delica 40, Toho 30", (40, 30)),
    ("Toho 40 Miyuki 30", (40, 30)),
]


@pytest.mark.parametrize(("text", "counts"), PATTERNS + LOOKALIKES)
def test_a_list_is_read_as_it_was_meant(text, counts):
    assert parse(text).counts == counts


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("5g Miyuki 11/0 seed beads, 24 4mm bicones, 1 clasp", "“5g” is a weight"),
        ("2 g of Toho 15/0, 10 g of Delica DB-10", "“2 g” is a weight"),
        ("5 gm red, 2 pkg blue", "“5 gm” is a weight"),
        ("10 or 12 red, 8 blue", "“or” is not a colour"),
        ("black 11s x20, gold 8s x10", "one colour or several"),
        ("12 oval 8 x 6mm, 8 round 6mm", "one colour or several"),
        ("12 Swarovski 24 pearl 6 gold", "two colours, or one with a code"),
        ("4 red, 3g", "If g is a colour, write “g 3”"),
        ("Delica 250 blue 3", "two colours, or one with a code"),
        ("4 red blue 30, 2 green", "could be 4 of “red blue 30”, or 30 of “4 red blue”"),
    ],
)
def test_a_list_with_two_readings_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        parse(text)
