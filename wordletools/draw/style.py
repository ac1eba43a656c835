"""What the output can show: its colours and its signs."""

from wordletools.terms import CORRECT, MISPLACED, WRONG

UNMARKED = ""  # the mark of a letter that is being typed, or of a key that was never played

Palette = dict[str, str]  # for each mark, the numbers of a terminal's colour code


def _palette(correct: str, misplaced: str, wrong: str) -> Palette:
    return {CORRECT: correct, MISPLACED: misplaced, WRONG: wrong}


# Each of these tables has a palette without high contrast, and one with it.
INKS = {
    False: _palette("32", "33", "31"),
    True: _palette("38;5;208", "38;5;33", "90"),  # red is too near orange, so wrong is grey
}
# A fill sets the letter's colour too, so that tiles read on light and dark terminals alike.
FILLS = {
    False: _palette("30;42", "30;43", "97;100"),
    True: _palette("30;48;5;208", "30;48;5;39", "97;100"),
}
# From the fixed part of the 256 colours, which no setting changes and bold does not brighten.
GRID_FILLS = {
    False: _palette("1;38;5;231;48;5;28", "1;38;5;16;48;5;220", "1;38;5;231;48;5;241"),
    True: _palette("1;38;5;16;48;5;208", "1;38;5;16;48;5;75", "1;38;5;231;48;5;241"),
}
# The Linux console has eight backgrounds, and rounds dark green and dark grey down to black.
# Its plain yellow is a dark orange, and bold makes a letter bright.
CONSOLE_INKS = {
    False: _palette("1;32", "1;33", "1;31"),
    True: _palette("33", "1;34", "1;30"),
}
CONSOLE_FILLS = {
    False: _palette("30;42", "30;43", "30;47"),
    True: _palette("30;43", "1;37;44", "30;47"),
}
CONSOLE_FONT = "cp437"  # it has lines and corners, but no emoji
BOLD = "1"

BRACKETS = {CORRECT: "[]", MISPLACED: "()"}
PLAIN_SIGNS = {CORRECT: "#", MISPLACED: "+", WRONG: "."}


class Style:
    """How to draw."""

    def __init__(
        self, color: bool = False, contrast: bool = False, encoding: str = "utf-8", width: int = 80
    ) -> None:
        self.color = color
        self.contrast = contrast
        self.encoding = encoding
        self.width = width
        self.theme = "boxes"
        self.layout: list[str] = []  # rows of keys
        self.alphabet = ""  # the letters in play, if known
        self.is_console = False  # whether the colours are for the Linux console

    def can_show(self, signs: str) -> bool:
        """Whether the output has these characters."""
        if self.is_console and not _can_encode(signs, CONSOLE_FONT):
            return False
        return _can_encode(signs, self.encoding)

    def either(self, signs: str, plain: str) -> str:
        """Some signs if the output has them all, else their stand-ins in ASCII."""
        if self.can_show(signs):
            return signs
        return plain

    def ink(self, text: str, mark: str) -> str:
        """The text in a mark's colour."""
        inks = CONSOLE_INKS if self.is_console else INKS
        return self._paint(text, inks[self.contrast].get(mark))

    def fill(self, text: str, mark: str) -> str:
        """The text on a mark's colour."""
        if mark == UNMARKED and self.theme == "grid":
            return self._paint(text, BOLD)
        if self.is_console:
            fills = CONSOLE_FILLS
        elif self.theme == "grid":
            fills = GRID_FILLS
        else:
            fills = FILLS
        return self._paint(text, fills[self.contrast].get(mark))

    def _paint(self, text: str, code: str | None) -> str:
        if not self.color or not code:
            return text
        return f"\x1b[{code}m{text}\x1b[0m"


def _can_encode(text: str, encoding: str) -> bool:
    return text.encode(encoding, "replace").decode(encoding) == text


def bracketed(letter: str, mark: str) -> str:
    """A tile without colour: [x] is correct and (x) is misplaced."""
    left, right = list(BRACKETS.get(mark, "  "))
    return left + letter + right
