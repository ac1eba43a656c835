"""A terminal that is typed at: its modes, the codes that move its cursor, and its keys."""

import codecs
import os
import select
import signal
import termios
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from wordletools.cli import streams

ERASE_LINE = "\x1b[K"
ERASE_BELOW = "\x1b[J"
HIDE_CURSOR = "\x1b[?25l"
SHOW_CURSOR = "\x1b[?25h"

# Places in the list that termios gives.
LOCAL_MODES = 3
SPECIAL_KEYS = 6

WHOLE_JOB = 0  # to os.kill, every process of our group


def cursor_up(lines: int) -> str:
    """The code that moves the cursor up. A terminal would take a count of 0 for 1."""
    if lines == 0:
        return ""
    return f"\x1b[{lines}A"


class Held:
    """In a `with`, keys wait unseen and unedited. However it ends, the terminal is as it was.

    Ctrl-Z arrives as a key, so that whoever has drawn can first move out of the shell's way.
    `parting` is written each time that the terminal is given back.
    """

    def __init__(self, terminal: int, parting: str = "") -> None:
        self.terminal = terminal
        self._parting = parting
        self._usual_modes = termios.tcgetattr(terminal)

    def __enter__(self) -> None:
        signal.signal(signal.SIGTSTP, lambda *_: self.stop(os.getpid()))
        modes = list(self._usual_modes)
        modes[LOCAL_MODES] &= ~(termios.ECHO | termios.ICANON | termios.IEXTEN)
        special_keys = list(modes[SPECIAL_KEYS])
        special_keys[termios.VMIN] = 1  # a read waits for one byte,
        special_keys[termios.VTIME] = 0  # however long that takes
        special_keys[termios.VSUSP] = os.fpathconf(self.terminal, "PC_VDISABLE")
        modes[SPECIAL_KEYS] = special_keys
        with suppress(termios.error):  # the terminal may have been closed
            # TCSAFLUSH would lose the keys that were typed ahead.
            termios.tcsetattr(self.terminal, termios.TCSANOW, modes)

    def __exit__(self, *_: object) -> None:
        signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        self.write(self._parting)
        with suppress(termios.error):
            termios.tcsetattr(self.terminal, termios.TCSANOW, self._usual_modes)

    def write(self, text: str) -> None:
        """Write to the terminal, if it is still there."""
        data = text.encode(streams.drawing_encoding(self.terminal), "replace")
        with suppress(OSError):
            streams.write_all(self.terminal, data)

    def stop(self, process: int) -> None:
        """Give the terminal back, and stop a process or the WHOLE_JOB until it is continued."""
        self.__exit__()
        os.kill(process, signal.SIGTSTP)
        self.__enter__()


@contextmanager
def typed_in_lines(terminal: int) -> Iterator[None]:
    """In a `with`, keys are shown and can be erased, though a script has turned that off."""
    before = termios.tcgetattr(terminal)
    modes = list(before)
    modes[LOCAL_MODES] |= termios.ECHO | termios.ICANON
    termios.tcsetattr(terminal, termios.TCSANOW, modes)
    try:
        yield
    finally:
        with suppress(termios.error):  # the terminal may have been closed
            termios.tcsetattr(terminal, termios.TCSANOW, before)


# The keys that a player presses, less those that arrive as escape sequences.
#
#     ESC b               Alt or Option with a key
#     ESC [ 1 ; 5 D       an arrow, a function key and so on: numbers, then a letter or a sign
#     ESC O D             the same, in a terminal's other mode
#     ESC [ 7 $           rxvt's Shift-Home
#     ESC [ [ A           F1 on the Linux console
#     ESC [ M x y z       a mouse click, if another program left those on
#     ESC ] 11;rgb BEL    a terminal's late reply to another program. It may end in ESC \ instead
#
# A terminal sends a sequence all at once, and a person cannot. So a pause ends one too: Alt-[ does
# not swallow the next letter.

ESCAPE = "\x1b"
BELL = "\a"
END = "\x04"  # Ctrl-D
SUSPEND = "\x1a"  # Ctrl-Z
NOTHING = ""  # what is read in a pause

CODE_OPENERS = ("[", "O", "N")
REPLY_OPENERS = ("]", "P", "X", "^", "_")
MOUSE_BYTES = 3

PAUSE = 0.05  # seconds
SLOW_LINE_PAUSE = 0.5  # once a number shows that this is a sequence, its end is worth waiting for
LONGEST_WAIT = 0.5


class KeyReader:
    """Iterating gives each key. It reads no byte past an Enter: those are for the next reader."""

    def __init__(self, terminal: int, encoding: str) -> None:
        self._terminal = terminal
        if encoding == "ascii":  # in the C locale, any other byte is most likely UTF-8
            encoding = "utf-8"
        self._decoder = codecs.getincrementaldecoder(encoding)("ignore")

    def __iter__(self) -> Iterator[str]:
        while True:
            typed = self._read()
            while typed == ESCAPE:
                typed = self._skip_sequence()
            yield from typed

    def _read(self, patience: float | None = None) -> str:
        """The next character; NOTHING after so many seconds, and END if the terminal is gone."""
        while self._has_input(patience):
            byte = os.read(self._terminal, 1)
            if not byte:
                return END
            character = self._decoder.decode(byte)
            if character:
                return character
        return NOTHING

    def _has_input(self, patience: float | None) -> bool:
        if patience is None:
            # Python leaves a signal that comes just before a wait unhandled until that wait ends.
            while not self._has_input(LONGEST_WAIT):
                pass
            return True
        ready, _, _ = select.select([self._terminal], [], [], patience)
        return bool(ready)

    def _skip_sequence(self) -> str:
        """Read what follows an ESC. Like the methods below, it returns what was no part of that."""
        opener = self._read(PAUSE)
        if opener in CODE_OPENERS:
            return self._skip_code(opener)
        if opener in REPLY_OPENERS:
            return self._skip_reply()
        if opener in (ESCAPE, END, SUSPEND):
            return opener
        return NOTHING

    def _skip_code(self, opener: str) -> str:
        code = opener
        last = self._read(PAUSE)
        if code + last == "[[":
            last = self._read(PAUSE)
        elif code + last == "[M":
            self._skip_bytes(MOUSE_BYTES)
        while _continues(code, last):
            code += last
            last = self._read(SLOW_LINE_PAUSE)
        if " " <= last <= "~":
            return NOTHING
        return last

    def _skip_bytes(self, count: int) -> None:
        for _ in range(count):
            if self._has_input(PAUSE):
                os.read(self._terminal, 1)

    def _skip_reply(self) -> str:
        text = ""
        last = self._read(PAUSE)
        while last != NOTHING and last.isprintable():
            text += last
            last = self._read(PAUSE)
        if last == BELL:
            return NOTHING
        if last == ESCAPE:
            return ESCAPE  # with its backslash, it will pass for Alt and a key
        return text + last  # no reply, then, but Alt-] and some keys typed ahead


def _continues(code: str, character: str) -> bool:
    """Whether more must follow a character of a code. Digits and most signs are never the last."""
    if character == "$":
        return not code[1:].isdecimal()  # rxvt ends its keys so, against the standard
    if code == "O" and not character.isdecimal():
        return False
    return " " <= character <= "?"
