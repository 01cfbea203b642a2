POSTED = {
    "fifteen:1:tap:own:1:1:8": "2 moves",
    "fifteen:1:undo:own:1:1": "0 moves",
    "fifteen:1:hint:own:1:1": "Slide 8",
    "fifteen:1:new:own:1:1": "Throw it away?",
    "fifteen:1:replace:own:1:1:::bcdefgahi": "New board dealt",
    "fifteen:1:replace:own:1:1:3:::2:0:": "New board dealt",
    "fifteen:1:teach:own:1:1": "Goal",
    "fifteen:1:guideoff:own:1:1": "1 move",
    "fifteen:1:retry:own:1:1": "Throw it away?",
    "fifteen:1:daily": "Daily board",
    "fifteen:1:leaderboard:week": "last 7 days",
    # These name a finished game or a challenge, which tests/cogs/fifteen/test_contests.py has.
    "fifteen:1:dare:own:1:1": "out of date",
    "fifteen:1:share:1": "out of date",
    "fifteen:1:enter:1": "out of date",
    "fifteen:1:standings:1:0": "out of date",
}
