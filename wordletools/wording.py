"""Putting values into messages."""

LONGEST_QUOTE = 60


def printable(text: str) -> str:
    """The text with control codes spelt out, so that it cannot steer a terminal."""
    return "".join(map(_spelt_out, text))


def _spelt_out(character: str) -> str:
    if character.isprintable():
        return character
    return ascii(character).strip("'")


def quoted(value: str) -> str:
    """A value as a message names it."""
    if len(value) > LONGEST_QUOTE:
        value = value[:LONGEST_QUOTE] + "..."
    return f"'{printable(value)}'"


def counted(number: int, noun: str, plural: str = "") -> str:
    """'1 word', '2 words'."""
    if number != 1:
        noun = plural or noun + "s"
    return f"{number} {noun}"
