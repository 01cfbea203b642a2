"""The process: command line, settings, client, executors, replies and storage."""
