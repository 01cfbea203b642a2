"""One module or package a slash command: read the options, call the core, render."""
