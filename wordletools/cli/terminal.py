"""A terminal's modes, and the codes that move its cursor."""

import os
import signal
import termios
from contextlib import suppress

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


def exit_on_signals() -> None:
    """Let a hang-up or SIGTERM unwind the program, so that it tidies up."""

    def leave(number: int, _: object) -> None:
        raise SystemExit(128 + number)

    for ending in signal.SIGHUP, signal.SIGTERM, signal.SIGQUIT:
        if signal.getsignal(ending) == signal.SIG_DFL:
            signal.signal(ending, leave)
