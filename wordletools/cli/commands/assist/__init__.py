"""wordle-assist: talk a player through a puzzle."""

import textwrap

from wordletools.cli import inputs, options, solving
from wordletools.cli.command import Arguments, Parser, execute
from wordletools.cli.commands.assist.dialogue import HELP, Dialogue
from wordletools.cli.progress import LiveWorkers
from wordletools.cli.prompt import Prompt
from wordletools.cli.streams import draw
from wordletools.errors import BadInput
from wordletools.formats.rows import fields
from wordletools.game.boards import is_solved
from wordletools.game.transcript import one_game

SUGGESTIONS = 4


def parser() -> Parser:
    parser = Parser(
        "wordle-assist",
        "[GUESS PATTERN]... [options]",
        "Talk a player through a puzzle that is open elsewhere.\n\n" + textwrap.fill(HELP, 78),
        "wordle-assist --hard",
    )
    options.add(parser, "transcript")
    options.count(parser, SUGGESTIONS)
    options.add(parser, "scores")
    solving.add_options(parser)
    options.add(parser, *options.LOOKS)
    return parser


def run(args: Arguments) -> int:
    inputs.one_stdin(replies="-", rows=args.transcript, **inputs.named_lists(args))
    rows, workers, prompt = (
        one_game(inputs.rows(args, args.operands)),
        LiveWorkers(args.jobs),
        Prompt(),
    )
    solver = solving.solver(args, workers)
    dialogue = Dialogue(solver, workers, rows, args)
    if prompt.is_interactive:
        dialogue.say(HELP + (" Put / between the boards." if args.boards > 1 else ""))
        draw([""])
    dialogue.advise()
    while not (dialogue.has_quit or is_solved(dialogue.rows)):
        line = prompt.ask(
            f"{dialogue.pending} colours> " if dialogue.pending else f"{len(dialogue.rows) + 1}> "
        )
        if line is None:
            break
        try:
            if parts := fields(line):
                dialogue.hear(parts)
        except BadInput as error:
            dialogue.say(f"Not taken: {error}.")
    return 0


def main() -> int:
    return execute(parser(), run)
