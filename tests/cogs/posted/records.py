POSTED = {
    "darts:1:stats:all:1:0": "Ann · all time",
    "darts:1:statscsv:tonight:": "each visit",
}
