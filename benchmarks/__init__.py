"""Speed and load, each measured against a baseline in the same run."""
