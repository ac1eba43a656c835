"""The keyboard, with each key in the best state seen so far."""

from collections.abc import Sequence

from wordletools.display.board import MARK_NAMES
from wordletools.display.style import Style, bracketed, capital
from wordletools.rules import MARKS, WRONG, Row

QWERTY = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
ROOMY = 30  # columns for ten keys of three


def key_states(rows: Sequence[Row]) -> dict[str, str]:
    """Each letter played, with the best mark that it has had."""
    tiles = {tile for row in rows for tile in zip(*row, strict=True)}
    return dict(sorted(tiles, key=lambda tile: -MARKS.index(tile[1])))  # the best comes last and stays


def keyboard(rows: Sequence[Row], theme: str, style: Style) -> list[str]:
    """QWERTY, then any other letters that were played."""
    states = key_states(rows)
    if theme == "text":
        return _sentences(states)
    others = "".join(sorted(set(states).difference(*QWERTY)))
    layout = [*QWERTY, *(others[start : start + 10] for start in range(0, len(others), 10))]
    # Brackets and tiles need three columns to a key; coloured letters line up with the board in two.
    is_roomy = style.width >= ROOMY and (theme == "tiles" or not style.color)
    lines = []
    for number, letters in enumerate(layout):
        keys = [_key(letter, states.get(letter, ""), theme, style, is_roomy) for letter in letters]
        indent = (0, 1, 4 if is_roomy else 3, 0)[min(number, 3)]
        line = "".join(keys) if is_roomy else " " + " ".join(keys)
        if not is_roomy:  # a bracket serves as the gap between two keys
            line = line.replace(" [", "[").replace("] ", "]").replace(" (", "(").replace(") ", ")")
        lines.append(" " * indent + line.rstrip())
    return lines


def _key(letter: str, mark: str, theme: str, style: Style, is_roomy: bool) -> str:
    face = capital(letter) if theme == "tiles" else letter
    if style.color:
        return (style.fill if theme == "tiles" else style.ink)(f" {face} " if is_roomy else face, mark)
    if mark == WRONG:
        face = "·" if style.can_show("·") else "."
    return bracketed(face, mark) if is_roomy else bracketed(face, mark).strip()


def _sentences(states: dict[str, str]) -> list[str]:
    groups = {name: sorted(letter for letter in states if states[letter] == mark) for mark, name in MARK_NAMES.items()}
    groups["untried"] = sorted(set("".join(QWERTY)).difference(states))
    return [f"{name.capitalize()} letters: {', '.join(letters)}." for name, letters in groups.items() if letters]
