"""The keyboard, with each key in the best state seen so far."""

from collections.abc import Sequence
from itertools import islice

from wordletools.cli.display.board import MARK_NAMES
from wordletools.cli.display.style import PLAIN_SIGNS, Style, bracketed, capital, columns, padded
from wordletools.game.boards import is_solved
from wordletools.terms import MARKS, WRONG, Row

ROW = 10  # keys in a row of letters that the layout lacks
INDENTS = (0, 1, 3)

States = dict[str, str]  # each letter played, with the best mark that it has had


def key_states(rows: Sequence[Row]) -> States:
    tiles = {tile for row in rows for tile in zip(*row, strict=True)}
    return dict(
        sorted(tiles, key=lambda tile: -MARKS.index(tile[1]))
    )  # the best comes last and stays


def keyboard(boards: Sequence[Sequence[Row]], style: Style) -> list[str]:
    """The layout, then any other letters in play. Of several boards the unsolved ones have their say, if most fit."""
    unsolved = {
        number: board
        for number, board in enumerate(boards, 1)
        if len(boards) == 1 or not is_solved(board)
    }
    each = {number: key_states(board) for number, board in unsolved.items()}
    overall = key_states([row for board in unsolved.values() for row in board])
    layout = _layout({letter for board in boards for guess, _ in board for letter in guess}, style)
    if style.theme == "text":
        names = {number: f"Board {number}. " if len(boards) > 1 else "" for number in each}
        return [
            names[number] + line
            for number, states in each.items()
            for line in _sentences(states, layout)
        ]
    for count in range(len(each), max(1, len(each) // 2), -1):
        lines = _by_board(layout, dict(islice(each.items(), count)), style)
        if max(map(columns, lines)) <= style.width:
            return lines
    # Brackets and tiles need three columns to a key; coloured letters line up with the board in two.
    is_roomy = style.width >= 3 * max(ROW, *map(len, layout)) and (
        style.theme != "boxes" or not style.color
    )
    lines = []
    for number, letters in enumerate(layout):
        keys = [_key(letter, overall.get(letter, ""), style, is_roomy) for letter in letters]
        line = "".join(keys) if is_roomy else " " + " ".join(keys)
        if not is_roomy:  # a bracket serves as the gap between two keys
            line = line.replace(" [", "[").replace("] ", "]").replace(" (", "(").replace(") ", ")")
        indent = 4 if number == 2 and is_roomy else INDENTS[number] if number < len(INDENTS) else 0
        lines.append(" " * min(indent, 3 * max(0, ROW - len(letters))) + line.rstrip())
    return lines


def _layout(played: set[str], style: Style) -> list[str]:
    in_play = played.union(style.alphabet or "".join(style.layout))
    others = "".join(sorted(in_play.difference(*style.layout)))
    rows = ("".join(filter(in_play.__contains__, row)) for row in style.layout)
    return [
        *filter(None, rows),
        *(others[start : start + ROW] for start in range(0, len(others), ROW)),
    ]


def _face(letter: str, style: Style) -> str:
    return letter if style.theme == "boxes" else capital(letter)


def _key(letter: str, mark: str, style: Style, is_roomy: bool) -> str:
    face = _face(letter, style)
    if style.color:
        face = f" {face} " if is_roomy else face
        return (style.ink if style.theme == "boxes" else style.fill)(face, mark) if mark else face
    if mark == WRONG:
        face = "·" if style.can_show("·") else "."
    return bracketed(face, mark) if is_roomy else bracketed(face, mark).strip()


def _by_board(layout: list[str], each: dict[int, States], style: Style) -> list[str]:
    """After each letter played, a sign for each board: the last digit of its number in colour, or # + . without."""

    def sign(number: int, mark: str) -> str:
        return style.fill(str(number % 10), mark) if style.color else PLAIN_SIGNS[MARKS.index(mark)]

    def key(letter: str) -> str:
        signs = (
            sign(number, states[letter]) for number, states in each.items() if letter in states
        )
        return padded(_face(letter, style) + "".join(signs), columns(letter) + len(each))

    return [
        (" " * min(number, 2) + " ".join(map(key, letters))).rstrip()
        for number, letters in enumerate(layout)
    ]


def _sentences(states: States, layout: list[str]) -> list[str]:
    groups = {
        name: sorted(letter for letter in states if states[letter] == mark)
        for mark, name in MARK_NAMES.items()
    }
    groups["untried"] = sorted(set("".join(layout)).difference(states))
    return [
        f"{name.capitalize()} letters: {', '.join(letters)}."
        for name, letters in groups.items()
        if letters
    ]
