POSTED = {
    "beads:1:another:3:0:4 3 2 1:": "### 10 strings",
}
