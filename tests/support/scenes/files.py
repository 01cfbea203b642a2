SHEET = """Round,Date,Time,Home,Away,Result
1,14/10/2026,20:00,Ann,Cy,3-1
1,14/10/2026,20:30,Di,Ed,2-2
1,14/10/2026,,Flo,BYE,
2,21/10/2026,20:00,Cy,Di,0-3
2,21/10/2026,20:30,Ed,Flo,3-2
3,28/10/2026,20:00,Flo,Ann,
"""


async def darts_import(pub):
    pub.ann = pub.moderator()  # the preview is private, and the picture is of what Ann sees
    await pub.ann.type("darts import", file=("autumn.csv", SHEET.encode()))


SCENES = [darts_import]
