"""Spell out the short words of a Hunspell dictionary, which holds stems and rules for affixes."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

LONGEST_WORD = 5
LONGEST_STEM = 10  # a stem can be longer than its forms: connaître gives connu

# Entries with these marks are misspellings, parts of compounds, and symbols such as kcal.
NO_WORD = ("FORBIDDENWORD", "ONLYINCOMPOUND", "KEEPCASE")


class Affix(NamedTuple):
    """A rule that takes some letters off one end of a stem, and puts others on."""

    is_suffix: bool
    off: str
    on: str
    condition: re.Pattern[str]
    flags: str  # the rules that may follow this one

    def apply(self, stem: str) -> str:
        """The new word, or "" if the rule does not fit or gives a long word."""
        if len(stem) - len(self.off) + len(self.on) > LONGEST_WORD:
            return ""
        if not self.condition.search(stem):
            return ""
        if self.is_suffix:
            return stem.removesuffix(self.off) + self.on if stem.endswith(self.off) else ""
        return self.on + stem.removeprefix(self.off) if stem.startswith(self.off) else ""


def read_affix(kind: str, off: str, on: str, condition: str) -> Affix:
    """A rule, from the fields of its line. There, 0 stands for no letters."""
    on, _, flags = on.partition("/")
    is_suffix = kind == "SFX"
    escaped = condition.replace("-", r"\-")
    pattern = re.compile(f"{escaped}$" if is_suffix else f"^{escaped}")
    return Affix(is_suffix, off.removeprefix("0"), on.removeprefix("0"), pattern, flags)


class Hunspell:
    """The pair of files NAME.aff and NAME.dic."""

    def __init__(self, name: Path) -> None:
        self.settings: dict[str, str] = {}
        self.affixes: dict[str, list[Affix]] = defaultdict(list)
        for line in name.with_suffix(".aff").read_text("utf-8-sig").splitlines():
            match line.partition("#")[0].split():
                case ["SFX" | "PFX" as kind, flag, off, on, condition, *_]:
                    self.affixes[flag].append(read_affix(kind, off, on, condition))
                case [setting, value]:
                    self.settings[setting] = value
        _count, *self.entries = name.with_suffix(".dic").read_text("utf-8-sig").splitlines()

    def split(self, flags: str) -> list[str]:
        return re.findall(".." if self.settings.get("FLAG") == "long" else ".", flags)

    def has(self, flags: str, *marks: str) -> bool:
        return any(self.settings.get(mark) in self.split(flags) for mark in marks)

    def stems(self) -> Iterator[tuple[str, str]]:
        """Each stem with its flags. Names, which have capitals, are left out."""
        for entry in self.entries:
            fields = re.split(r"\t| \w\w:", entry)
            stem, _, flags = fields[0].strip().partition("/")
            if stem.islower() and len(stem) <= LONGEST_STEM and not self.has(flags, *NO_WORD):
                yield stem, flags

    def rules(self, flags: str) -> list[Affix]:
        return [affix for flag in self.split(flags) for affix in self.affixes[flag]]

    def suffixed(self, stem: str, flags: str, depth: int = 2) -> Iterator[str]:
        """The words that a stem gives with at most `depth` suffixes."""
        if self.has(flags, *NO_WORD):
            return
        if not self.has(flags, "NEEDAFFIX"):
            yield stem
        if depth == 0:
            return
        for affix in self.rules(flags):
            if affix.is_suffix and (word := affix.apply(stem)):
                yield from self.suffixed(word, affix.flags, depth - 1)

    def forms(self, stem: str, flags: str) -> set[str]:
        """The words that a stem gives, with and without a prefix."""
        words = set(self.suffixed(stem, flags))
        prefixes = [affix for affix in self.rules(flags) if not affix.is_suffix]
        return words | {prefix.apply(word) for prefix in prefixes for word in words} - {""}

    def words(self) -> set[str]:
        return {word for stem, flags in self.stems() for word in self.forms(stem, flags)}
