"""Rebuild the lists beside this file from their sources. README.md here has the details."""

import argparse
from pathlib import Path

from rebuild_english import english_lists
from rebuild_languages import language_lists
from rebuild_meanings import rebuild_meanings

HERE = Path(__file__).parent
CODES = ["en", *sorted(file.parent.name for file in HERE.glob("*/corrections"))]


def rebuild(code: str) -> None:
    lists = english_lists() if code == "en" else language_lists(code)
    for name, words in lists.items():
        (HERE / code / name).write_text("".join(f"{word}\n" for word in sorted(words)), "utf-8")
        print(f"{code}/{name}: {len(words)} lines")
    if code == "en":
        rebuild_meanings()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("codes", nargs="*", metavar="CODE", help="a language (default: every one)")
    codes = parser.parse_args().codes or CODES
    for code in codes:
        if code not in CODES:
            parser.error(f"no sources for {code}: choose from {', '.join(CODES)}")
        rebuild(code)


if __name__ == "__main__":
    main()
