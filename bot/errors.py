"""Errors that are not the user's fault. Each message says what to do."""


class SetupError(Exception):
    """The host must put something right. It ends the process with one plain line."""


class TryAgain(Exception):
    """The bot cannot do this just now, and has changed nothing."""


class Restarting(TryAgain):
    def __init__(self) -> None:
        super().__init__("I am restarting. Try again in a moment.")
