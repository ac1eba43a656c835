"""A pseudo-terminal with just enough of a screen behind it to see what a player would."""

import codecs
import contextlib
import fcntl
import os
import re
import select
import signal
import subprocess
import termios
import time
import unicodedata
from struct import pack

PATIENCE = 60
TOKEN = re.compile(r"\x1b\[([0-9;?]*)([A-Za-z@])|(.)", re.DOTALL)


class Terminal:
    def __init__(self, line, environment, folder, columns=80, lines=24):
        self.raw = ""
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self.master, self.slave = os.openpty()
        self.resize(columns, lines)
        self.first_modes = termios.tcgetattr(self.slave)
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), self.slave)
        self.process = subprocess.Popen(
            ["bash", "-c", line],
            env=environment,
            cwd=folder,
            start_new_session=True,
            preexec_fn=_adopt,
            **streams,
        )

    def type(self, keys):
        os.write(self.master, keys if isinstance(keys, bytes) else keys.encode())

    def answer(self, prompt, line):
        """Wait for a prompt at the foot of the screen, then enter a line."""
        self.until(lambda: self.screen().endswith(prompt))
        self.type(line + "\r")

    def see(self, text):
        self.until(lambda: text in self.screen())

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, self.everything()
            self._read(0.02)

    def wait(self, seconds):
        with contextlib.suppress(subprocess.TimeoutExpired):
            self.process.wait(seconds)

    def finish(self):
        """The exit status, once all output is in."""
        self.until(lambda: self.process.poll() is not None)
        while self._read(0.05):
            pass
        return self.process.returncode

    def is_as_it_was(self):
        return termios.tcgetattr(self.slave) == self.first_modes

    def close(self):
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        os.close(self.master)
        os.close(self.slave)

    def screen(self):
        return _text(self.cells()[-self.lines :])

    def rows(self):
        """The words in the one ruled board, with its scrollback."""
        assert self.everything().count("┌") <= 1, self.everything()
        tiles = re.findall(r"(?m)^│(?:.{2,3}│)+", self.everything())
        words = [re.sub(r"[\W_]", "", line) for line in tiles]
        return [word for word in words if word]

    def spell(self, *rows):
        self.until(lambda: "└" in self.screen() and self.rows() == list(rows))

    def resize(self, columns, lines):
        self.columns = columns
        self.lines = lines
        fcntl.ioctl(self.slave, termios.TIOCSWINSZ, pack("HHHH", lines, columns, 0, 0))

    def everything(self):
        """The screen with its scrollback."""
        return _text(self.cells())

    def cells(self):
        """Every line as a list of (character, colour code). An empty one follows a wide one."""
        screen = Screen(self.columns, self.lines)
        for argument, command, char in TOKEN.findall(self.raw):
            if command:
                screen.obey(command, argument)
            else:
                screen.take(char)
        return screen.grid

    def _read(self, seconds):
        ready, _, _ = select.select([self.master], [], [], seconds)
        if ready:
            self.raw += self._decoder.decode(os.read(self.master, 1 << 16))
        return bool(ready)


class Screen:
    """The cells that a terminal's output leaves, scrollback included."""

    def __init__(self, columns, lines):
        self.columns = columns
        self.lines = lines
        self.grid = [[]]
        self.row = 0
        self.column = 0
        self.colour = ""

    def obey(self, command, argument):
        """Carry out the escape code ESC [ ARGUMENT COMMAND."""
        count = int(argument) if argument.isdecimal() else 1
        if command == "m":
            self.colour = "" if argument == "0" else argument
        elif command == "A":
            top = max(0, len(self.grid) - self.lines)
            self.row = max(top, self.row - count)
        elif command in ("C", "D"):
            self.column += count if command == "C" else -count
        elif command == "P":
            del self.grid[self.row][self.column : self.column + count]
        elif command in ("K", "J"):
            del self.grid[self.row][min(self.column, self.columns - 1) :]
        if command == "J":
            for line in self.grid[self.row + 1 :]:
                line.clear()

    def take(self, char):
        if char == "\r":
            self.column = 0
        elif char == "\b":
            self.column -= 1
        elif char == "\n":
            self._go_down()
        elif char.isprintable():
            self._print(char)

    def _go_down(self):
        self.row += 1
        if self.row == len(self.grid):
            self.grid.append([])

    def _print(self, char):
        if self.column >= self.columns:
            self._go_down()
            self.column = 0
        glyph = [(char, self.colour)]
        if unicodedata.east_asian_width(char) == "W":
            glyph.append(("", self.colour))
        line = self.grid[self.row]
        line += [(" ", "")] * (self.column - len(line))
        line[self.column : self.column + len(glyph)] = glyph
        self.column += len(glyph)


def _adopt():
    fcntl.ioctl(0, termios.TIOCSCTTY, 0)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # a test run in the background inherits "ignore"


def _text(grid):
    return "\n".join("".join(char for char, _ in line).rstrip() for line in grid).rstrip()
