"""The two ways in which a command stops early, and safe wording for messages."""

LONGEST_QUOTE = 60


class BadInput(Exception):
    """Bad usage, bad input or a failed read or write: exit 2."""


class NoAnswer(Exception):
    """The question was sound and the answer is no: exit 1."""


def printable(text: str) -> str:
    """The text with control codes spelt out, so that it cannot steer a terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quoted(value: str) -> str:
    """A value as a message names it."""
    return f"'{printable(value if len(value) <= LONGEST_QUOTE else value[:LONGEST_QUOTE] + '...')}'"


def counted(number: int, noun: str, plural: str = "") -> str:
    """'1 word', '2 words'."""
    return f"{number} {noun if number == 1 else plural or noun + 's'}"
