"""Find the best first guesses of a language, by playing games with the commands of this clone."""

import subprocess
import sys
from collections import Counter
from pathlib import Path

HERE = Path(__file__).parent
BIN = HERE.parent.parent / "bin"
TRIED = 20
STORED = 4
MODES = {"normal": [], "hard": ["--hard"], "strict": ["--strict"]}

# For each kind of answers: its options, and how often a game counts in each list of targets.
# Under the usual odds a word of classic, which is in likely too, counts four times in all.
ANSWERS = {
    "usual": ([], {"classic": 3, "likely": 1}),
    "classic": (["--answers", "classic"], {"classic": 1}),
}
HEADING = """\
# The best first guesses of the strategy `search`, best first. rebuild_openers.py derives them.
# answers guesses mode boards: openers
"""


def run(command: str, *arguments: str) -> list[str]:
    """The lines that one of the commands prints."""
    line = [sys.executable, str(BIN / command), *arguments]
    return subprocess.check_output(line, stdin=subprocess.DEVNULL, encoding="utf-8").splitlines()


def most_informative(code: str) -> list[str]:
    """The known words that tell most about the answer."""
    files = [HERE / code / name for name in ("common", "familiar")]
    known = {word for file in files for word in file.read_text("utf-8").split()}
    options = ["--lang", code, "--words", "likely", "--guesses", "all", "--by", "entropy"]
    return [word for word in run("wordle-rank", *options) if word in known][:TRIED]


def best_first(openers: list[str], options: list[str], weights: dict[str, int]) -> list[str]:
    """The openers, sorted by the games that they lose and then by the guesses that they take."""
    losses: Counter[str] = Counter()
    guesses: Counter[str] = Counter()
    for targets, weight in weights.items():
        for line in run("wordle-sim", *options, "--targets", targets, *openers):
            opener, _games, total, _mean, _worst, lost = line.split()
            losses[opener] += weight * int(lost)
            guesses[opener] += weight * int(total)
    return sorted(openers, key=lambda opener: (losses[opener], guesses[opener]))


def rebuild_openers(code: str) -> None:
    """Write the file `openers` of a language whose lists are in place."""
    openers = most_informative(code)
    text = HEADING
    for answers, (answer_options, weights) in ANSWERS.items():
        for mode, mode_options in MODES.items():
            best = best_first(openers, ["--lang", code, *answer_options, *mode_options], weights)
            text += f"{answers} known {mode} 1: {' '.join(best[:STORED])}\n"
    (HERE / code / "openers").write_text(text, "utf-8")
    print(f"{code}/openers: written")


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        rebuild_openers(argument)
