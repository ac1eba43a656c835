"""The turns of a game, one after another."""

from wordletools.cli.driver import messages
from wordletools.cli.driver.ending import show_ending
from wordletools.cli.driver.session import Session
from wordletools.cli.driver.views import LineView

HINT_SIGN = "?"
LEAVING_WORD = "exit"  # unless it is a legal guess


def play(game: Session, view: LineView) -> bool:
    """Play until the game ends or the player leaves. Returns whether it was won."""
    message = _opening(game, view.prompt.is_interactive)
    refused = ""
    while not game.is_over:
        line = view.ask(message, refused)
        if line is not None:
            message, refused = _respond(game, line.strip())
        if line is None or refused.lower() == LEAVING_WORD:
            view.clear()
            view.prompt.say(messages.farewell(game))
            return False
    show_ending(game, view, message)
    return game.is_won


def _opening(game: Session, is_interactive: bool) -> str:
    if game.resume():
        return messages.resumed(game)
    if is_interactive:
        return messages.welcome(game)
    return ""


def _respond(game: Session, entered: str) -> tuple[str, str]:
    """Act on a line. Returns what to say, and the line again if it was refused."""
    if not entered:
        return "", ""
    news = ""
    if game.resume():  # another terminal has played on
        news = messages.resumed(game)
    if game.is_over:
        return news, ""
    if not entered.strip(HINT_SIGN):
        sentences = game.hint(steps=len(entered))
        return messages.hint(sentences, game.hint_level), ""
    refusal = game.refusal(entered)
    if refusal:
        return refusal, entered
    game.play(entered)
    return news, ""
