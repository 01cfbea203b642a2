POSTED = {
    "checkout:1:advise:121:3:double:40.0:D16:Ann:S20": "### 101: T17 BULL",
    "checkout:1:back:121:3:double::::S20": "### 121",
    "checkout:1:ask:121:3:double::::": "Where did it land?",
    "checkout:1:typed:121:3:double::::": "one to three darts",
    "checkout:1:picture:121:3:double::::": "### 121",
    "checkout:1:routes:121:3:double:::::1": "page 2 of",
    "checkout:1:advise:50:1:double:50.0::::0:02000:Bo": "Go for it: Bo is on 32",
    "checkout:1:advise:50:1:double:50.0::::0:0f900:Bo:1:110:0:1": "it is the last visit",
    "darts:1:favourite:D16:all": "Your darts",
}
