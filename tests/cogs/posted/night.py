AT_A_NIGHT = {
    "night:1:look:1:card:more": "Darts night",
    "night:1:join:1:card:": "Already on the list",
    "night:1:askguests:1:card": "Add guests",
    "night:1:guests:1:card": "not 0",
    "night:1:answer:1:0": "Done.",
    "night:1:invite:1:card:": "Darts night",
    "night:1:lock:1:card:1": "list locked",
    "night:1:play:1:card:0::": "started already",
    "night:1:play:1:result:1:1:2": "on already",
    "night:1:rate:1:question:0:::2:45": "started already",
    "night:1:mark:1:card:sitting out:": "Sitting out: Ann",
    "night:1:open:1:card": "Darts night",
    "night:1:asksettings:1:card": "keeps its options",
    "night:1:settings:1": "Darts night",
    "night:1:members:1:card": "Darts night",
    "night:1:alone:1:more:1": "Darts night",
    "night:1:ping:1:more:1": "You will be pinged",
    "night:1:anyone:1:more:1": "anyone scores",
    "night:1:level:1:more:2:": "three-dart average",
    "night:1:end:1:card": "End the night",
}
"""What each answers at a night that is under way."""

POSTED = {
    **dict.fromkeys(AT_A_NIGHT, "out of date"),  # where no night has been opened
    "night:1:watch:1": "Bo to throw",
}
