POSTED = {
    "beads:1:another:3:0:4 3 2 1:": "### 10 strings",
    "beads:1:another:3:0:9 9 9::5:7": "### 6 strings",
    "beads:1:instead:2:0:red 6, blue 6:::": "### 2 strings",
    "beads:1:instead:2:1:8mm red 20, 8mm blue 20::::7 in": "7 in takes 22 beads",
    "beads:1:list:3:0:4 3 2 1:::7": "### All 10 strings",
    "beads:1:text:3:0:4 3 2 1:::7": "### 10 strings",
}
