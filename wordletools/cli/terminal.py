"""A terminal's modes, and keys read from it one at a time."""

import codecs
import os
import select
import signal
import termios
from collections.abc import Iterator
from contextlib import suppress

from wordletools.cli import streams

ERASE_LINE, ERASE_BELOW, HIDE_CURSOR, SHOW_CURSOR = "\x1b[K", "\x1b[J", "\x1b[?25l", "\x1b[?25h"
ESCAPE, SUSPEND, END = "\x1b", "\x1a", "\x04"
LOCAL_MODES, SPECIAL_KEYS = 3, 6  # where termios keeps them
ESCAPE_WAIT = 0.05  # seconds in which the rest of an arrow key arrives


class Held:
    """In a `with`, keys wait unseen and unedited. However it ends, even by a signal, the terminal is as it was.

    Ctrl-Z arrives as a key, so that whoever has drawn can first move out of the shell's way.
    """

    def __init__(self, terminal: int, parting: str = "") -> None:
        self.terminal, self._parting = terminal, parting
        self._modes = termios.tcgetattr(terminal)

    def __enter__(self) -> None:
        signal.signal(signal.SIGTSTP, lambda *_: self.stop(os.getpid()))
        self.hold()

    def __exit__(self, *_: object) -> None:
        signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        self.release()

    def hold(self) -> None:
        modes = list(self._modes)
        modes[SPECIAL_KEYS] = list(modes[SPECIAL_KEYS])
        modes[LOCAL_MODES] &= ~(termios.ECHO | termios.ICANON | termios.IEXTEN)
        for key, value in (
            (termios.VMIN, 1),
            (termios.VTIME, 0),
            (termios.VSUSP, os.fpathconf(self.terminal, "PC_VDISABLE")),
        ):
            modes[SPECIAL_KEYS][key] = value
        with suppress(termios.error):  # the terminal may have been closed
            termios.tcsetattr(
                self.terminal, termios.TCSANOW, modes
            )  # TCSAFLUSH would lose keys typed ahead

    def release(self) -> None:
        self.write(self._parting)
        with suppress(termios.error):
            termios.tcsetattr(self.terminal, termios.TCSANOW, self._modes)

    def write(self, text: str) -> None:
        with suppress(OSError):
            streams.write_all(
                self.terminal, text.encode(streams.drawing_encoding(self.terminal), "replace")
            )

    def stop(self, process: int) -> None:
        """Give the terminal back and stop a process, or with 0 the whole job, until it is continued."""
        self.__exit__()
        os.kill(process, signal.SIGTSTP)
        self.__enter__()


def exit_on_signals() -> None:
    """Let a hang-up or SIGTERM unwind the program, so that it tidies up."""

    def leave(number: int, _: object) -> None:
        raise SystemExit(128 + number)

    for ending in signal.SIGHUP, signal.SIGTERM, signal.SIGQUIT:
        if signal.getsignal(ending) == signal.SIG_DFL:
            signal.signal(ending, leave)


def keys(terminal: int) -> Iterator[str]:
    """Each character typed, less those of arrow and function keys. It reads no byte ahead."""
    encoding = streams.drawing_encoding(terminal)
    decoder = codecs.getincrementaldecoder("utf-8" if encoding == "ascii" else encoding)("ignore")
    characters = filter(None, map(decoder.decode, iter(lambda: os.read(terminal, 1), b"")))
    for key in characters:
        while key == ESCAPE and select.select([terminal], [], [], ESCAPE_WAIT)[0]:
            key = next(characters, END)
            if key in "[O":
                key = next(
                    (END if last == END else "" for last in characters if _ends_sequence(last)), END
                )
        if key not in ("", ESCAPE):
            yield key


def _ends_sequence(key: str) -> bool:
    return key == END or (key >= "@" and key != "[")
