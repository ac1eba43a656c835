"""The keyboard, with each key in the best state seen so far. A final form has no key of its own."""

from collections.abc import Iterable, Sequence

from wordletools.draw.board import MARK_NAMES
from wordletools.draw.style import PLAIN_SIGNS, UNMARKED, Style, bracketed
from wordletools.draw.widths import columns, divided_up, padded, widest
from wordletools.formats.word import capital, without_finals
from wordletools.terms import MARKS, WRONG, Row, is_solved

FULL_ROW = 10  # keys, as in the top row of most layouts
ROOMY_KEY = 3  # columns: a letter, and a space or a bracket on each side
# By the number of a row, how far it is set in, as on a real keyboard.
ROOMY_INDENTS = {1: 1, 2: 4}
TIGHT_INDENTS = {1: 1, 2: 3}
DEEPEST_STAGGER = 2  # the same, for keys that have signs after them

Boards = Sequence[Sequence[Row]]
States = dict[str, str]  # each letter played, with the best mark that it has had


def keyboard(boards: Boards, style: Style) -> list[str]:
    """The keys. While several boards are open, a key that was played has a sign for each."""
    layout = _layout(boards, style)
    states = {number: _key_states(board) for number, board in _open_boards(boards).items()}
    if style.theme == "text":
        return _spoken(layout, states, names_boards=len(boards) > 1)
    if len(states) > 1:
        lines = _with_signs(layout, states, style)
        if widest(lines) <= style.width:
            return lines
    return plain_keyboard(boards, style)


def plain_keyboard(boards: Boards, style: Style) -> list[str]:
    """The keys with no signs: each is in the best state that it has on any open board."""
    layout = _layout(boards, style)
    states = _key_states(row for board in _open_boards(boards).values() for row in board)
    longest_row = max([FULL_ROW, *map(len, layout)])
    is_inked = style.theme == "boxes" and style.color  # then tight keys line up with the board
    if is_inked or style.width < ROOMY_KEY * longest_row:
        draw_row = _tight_row
        indents = TIGHT_INDENTS
    else:
        draw_row = _roomy_row
        indents = ROOMY_INDENTS
    lines = []
    for number, letters in enumerate(layout):
        missing_keys = max(0, FULL_ROW - len(letters))
        indent = min(indents.get(number, 0), ROOMY_KEY * missing_keys)
        lines.append(" " * indent + draw_row(letters, states, style).rstrip())
    return lines


def _open_boards(boards: Boards) -> dict[int, Sequence[Row]]:
    """By number, the boards that the keys speak of: the only one, or those not yet won."""
    if len(boards) == 1:
        return {1: boards[0]}
    return {number: board for number, board in enumerate(boards, 1) if not is_solved(board)}


def _key_states(rows: Iterable[Row]) -> States:
    states: States = {}
    for guess, pattern in rows:
        for letter, mark in zip(without_finals(guess), pattern, strict=True):
            known = states.get(letter, WRONG)
            states[letter] = min(mark, known, key=MARKS.index)  # MARKS has the best first
    return states


def _layout(boards: Boards, style: Style) -> list[str]:
    """The rows of keys: the layout's letters that are in play, then any others that are."""
    guesses = "".join(guess for board in boards for guess, _ in board)
    usual = "".join(style.layout)
    in_play = set(without_finals(guesses) + (style.alphabet or usual))
    rows = []
    for row in style.layout:
        letters = "".join(letter for letter in row if letter in in_play)
        if letters:
            rows.append(letters)
    others = "".join(sorted(in_play - set(usual)))
    return rows + _in_rows(others, FULL_ROW)


def _in_rows(letters: str, size: int) -> list[str]:
    return [letters[start : start + size] for start in range(0, len(letters), size)]


def _roomy_row(letters: str, states: States, style: Style) -> str:
    return "".join(_key(letter, states, style, gap=" ") for letter in letters)


def _tight_row(letters: str, states: States, style: Style) -> str:
    """Two columns to a key. A bracket serves as the gap between two of them."""
    line = " " + " ".join(_key(letter, states, style, gap="").strip() for letter in letters)
    for spaced in " [", "] ", " (", ") ":
        line = line.replace(spaced, spaced.strip())
    return line


def _key(letter: str, states: States, style: Style, gap: str) -> str:
    mark = states.get(letter, UNMARKED)
    face = _face(letter, style)
    if not style.color:
        if mark == WRONG:
            face = style.either("·", ".")
        return bracketed(face, mark)
    key = gap + face + gap
    if mark == UNMARKED:
        return key
    if style.theme == "boxes":
        return style.ink(key, mark)
    return style.fill(key, mark)


def _face(letter: str, style: Style) -> str:
    if style.theme == "boxes":
        return letter
    return capital(letter)


def _with_signs(layout: list[str], states: dict[int, States], style: Style) -> list[str]:
    """Keys with their signs: in the layout's rows if those fit, else in more and shorter ones."""
    letters = "".join(layout)
    keys = {letter: _key_with_signs(letter, states, style) for letter in letters}

    def line_of(row: str) -> str:
        return " ".join(keys[letter] for letter in row).rstrip()

    # Widths are judged as if every key had its signs, so that no key moves from turn to turn.
    key_width = widest(list(keys.values())) + 1
    staggered = [(min(number, DEEPEST_STAGGER), row) for number, row in enumerate(layout)]
    full_width = max(indent + key_width * len(row) - 1 for indent, row in staggered)
    if full_width <= style.width:
        return [" " * indent + line_of(row) for indent, row in staggered]
    most_across = max(1, (style.width + 1) // key_width)
    row_count = divided_up(len(letters), most_across)
    even_rows = _in_rows(letters, divided_up(len(letters), row_count))
    return [line_of(row) for row in even_rows]


def _key_with_signs(letter: str, states: dict[int, States], style: Style) -> str:
    """After the letter, the last digit of each board's number in its colour; or # + and a dot."""
    key = _face(letter, style)
    for number, board_states in states.items():
        if letter not in board_states:
            continue
        mark = board_states[letter]
        if style.color:
            key += style.fill(str(number % 10), mark)
        else:
            key += PLAIN_SIGNS[mark]
    return padded(key, columns(letter) + len(states))


def _spoken(layout: list[str], states: dict[int, States], names_boards: bool) -> list[str]:
    lines = []
    for number, board_states in states.items():
        name = f"Board {number}. " if names_boards else ""
        lines += [name + sentence for sentence in _sentences(layout, board_states)]
    return lines


def _sentences(layout: list[str], states: States) -> list[str]:
    every_letter = sorted(set("".join(layout)))
    sentences = []
    for mark, name in (*MARK_NAMES.items(), (UNMARKED, "untried")):
        letters = [letter for letter in every_letter if states.get(letter, UNMARKED) == mark]
        if letters:
            sentences.append(f"{name.capitalize()} letters: {', '.join(letters)}.")
    return sentences
