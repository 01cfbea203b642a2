"""The errors that are meant for users to read."""


class InputError(ValueError):
    """Something that the user can put right.

    `cause` is a plain sentence, and `example` is input that would have worked. Neither holds
    markup: whoever shows them escapes them.
    """

    def __init__(self, cause: str, example: str | None = None) -> None:
        # Passing both on lets the error be pickled back from a worker process.
        super().__init__(cause, example)
        self.cause = cause
        self.example = example

    def __str__(self) -> str:
        return f"{self.cause} Example: {self.example}" if self.example else self.cause


class OutOfReach(InputError):
    """A fair question whose answer would cost more than the budget allows."""


class Outdated(InputError):
    """A press that names something which is gone, or never was."""

    def __init__(self) -> None:
        super().__init__("That button is out of date.")
