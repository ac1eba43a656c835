"""What the player is shown, and how that is fitted into a window."""

import textwrap
from collections.abc import Sequence

from wordletools.draw.board import draw_boards
from wordletools.draw.keyboard import keyboard, plain_keyboard
from wordletools.draw.style import Style, columns, widest
from wordletools.terms import Row, by_board, is_solved

# A message wraps at this width or the boards'. A wider line would wrap again in a narrowed window,
# and push the board up.
MESSAGE_WIDTH = 30
MESSAGE_LINES = 3  # kept free, so that a message does not scroll the board
USEFUL_LINES = 7  # of one board
USEFUL_LINES_OF_MANY = 13  # two bands of boards, or one with a row for each of their turns


class Scene:
    """A game's boards, and a message to go under them."""

    def __init__(
        self, rows: Sequence[Row], board_count: int, length: int, turns: int, message: list[str]
    ) -> None:
        self.boards = by_board(rows, board_count)
        self.length = length
        self.turns = turns
        self.message = message
        self.next_turn = len(rows) + 1
        self.is_over = is_solved(rows) or len(rows) >= turns

    def while_typing(self, typed: str, style: Style, height: int) -> list[str]:
        """The boards with the row being typed, then the keys, then the message."""
        keys = self._keys(style, height)
        boards = self._boards(typed, style, room=height - len(keys) - MESSAGE_LINES)
        message = self._wrapped_message(boards, style)
        message += [""] * (MESSAGE_LINES - len(message))
        if len(boards) + len(keys) + len(message) > height:  # a long hint borrows from the boards
            boards = self._boards(typed, style, room=height - len(keys) - len(message))
        spaced = [*boards, "", *keys, "", *message]
        if len(spaced) < height:
            return spaced
        return [*boards, *keys, *message][:height]

    def at_rest(self, style: Style, height: int) -> list[str]:
        """What stays on the screen: the boards, and the message of a game that is over."""
        keys = self._keys(style, height)  # unseen, but the boards should not change their size
        boards = self._boards(None, style, room=height - len(keys) - MESSAGE_LINES)
        if self.is_over:
            return boards + self._wrapped_message(boards, style)
        return boards

    def _boards(self, typed: str | None, style: Style, room: int) -> list[str]:
        return draw_boards(self.boards, self.length, self.turns, style, max(1, room), typed)

    def _keys(self, style: Style, height: int) -> list[str]:
        """In a small window the keys give way: first their signs for each board, then they all."""
        room = height - MESSAGE_LINES
        plain = plain_keyboard(self.boards, style)
        if len(plain) > room - USEFUL_LINES or widest(plain) > style.width:
            return []
        full = keyboard(self.boards, style)
        if len(full) > max(len(plain), room - USEFUL_LINES_OF_MANY):
            return plain
        return full

    def _wrapped_message(self, boards: list[str], style: Style) -> list[str]:
        width = min(style.width, max(MESSAGE_WIDTH, widest(boards)))
        lines = []
        for line in self.message:
            has_wide_letters = columns(line) > len(line)
            characters = width // 2 if has_wide_letters else width
            lines += textwrap.wrap(line, max(1, characters), break_on_hyphens=False)
        return lines
