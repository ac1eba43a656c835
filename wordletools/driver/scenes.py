"""What is on the screen during a game and at its end."""

from itertools import zip_longest

from wordletools import streams
from wordletools.display.style import columns, padded
from wordletools.driver.screen import Paragraphs, Screen
from wordletools.driver.session import Session
from wordletools.errors import BadInput, counted, printable

TIPS = "? gives a hint; --daily plays today's word."
AROUND_BOARD = 10  # lines that the keyboard, messages and the prompt need
PANEL = 44  # columns that the statistics need beside the board
GUTTER = 4


def welcome(game: Session) -> str:
    """How to play and leave."""
    lines = [f"Type a {game.length}-letter word and Enter. Ctrl-D leaves."]
    if not streams.wants_color(game.args.color) and game.args.theme != "text":
        lines.append("[x] is correct and (x) is misplaced.")
    if game.date or game.args.adversary:
        lines.insert(0, f"{_title(game)}{', hard mode' if game.hard else ''}. ? gives a hint.")
    else:
        lines.append(f"Hard mode. {TIPS}" if game.hard else TIPS)
    return "\n".join(lines)


def resumed(game: Session) -> str:
    """Says that a daily game was begun before."""
    if game.is_over:
        return f"You have finished the puzzle of {game.date} already."
    rules = counted(game.turns, "turn") + (", hard mode" if game.hard else "")
    return f"Resuming the puzzle of {game.date} ({rules})."


def board(game: Session, screen: Screen, keyboard: bool = True) -> Paragraphs:
    """The board and, under it, the keys."""
    size = streams.terminal_size()
    # Empty rows give way on a short screen; rows that were played are always drawn.
    fitting = (size.lines - AROUND_BOARD - 1) // (2 if game.args.theme == "boxes" else 1)
    turns = min(game.turns, max(1, fitting)) if screen.redraws else game.turns
    options = ["--theme", game.args.theme, "--turns", str(turns), "--length", str(game.length)]
    options += ["--keyboard", *_colors(game)] if keyboard else _colors(game)
    drawing = game.sh("render", *options, stdin=game.transcript, width=size.columns)
    return [part.splitlines() for part in drawing.text.split("\n\n")]


def finale(game: Session, screen: Screen, verdict: list[str]) -> Paragraphs:
    """The last board with the statistics, the verdict, the grid to share and the way to a review."""
    (grid,) = board(game, screen, keyboard=False)
    width = streams.terminal_size().columns
    indent = max(map(columns, grid)) + GUTTER
    is_beside = width - indent >= PANEL and game.args.theme != "text"
    panel = _statistics(game, width - indent if is_beside else width)
    if not game.date:
        panel += [""] if game.counts else screen.wrap("(This game is not counted.)")
        panel += screen.wrap(TIPS)
    options = ["--share", "--title", _title(game), "--turns", str(game.turns), *game.hard, *_colors(game)]
    share = game.sh("render", *options, stdin=game.transcript, width=width).lines
    review = [printable(f"Review: {game.review_command()}")]
    if not is_beside:  # it will not all fit, and the board is what should stay on screen
        return [panel, grid, verdict, share, review]
    beside = [(padded(left, indent) + right).rstrip() for left, right in zip_longest(grid, panel, fillvalue="")]
    return [beside, verdict, share, review]


def _statistics(game: Session, width: int) -> list[str]:
    try:
        return game.sh("stats", *_colors(game), width=width).lines
    except BadInput as error:
        game.sh.warn(f"{error}; there are no statistics")
        return []


def _title(game: Session) -> str:
    return f"Wordle {game.date}" if game.date else "Wordle adversary" if game.args.adversary else "Wordle"


def _colors(game: Session) -> list[str]:
    color = "always" if streams.wants_color(game.args.color) else "never"
    return ["--color", color, "--contrast"] if game.args.contrast else ["--color", color]
