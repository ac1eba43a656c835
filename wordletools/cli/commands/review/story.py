"""wordle-review --explain: a key, a paragraph for each turn, a verdict and the solver's game."""

from wordletools.cli.commands.review import sentences, verdict
from wordletools.draw.style import Style
from wordletools.formats.word import capitals
from wordletools.game.game import Game
from wordletools.solver.coaching.explanation import explain
from wordletools.solver.coaching.review import Turn
from wordletools.solver.solver import Solver
from wordletools.wording import paragraph

WIDEST = 76  # columns; longer lines are hard to read
INDENT = "   "
KEY = (
    "A guess splits the possible answers into groups, one for each reply of colours; many small "
    "groups are best. Skill is 99 for a guess as good as the solver's, and 0 for one that costs a "
    "whole turn. Luck runs from 0 to 99, and 50 is average."
)


def story(solver: Solver, game: Game, is_bare: bool, style: Style) -> list[str]:
    """The lines that explain a game."""
    answer = None
    if is_bare and len(game.rows) == game.rules.turns + 1:  # a loss, and then its answer
        answer, _ = game.rows[-1]
        game = Game(game.rules, game.rows[:-1])
    found = explain(solver.player(game), solver.review(game), answer)

    width = min(WIDEST, style.width - 1)
    lines = paragraph(KEY, width)
    for number, account in enumerate(found.accounts, 1):
        lines += ["", _heading(number, account.turn, style)]
        is_final = number == game.rules.turns
        for text in sentences.about_turn(account, game.rules, is_final):
            lines += paragraph(text, width, INDENT)
    lines.append("")
    lines += paragraph(verdict.summary(found, game.rules.turns), width)
    lines += paragraph(verdict.solvers_game(found), width)
    return lines


def _heading(number: int, turn: Turn, style: Style) -> str:
    row = f"{capitals(turn.guess)} {turn.pattern}"
    if style.color:
        tiles = zip(turn.guess, turn.pattern, strict=True)
        row = "".join(style.fill(f" {capitals(letter)} ", mark) for letter, mark in tiles)
    return f"{number}. {row}  skill {turn.skill}, luck {turn.luck}"
