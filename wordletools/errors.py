"""The two ways in which a question goes unanswered.

Messages name no flag, because a Python caller has none. Where an option would help, the error
carries a *remedy* such as "see --boards", which only a command shows.
"""


class Unanswered(Exception):
    """A message, and perhaps its remedy."""

    def __init__(self, message: str, remedy: str = "") -> None:
        super().__init__(message)
        self.remedy = remedy


class BadInput(Unanswered, ValueError):
    """An argument or a file is wrong, or cannot be read. A command would exit 2."""


class NoAnswer(Unanswered):
    """The question was sound, and the answer is no. A command would exit 1."""


class DeadEnd(NoAnswer):
    """No word fits the rows. `fixes` are the likeliest corrections, each a guess and a pattern."""

    fixes: tuple[tuple[str, str], ...] = ()


def check_number(name: str, value: object, least: int, most: int) -> None:
    """Refuse an argument that is not a whole number in its range."""
    if isinstance(value, bool) or not isinstance(value, int) or not least <= value <= most:
        raise BadInput(f"{name} is a whole number from {least} to {most:,}, not {value!r}")
