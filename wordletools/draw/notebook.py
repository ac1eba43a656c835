"""A game as HTML, for a notebook. Words are letters alone, so nothing in them needs escaping."""

from collections.abc import Sequence

from wordletools.terms import CORRECT, MISPLACED, USUAL_TURNS, WRONG, Row

TILE = (
    "display:inline-block;box-sizing:border-box;width:2em;height:2em;line-height:2em;margin:1px;"
    "text-align:center;vertical-align:top;font-weight:bold;text-transform:uppercase"
)
LOOKS = {  # by the mark: its name, for a pointer or a screen reader, and its colours
    CORRECT: ("correct", "background:#3f8a3a;color:#fff"),
    MISPLACED: ("misplaced", "background:#e6c230;color:#000"),
    WRONG: ("wrong", "background:#6b6e70;color:#fff"),
}
EMPTY_TILE = f'<span style="{TILE};border:1px solid #999"></span>'


def as_html(boards: Sequence[Sequence[Row]], length: int, turns: int) -> str:
    """The boards side by side, with empty rows for the next few turns."""
    drawn = "".join(_board_html(board, length, turns) for board in boards)
    return f'<div style="display:flex;flex-wrap:wrap;gap:1em;font-family:sans-serif">{drawn}</div>'


def _board_html(rows: Sequence[Row], length: int, turns: int) -> str:
    lines = ["".join(map(_tile_html, guess, pattern)) for guess, pattern in rows]
    turns_shown = min(USUAL_TURNS, turns - len(rows))
    lines += [EMPTY_TILE * length] * turns_shown
    return "<div>" + "".join(f"<div>{line}</div>" for line in lines) + "</div>"


def _tile_html(letter: str, mark: str) -> str:
    name, colours = LOOKS[mark]
    return f'<span title="{name}" style="{TILE};{colours}">{letter}</span>'
