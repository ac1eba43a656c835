"""wordle-assist: talk a player through a puzzle."""

import textwrap

from wordletools.cli import games, inputs, options, solving
from wordletools.cli.command import HELP_WIDTH, Arguments, Parser, execute
from wordletools.cli.commands.assist.adviser import Adviser, Manner
from wordletools.cli.commands.assist.dialogue import Dialogue, instructions
from wordletools.cli.prompt import Prompt
from wordletools.cli.solving import ProgressLine
from wordletools.coach.assistant import Draft
from wordletools.errors import BadInput
from wordletools.game.transcript import check_one_game

SUGGESTIONS = 4


def parser() -> Parser:
    parser = Parser(
        "wordle-assist",
        "[GUESS PATTERN]... [--hints] [--nyt [--date DAY]] [options]",
        "Talk a player through a puzzle that is open elsewhere.\n\n"
        + textwrap.fill(instructions(), HELP_WIDTH),
        "wordle-assist --hard",
    )
    parser.flag("--hints", help="give only hints, and a stronger one when asked")
    parser.flag("--nyt", help="record the game as the New York Times's puzzle")
    options.add(parser, "date", "transcript")
    options.count(parser, SUGGESTIONS)
    options.add(parser, "scores")
    solving.add_options(parser)
    options.add(parser, *options.LOOKS)
    return parser


def run(args: Arguments) -> int:
    if args.date is not None and not args.nyt:
        raise BadInput("--date needs --nyt, for it names the day to record the game under")
    inputs.one_stdin(replies=inputs.STDIN, rows=args.transcript, **inputs.named_lists(args))
    game = games.game(args, inputs.rows(args, args.operands))
    check_one_game(game.rows)
    manner = Manner(args.hints, args.count, args.scores, with_keyboard=bool(args.keys))
    line = ProgressLine()
    solver = solving.solver(args.by, args.jobs, line)
    draft = Draft(solver.player(game).setting, game)
    adviser = Adviser(solver, line, manner, options.style(args))
    dialogue = Dialogue(draft, adviser, Prompt())
    if not args.nyt:
        dialogue.hold(may_play_on=True)
        return 0

    from wordletools.cli.commands.assist import recording  # the record would slow every start

    day = recording.day_of(args.date, game.rules)
    dialogue.hold(may_play_on=False)
    adviser.say(recording.record(day, draft.game))
    return 0


def main() -> int:
    return execute(parser(), run)
