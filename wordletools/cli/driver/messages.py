"""What the game says. A message may have several lines, which suit the narrow board."""

from wordletools.cli.driver.puzzle import USUAL_ANSWERS, Puzzle
from wordletools.cli.driver.session import Session
from wordletools.terms import NORMAL, USUAL_LENGTH
from wordletools.wording import counted

NAME = "Wordle"
NEXT_HINTS = {1: "? again for letters.", 2: "? again for a guess."}  # after a hint of each level


def title(puzzle: Puzzle) -> str:
    """Only the usual daily puzzle is plain `Wordle DATE`, which wordle-chat reads."""
    parts = [NAME]
    if puzzle.length != USUAL_LENGTH:
        parts.append(f"{puzzle.length} letters")
    if puzzle.answers != USUAL_ANSWERS:
        parts.append("custom")
    if puzzle.boards > 1:
        parts.append(f"{puzzle.boards} boards")
    if puzzle.is_adversary:
        parts.append("adversary")
    if puzzle.date:
        parts.append(puzzle.date)
    return " ".join(parts)


def welcome(game: Session) -> str:
    how = f"Type a {game.puzzle.length}-letter word.\n? gives a hint. Ctrl-D leaves."
    name = _with_mode(title(game.puzzle), game.mode)
    if name == NAME:
        return f"{how}\n--daily plays today's word."
    return f"{name}.\n{how}"


def resumed(game: Session) -> str:
    if game.is_over:
        return f"You have finished the puzzle of {game.puzzle.date} already."
    rules = _with_mode(counted(game.turns, "turn"), game.mode)
    return f"Resuming the puzzle of {game.puzzle.date} ({rules})."


def _with_mode(text: str, mode: str) -> str:
    if mode == NORMAL:
        return text
    return f"{text}, {mode} mode"


def hint(sentences: str, level: int) -> str:
    """What wordle-hint said, and what one more ? would bring."""
    if not sentences:
        return "There is no hint for these rows."
    if level in NEXT_HINTS:
        return f"Hint: {sentences}\n{NEXT_HINTS[level]}"
    return f"Hint: {sentences}"


def hints_taken(game: Session) -> str:
    if game.hints_taken == 0:
        return ""
    return f"You took {counted(game.hints_taken, 'hint')}."


def answer(game: Session) -> str:
    words = ", ".join(game.answers())
    if game.puzzle.boards > 1:
        return f"The words were {words}."
    return f"The word was {words}."


def verdict(game: Session) -> list[str]:
    if game.is_won:
        return ["Winner"]
    return ["Game over :(", answer(game)]


def farewell(game: Session) -> str:
    """For a player who leaves early. A daily game keeps its secret."""
    if game.puzzle.date:
        return f"The puzzle of {game.puzzle.date} will wait for you."
    return answer(game)
