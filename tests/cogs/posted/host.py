POSTED = {
    "help:1:topic:beads": "/beads",
    "confirm:1:cancel": "Nothing changed",
    "mydata:1:delete:{user}": "deleted",
    "help:1:wish:See or delete my data": "/mydata",
}
