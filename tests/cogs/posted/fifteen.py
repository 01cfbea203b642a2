POSTED = {
    "fifteen:1:tap:own:1:1:8": "2 moves",
    "fifteen:1:undo:own:1:1": "0 moves",
    "fifteen:1:hint:own:1:1": "Slide 8",
    "fifteen:1:new:own:1:1": "Throw it away?",
    "fifteen:1:replace:own:1:1:::bcdefgahi": "New board dealt",
}
