"""wordle-review --games: a line for each game of the record or of a file."""

import os
from collections.abc import Callable
from functools import partial

from wordletools.cli import inputs, options, solving, streams
from wordletools.cli.parser import Arguments
from wordletools.cli.progress import ProgressLine
from wordletools.cli.recorded import game_of
from wordletools.draw.scorecards import Scorecard, cells, report, scorecard
from wordletools.engine.workers import Workers
from wordletools.errors import BadInput, NoAnswer, Unanswered
from wordletools.game.game import Game
from wordletools.game.transcript import Transcript, check_one_game, of_bare_words, parse_lines
from wordletools.record.record import Record
from wordletools.solver.referee import referee_of


def grade_record(args: Arguments) -> None:
    """Each game has its own rules, but no past, so that all the days share the solver's work."""
    entries = Record(streams.note).games(inputs.selection(args))
    if not entries:
        remedy = "--lang, --length and --answers choose another series" if args.daily else ""
        raise NoAnswer("no finished game is on record for that series and period", remedy)
    games = [entry.transcript.under(secret=entry.answer) for entry in entries]
    _grade(args, games, lambda game: game_of(Arguments(), game, game.settings.secret))


def grade_file(args: Arguments, path: str) -> None:
    """All the games have the rules of the options, and the length of the first."""
    settings = inputs.settings(args)
    rules = None

    def parse(words: list[str]) -> list[Transcript]:
        nonlocal rules
        # Here a seventh word is a guess, for a bot plays on until it wins.
        transcript = of_bare_words(words, settings)._replace(is_bare=False)
        rules = rules or inputs.game(args, transcript).rules
        played = Game(rules, transcript).rows
        check_one_game(played)
        for turn, (guess, _) in enumerate(played):
            if objection := referee_of(rules).objection(guess, played[:turn]):
                raise BadInput(objection)
        return [transcript]

    source = inputs.Input(path)
    games = list(parse_lines(source, parse))
    if rules is None:
        raise BadInput(f"{source.name} holds no game")
    _grade(args, games, partial(Game, rules))


def _grade(args: Arguments, games: list[Transcript], game_of: Callable[[Transcript], Game]) -> None:
    solver = solving.solver(args)

    def card_of(transcript: Transcript) -> Scorecard:
        try:
            return scorecard(transcript, solving.explained(solver, game_of(transcript), transcript))
        except Unanswered:  # it has no words, several boards or a list of its own
            return scorecard(transcript, None)

    is_terminal = os.isatty(streams.STDOUT)
    cards = []
    with ProgressLine() as line:
        workers = Workers(args.jobs, line.listener)
        for card in workers.spread(card_of, games):
            cards.append(card)
            if not is_terminal:
                line.wipe()
                streams.write_lines(["\t".join(cells(card))])
            workers.report("games", len(cards), len(games))
    if is_terminal:
        streams.draw(report(cards, options.style(args)))
