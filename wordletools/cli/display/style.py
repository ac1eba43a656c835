"""What the output can show, and the colours of the three marks."""

from wordletools.cli.display.width import columns as columns
from wordletools.cli.display.width import padded as padded
from wordletools.terms import CORRECT, MISPLACED, WRONG

INKS = {CORRECT: "32", MISPLACED: "33", WRONG: "31"}
# Red is too near orange, so a wrong letter is grey here.
CONTRAST_INKS = {CORRECT: "38;5;208", MISPLACED: "38;5;33", WRONG: "90"}
# The foreground is always set, so that tiles read on light and dark terminals alike.
FILLS = {CORRECT: "30;42", MISPLACED: "30;43", WRONG: "97;100"}
CONTRAST_FILLS = {CORRECT: "30;48;5;208", MISPLACED: "30;48;5;39", WRONG: "97;100"}
# From the fixed part of the 256 colours, which no palette changes and bold does not brighten.
GRID_FILLS = {
    CORRECT: "1;38;5;231;48;5;28",
    MISPLACED: "1;38;5;16;48;5;220",
    WRONG: "1;38;5;231;48;5;241",
    "": "1",
}
CONTRAST_GRID_FILLS = GRID_FILLS | {CORRECT: "1;38;5;16;48;5;208", MISPLACED: "1;38;5;16;48;5;75"}
BRACKETS = {CORRECT: "[]", MISPLACED: "()"}
PLAIN_SIGNS = "#+."  # for the three marks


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

    def can_show(self, text: str) -> bool:
        """Whether the encoding has these characters."""
        return text.encode(self.encoding, "replace").decode(self.encoding) == text

    def ink(self, text: str, mark: str) -> str:
        """The text in a mark's colour."""
        return self._paint(text, (CONTRAST_INKS if self.contrast else INKS).get(mark))

    def fill(self, text: str, mark: str) -> str:
        """The text on a mark's colour."""
        if self.theme == "grid":
            return self._paint(
                text, (CONTRAST_GRID_FILLS if self.contrast else GRID_FILLS).get(mark)
            )
        return self._paint(text, (CONTRAST_FILLS if self.contrast else FILLS).get(mark))

    def _paint(self, text: str, code: str | None) -> str:
        return f"\x1b[{code}m{text}\x1b[0m" if self.color and code else text


def bracketed(letter: str, mark: str) -> str:
    """A tile without colour: [x] is correct and (x) is misplaced."""
    return letter.join(BRACKETS.get(mark, "  "))


def capital(letter: str) -> str:
    """The letter's capital, unless that would be two letters or pass for another's."""
    return letter.upper() if letter.upper().lower() == letter else letter
