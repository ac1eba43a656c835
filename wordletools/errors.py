"""The two ways in which a question goes unanswered.

Messages name no flag, because a Python caller has none. Where an option would help, the error
carries the name of a *remedy*, and cli/remedies.py has the sentence that a command adds for it.
"""


class Unanswered(Exception):
    """A message, and perhaps the name of its remedy."""

    def __init__(self, message: str, remedy: str = "") -> None:
        super().__init__(message)
        self.remedy = remedy


class BadInput(Unanswered, ValueError):
    """An argument or a file is wrong, or cannot be read. A command would exit 2."""


class NoAnswer(Unanswered):
    """The question was sound, and the answer is no. A command would exit 1."""


def check_number(name: str, value: object, least: int, most: int) -> None:
    """Refuse an argument that is not a whole number in its range."""
    if isinstance(value, bool) or not isinstance(value, int) or not least <= value <= most:
        raise BadInput(f"{name} is a whole number from {least} to {most:,}, not {value!r}")
