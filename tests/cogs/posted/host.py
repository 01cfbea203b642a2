POSTED = {
    "help:1:topic:beads": "/beads",
    "confirm:1:cancel": "Nothing changed",
    "question:1:answer:99:0": "out of date",
    "mydata:1:delete:{user}": "deleted",
    "privacy:1:show:": "Privacy",
    "help:1:wish:See or delete my data": "/mydata",
}
