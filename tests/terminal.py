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
        os.write(self.master, keys.encode())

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
        lines = (line for line in self.everything().splitlines() if "│" in line)
        return list(filter(None, (re.sub(r"[\W_]", "", line) for line in lines)))

    def spell(self, *rows):
        self.until(lambda: "└" in self.screen() and self.rows() == list(rows))

    def resize(self, columns, lines):
        self.columns, self.lines = columns, lines
        fcntl.ioctl(self.slave, termios.TIOCSWINSZ, pack("HHHH", lines, columns, 0, 0))

    def everything(self):
        """The screen with its scrollback."""
        return _text(self.cells())

    def cells(self):
        """Every line as a list of (character, colour code). A wide character is followed by an empty one."""
        grid, row, column, colour = [[]], 0, 0, ""
        for argument, command, char in TOKEN.findall(self.raw):
            if command == "m":
                colour = "" if argument in ("", "0") else argument
            elif command == "A":
                row = max(row - int(argument or 1), len(grid) - self.lines, 0)
            elif command in ("C", "D"):
                column += int(argument or 1) * (1 if command == "C" else -1)
            elif command == "P":
                del grid[row][column : column + int(argument or 1)]
            elif command in ("K", "J"):
                del grid[row][min(column, self.columns - 1) :]
                if command == "J":
                    grid[row + 1 :] = [[] for _ in grid[row + 1 :]]
            elif char in ("\r", "\b"):
                column = 0 if char == "\r" else column - 1
            elif char == "\n" or (char.isprintable() and char):
                if char == "\n" or column >= self.columns:
                    row, column = row + 1, column if char == "\n" else 0
                    grid += [[]] * (row == len(grid))
                if char != "\n":
                    glyph = [(char, colour)] + [("", colour)] * (
                        unicodedata.east_asian_width(char) == "W"
                    )
                    grid[row] += [(" ", "")] * (column - len(grid[row]))
                    grid[row][column : column + len(glyph)] = glyph
                    column += len(glyph)
        return grid

    def _read(self, seconds):
        if ready := select.select([self.master], [], [], seconds)[0]:
            self.raw += self._decoder.decode(os.read(self.master, 1 << 16))
        return ready


def _adopt():
    fcntl.ioctl(0, termios.TIOCSCTTY, 0)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # a test run in the background inherits "ignore"


def _text(grid):
    return "\n".join("".join(char for char, _ in line).rstrip() for line in grid).rstrip()
