"""The turns of the conversation: read a line, change the game, and have the adviser speak."""

from wordletools.cli.commands.assist import typed
from wordletools.cli.commands.assist.adviser import Adviser
from wordletools.cli.prompt import Prompt
from wordletools.cli.streams import draw
from wordletools.coach.assistant import Draft
from wordletools.errors import BadInput
from wordletools.game.transcript import fields
from wordletools.solver.standing import DeadEnd

HELD_BACK = (
    "That row is held back. Type it again, or retype an earlier row; "
    "-u drops the one before it too."
)


def instructions(gives_hints: bool = False, boards: int = 1) -> str:
    text = "Type each guess and its colours, as in crane wmwcw (c green, m yellow, w grey)"
    if gives_hints:
        text += ", or hint for a stronger hint."
    else:
        text += ", or the colours alone if you played the suggestion."
    if boards > 1:
        text += " Put / between the boards."
    spoiler = " (a spoiler)" if gives_hints else ""
    return text + f" -u undoes, -l lists the words{spoiler}, -r resets, q quits."


class Dialogue:
    def __init__(self, draft: Draft, adviser: Adviser, prompt: Prompt) -> None:
        self._draft = draft
        self._adviser = adviser
        self._prompt = prompt
        self._has_quit = False
        self._instructions = instructions(adviser.manner.gives_hints, draft.game.rules.boards)

    def hold(self, may_play_on: bool) -> None:
        """Talk until the game ends or the player leaves. It may go on past its last turn."""
        if self._prompt.is_interactive:
            self._adviser.say(self._instructions)
            draw([""])
        is_changed = True
        while not self._has_quit:
            game = self._draft.game
            if game.is_won or (game.is_over and not may_play_on):
                self._adviser.conclude(game)
                return
            if is_changed:
                self._adviser.advise(game)
            is_changed = self._listen()

    def _listen(self) -> bool:
        """Act on the next line. Returns whether the rows changed."""
        draft = self._draft
        if draft.pending:
            line = self._prompt.ask(f"{draft.pending} colours> ")
        else:
            line = self._prompt.ask(f"{len(draft.game.rows) + 1}> ")
        if line is None:
            self._has_quit = True
        elif fields(line):
            try:
                return self._hear(fields(line))
            except DeadEnd as end:
                self._adviser.explain_dead_end(end, HELD_BACK)
            except BadInput as error:
                self._adviser.say(f"Not taken: {error}.")
        return False

    def _hear(self, parts: list[str]) -> bool:
        draft = self._draft
        context = typed.Context(
            draft.game.rules,
            draft.setting.legal,
            draft.pending,
            self._adviser.suggestion,
            self._adviser.manner.gives_hints,
        )
        order = typed.order_in(parts, context)
        if order:
            return self._obey(order)
        guess, *pattern = typed.row_in(parts, context)
        if not pattern:
            draft.pending = guess
            return False
        for remark in draft.take([guess, *pattern]):
            self._adviser.say(f"Note: {remark}. If it is a typo, -u takes it back.")
        return True

    def _obey(self, order: str) -> bool:
        if order == typed.UNDO:
            return self._draft.undo()
        if order == typed.RESET:
            self._draft.reset()
            return True
        if order == typed.QUIT:
            self._has_quit = True
        elif order == typed.LIST:
            self._adviser.list_all(self._draft.game)
        elif order == typed.HINT:
            self._adviser.hint_further(self._draft.game)
        else:
            self._adviser.say(self._instructions)
        return False
