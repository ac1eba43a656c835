"""Finding the game of the record that wordle-review is asked for, and the rules that it had."""

from wordletools.cli import inputs, streams
from wordletools.cli.parser import Arguments
from wordletools.errors import BadInput, NoAnswer
from wordletools.formats.days import parse_day
from wordletools.game.game import Game
from wordletools.game.languages import ENGLISH
from wordletools.game.lists import HIDDEN, is_bundled
from wordletools.game.rules import Rules
from wordletools.game.transcript import Transcript
from wordletools.record.entry import Entry
from wordletools.record.puzzles import series_of
from wordletools.record.record import Record
from wordletools.terms import USUAL_LENGTH


def recorded_game(args: Arguments, is_dated: bool) -> tuple[Game, Transcript]:
    """The game of a day, or else the one finished last."""
    entries = _of_the_day(args) if is_dated else [_last(args.lang)]
    if not entries[0].rows:
        fault = f"none of the guesses is on record for {entries[0].summary}"
        raise NoAnswer(fault, "add them with wordle-log --add")
    for entry in entries:
        transcript = Transcript(entry.rows, inputs.settings(args, entry.transcript.settings))
        game = game_of(args, transcript, entry.answer)
        # The record has only a hash of a list that is not bundled, to compare with --answers.
        listed = entry.transcript.settings.answers
        if is_bundled(listed) or listed in (None, series_of(game.rules.answers)):
            return game, transcript
    raise BadInput(f"{entries[0].puzzle} was played with another list", "name it with --answers")


def game_of(args: Arguments, transcript: Transcript, answer: str | None) -> Game:
    """A recorded game. Its answer is legal, even if the lists have since lost that word."""
    rules = inputs.game(args, transcript).rules
    if answer and rules.boards == 1 and answer not in rules.guesses:
        rules = Rules(
            rules.given.get("answers"),
            [*rules.guesses, answer],
            past=rules.past,
            mode=rules.mode,
            turns=rules.turns,
            length=rules.length,
            lang=rules.lang,
        )
    return Game(rules, transcript)


def _last(lang: str | None) -> Entry:
    entry = Record(streams.note).last_game(lang=lang, with_rows=True)
    if entry is None:
        advice = "give its words, as in wordle-review crane hiker"
        raise BadInput(f"no game to review: none is on record, so {advice}")
    streams.note(f"reviewing {entry.puzzle}")
    return entry


def _of_the_day(args: Arguments) -> list[Entry]:
    """The New York Times's game of the day, or ours: the likeliest to be meant comes first."""
    day = parse_day(args.date, args.nyt)
    entries = Record(streams.note).games_of_day(day)
    found = [entry for entry in entries if entry.puzzle.is_nyt == args.nyt]
    if not found:
        whose = "the New York Times's" if args.nyt else "our own"
        remedy = "for that of the New York Times, add --nyt" if entries and not args.nyt else ""
        raise NoAnswer(f"{whose} puzzle of {day} is not on record", remedy)
    wanted = args.answers or args.odds or HIDDEN

    def doubts(entry: Entry) -> tuple[bool, ...]:
        """Against its being meant, the gravest first."""
        said = entry.transcript.settings
        return (
            said.lang != (inputs.lang(args) or said.lang),
            said.length != (args.length or said.length),
            not entry.rows,
            entry.puzzle.boards > 1,
            said.answers != wanted if is_bundled(wanted) else is_bundled(said.answers),
            said.lang != ENGLISH,
            said.length != USUAL_LENGTH,
        )

    return sorted(found, key=doubts)
