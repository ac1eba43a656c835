"""Rebuild en/meanings from WordNet 3.0 and the model-labelled en/meanings-labelled."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from textwrap import shorten

ENGLISH = Path(__file__).parent / "en"
WORDNET = Path("/usr/share/wordnet")  # where Debian's wordnet-base puts it

LONGEST_MEANING = 100
SHORT_MEANING = 60  # a second clause is kept if the whole is no longer than this
SHORTEST_CUT = 20
NEUTRAL_LINE = "an offensive word"
POINTER = "="

PARTS = ("noun", "adj", "verb", "adv")  # the parts of speech; the earlier wins a tie
PART_OF_DIGIT = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}

# The regular endings of each part of speech, with what the base has in their place.
PLURALS = [("(?<!s)s", ""), ("(?<=[sxzo])es", ""), ("(?<=[cs]h)es", ""), ("ies", "y")]
ENDINGS = {
    "noun": [*PLURALS, ("men", "man")],
    "verb": [*PLURALS, ("ied", "y"), ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", "")],
    "adj": [("ier", "y"), ("iest", "y"), ("er", "e"), ("er", ""), ("est", "e"), ("est", "")],
    "adv": [],
}
# Such a base doubles its last letter before a vowel, so "caned" is no form of "can".
DOUBLING_BASE = r"[^aeiou]*[aeiou][^aeiouwxy]"
# "Years" has senses of its own, but "year" is over this many times as common, so it is a plural.
COMMONER_BASE = 10

# Such a clause of a labelled meaning is true of "found", but not of "founds".
NAMES_A_FORM = r'(the|a) (past |plural |form of "|comparative |superlative )'
# What as_form puts before the meaning of a base.
FORM = r'[a-z ]+ of "[a-z]+", '
# Such a clause needs the one before it: "a hollow made by a blow; to make one".
REFERS_BACK = r"\b(one|it|its|so|such|them|that)\b"

# WordNet's topics of usage for slurs, for disparagement and for obscenity.
DEMEANING_USAGE = r";u (06718862|06717170|07124340) n"
DEMEANING_GLOSS = (
    r"(?i)(offensive|derogatory|disparaging|obscene|vulgar|insulting|pejorative) "
    r"(term|name|word|slang|reference)|ethnic slur|term of (abuse|disparagement)"
    r"|\bnegro|\bslut|subnormal intelligence|mental retardation"
)

# WordNet often lists these senses first, but "trout" is a fish before it is its flesh.
MINOR_SENSE = (
    r"(\S+ ){0,4}(wood|flesh|fur) of |\d+ \w+ equal |street names? |music .* danc|an acronym "
    r"|\((baseball|American football|paleontology)\)|to have sexual intercourse"
)
# Lead-ins that speak of a whole set of synonyms, with what suits a single word.
REWORDINGS = (
    (r"^(informal|slang|informal or slang) terms for", "an informal word for"),
    (r"^(terms|names) for", "a word for"),
    (r" ?\([^)]*'\w[^)]*'[^)]*\)|; '.*", ""),  # remarks on one synonym: ('member' is a euphemism)
    (r" ?\([^)]*$", ""),  # a bracket that held an example
    (r"^([a-z]+): ", r"(\1) "),  # a field, as in "law: grant immunity"
    (r" (and|or);", ";"),
)

# Where a long gloss may end: the best places first.
BOUNDARIES = (
    r",? (especially|usually|often|typically|sometimes|such as|as in|e\.g\.|i\.e\.|but|so that) "
    r"|: | -- ?|, (as|which|including) ",
    r",? (that|which|who|whose|where|when|having|with|used|found|native|characterized|consisting"
    r"|containing|including|resembling|bearing|by|while|because|in order) ",
    r",? (and|for|in|from|on|at) |, ",
)
# A phrase is not whole if it ends in one of these.
DANGLING = (
    r"\b(a|an|the|and|or|but|of|to|in|on|at|by|for|from|with|as|is|are|was|be|been|that|which|who"
    r"|such|so|not|has|have|can|its|their|than|more|most|very|one|any|between|into|especially"
    r"|usually|often|sometimes|\w+(ly|ed|ing)|made|known|grown|worn|found|native|having|similar"
    r"|due|able|capable|part|means|order|form|used|related|equal)$"
)


def bare(text: str) -> str:
    """The text without its remarks in brackets."""
    return re.sub(r" ?\([^)]*\)?", "", text).strip()


def phrases(gloss: str) -> Iterator[str]:
    """Ever shorter beginnings of a gloss, of which each can stand alone."""
    clauses = [clause.strip(" :,") for clause in re.split(r";(?![^(]*\))", gloss)]
    two_clauses = "; ".join(filter(None, clauses[:2]))
    if len(two_clauses) <= SHORT_MEANING:
        yield two_clauses
    yield clauses[0]
    plain = bare(clauses[0])
    yield plain
    for boundary in BOUNDARIES:
        for found in reversed(list(re.finditer(f"(?={boundary})", plain))):
            phrase = plain[: found.start()].rstrip(",")
            if len(phrase) >= SHORTEST_CUT and not re.search(DANGLING, phrase):
                yield phrase


def shortened(gloss: str, part: str) -> str | None:
    """A gloss as a meaning: short, with no examples, and with "to" before a verb.

    >>> shortened('stretch (the neck) so as to see better; "The women craned"', "verb")
    'to stretch (the neck) so as to see better'
    """
    definition = re.split(r'[;:,]? *(?:e\.g\.,? *)?"', gloss)[0]
    definition = " ".join(definition.replace("`", "'").split())
    for pattern, replacement in REWORDINGS:
        definition = re.sub(pattern, replacement, definition)
    if part == "verb":
        definition = re.sub(r"^(\([^)]*\) )?(to )?", r"\1to ", definition)
    fitting = (text for text in phrases(definition) if 3 <= len(text) <= LONGEST_MEANING)
    return next(fitting, None)


def wordnet_lines(name: str) -> list[str]:
    """The lines of one of WordNet's files, less the licence at its head."""
    lines = (WORDNET / name).read_text("utf-8").splitlines()
    return [line for line in lines if not line.startswith(" ")]


def first_senses(part: str) -> dict[str, str]:
    """Each word's commonest sense in a part of speech that has no drawback and is no name."""
    synsets = {line[:8]: line for line in wordnet_lines(f"data.{part}")}
    senses = {}
    for line in wordnet_lines(f"index.{part}"):
        word, _, count, *rest = line.split()
        if not word.isalpha():
            continue
        offered = (sense_text(word, part, synsets[offset]) for offset in rest[-int(count) :])
        usable = [text for text in offered if text]
        if usable:
            senses[word] = min(usable, key=drawbacks)
    return senses


def drawbacks(text: str) -> tuple[bool, bool]:
    """What counts against a sense, the worst first."""
    return text == NEUTRAL_LINE, bool(re.match(MINOR_SENSE, text))


def sense_text(word: str, part: str, synset: str) -> str | None:
    """What a line of WordNet's data says of a word, unless the word is a name there."""
    head, _, gloss = synset.partition(" | ")
    is_in_lower_case = re.search(rf" {word}(\(\w+\))? [0-9a-f] ", head)
    if not is_in_lower_case or " @i " in head:
        return None
    if re.search(DEMEANING_USAGE, head) or re.search(DEMEANING_GLOSS, gloss):
        return NEUTRAL_LINE
    return shortened(gloss, part)


def tag_counts() -> Counter[tuple[str, str]]:
    """How often each word was met as each part of speech in WordNet's tagged texts."""
    counts: Counter[tuple[str, str]] = Counter()
    for line in wordnet_lines("cntlist.rev"):
        key, _, count = line.split()
        word, _, code = key.partition("%")
        is_name = code.startswith("1:03:")  # the texts tag any name as "person" or "group"
        if not is_name:
            counts[word, PART_OF_DIGIT[code[0]]] += int(count)
    return counts


def irregular_bases() -> dict[tuple[str, str], list[str]]:
    """The bases of each irregular form, by part of speech."""
    bases: dict[tuple[str, str], list[str]] = defaultdict(list)
    for part in PARTS:
        for line in wordnet_lines(f"{part}.exc"):
            form, *its_bases = line.split()
            bases[form, part] += its_bases
    return dict(bases)


def labelled_meanings() -> dict[str, str]:
    """The model-labelled meanings, with each pointer followed."""
    lines = (ENGLISH / "meanings-labelled").read_text("utf-8").splitlines()
    table = dict(line.split("\t") for line in lines if not line.startswith("#"))
    return {
        word: re.sub(f"{POINTER}(.*)", lambda pointer: table[pointer[1]], text)
        for word, text in table.items()
    }


def as_form(word: str, base: str, part: str, text: str) -> str:
    """The meaning of an inflection: its base, and as much of the base's meaning as fits.

    >>> as_form("awoke", "awake", "verb", "to stop sleeping")
    'a past form of "awake", to stop sleeping'
    """
    if text == NEUTRAL_LINE:
        return text
    kind = "a form"
    if part == "noun" and not re.search("(^|; )to ", text):
        kind = "the plural"
    elif part == "verb" and not word.endswith(("s", "ing")):
        kind = "a past form"
    elif part == "adj":
        kind = "the superlative" if word.endswith("st") else "the comparative"
    form = f'{kind} of "{base}"'
    room = LONGEST_MEANING - len(f"{form}, ")
    fitting = (phrase for phrase in [text, *phrases(text)] if len(phrase) <= room)
    return f"{form}, {next(fitting, None) or shorten(bare(text), room, placeholder='...')}"


def regular_bases(word: str, part: str) -> Iterator[str]:
    """The words of which this could be a regular form, the likeliest first.

    >>> list(regular_bases("caned", "verb"))
    ['cane']
    """
    for ending, replacement in ENDINGS[part]:
        base, is_found = re.subn(f"{ending}$", replacement, word)
        would_double = ending in ("ed", "ing", "er", "est") and re.fullmatch(DOUBLING_BASE, base)
        if is_found and len(base) > 2 and not would_double:
            yield base


class Dictionary:
    """WordNet, corrected by the model-labelled meanings."""

    def __init__(self) -> None:
        self.senses = {part: first_senses(part) for part in PARTS}
        self.counts = tag_counts()
        self.irregular = irregular_bases()
        self.labelled = labelled_meanings()

    def meaning(self, word: str) -> str | None:
        """The word's own meaning or that of its base, whichever people are likelier to mean."""
        own = self.main_part(word)
        inflection = max(self.inflections(word), key=self.counts.__getitem__, default=None)
        if inflection and not (own and self.stands_alone(word, own, inflection)):
            base, part = inflection
            both = self.labelled_sense(base, "noun", "verb") if word.endswith("s") else ""
            return as_form(word, base, part, both or self.sense(base, part))
        return self.senses[own][word] if own else None

    def main_part(self, word: str) -> str | None:
        """The part of speech that a word most often is."""
        parts = [part for part in PARTS if word in self.senses[part]]
        inoffensive = [part for part in parts if self.senses[part][word] != NEUTRAL_LINE]
        return max(inoffensive or parts, key=lambda part: self.counts[word, part], default=None)

    def inflections(self, word: str) -> Iterator[tuple[str, str]]:
        """The base of the word in each part of speech where it has one, with that part."""
        for part in PARTS:
            bases = self.irregular.get((word, part)) or regular_bases(word, part)
            for base in bases:
                if base != word and self.sense(base, part):
                    yield base, part
                    break

    def stands_alone(self, word: str, own_part: str, inflection: tuple[str, str]) -> bool:
        """Whether a word that looks inflected, as "seed" and "years" do, is a word of its own."""
        own_count = self.counts[word, own_part]
        is_participle = word.endswith("ed") and own_part == "adj"
        if word.endswith("s") or is_participle:
            return own_count * COMMONER_BASE >= self.counts[inflection]
        _, part = inflection
        return own_count > 0 or part != "verb" or self.counts[inflection] < COMMONER_BASE

    def sense(self, word: str, part: str) -> str:
        """The meaning of the word as one part of speech: "craned" is not of the bird."""
        return self.labelled_sense(word, part) or self.senses[part].get(word, "")

    def labelled_sense(self, word: str, *parts: str) -> str:
        """The clauses of a word's labelled meaning that are of these parts of speech."""
        clauses = self.labelled[word].split("; ") if word in self.labelled else []
        fitting = [clause for clause in clauses if self.part_of(word, clause) in parts]
        if fitting and re.search(REFERS_BACK, fitting[0]):
            fitting = [clause for clause in clauses if self.part_of(word, clause)]
        return "; ".join(fitting)

    def part_of(self, word: str, clause: str) -> str | None:
        """The part of speech that a clause of a labelled meaning shows by its start."""
        if re.match(NAMES_A_FORM, clause):
            return None
        if re.match("to (?!do with)", clause):
            return "verb"
        if re.match("(an?|the) ", clause):
            return "noun"
        is_new_adjective = word.endswith("y") and word not in self.senses["noun"]
        return "adj" if is_new_adjective or word in self.senses["adj"] else "noun"


def stored_lines(derived: dict[str, str], labelled: dict[str, str]) -> Iterator[str]:
    """The lines of en/meanings. Where another word has the same text, a line points to that word.

    >>> list(stored_lines({"cat": "a pet", "cats": 'a form of "cat", a pet'}, {}))
    ['cat\\ta pet', 'cats\\ta form of "cat", =cat']
    """
    first_words: dict[str, str] = {}
    for word, text in [*sorted(labelled.items()), *sorted(derived.items())]:
        first_words.setdefault(text, word)
    for word, text in sorted(derived.items()):
        meaning = re.sub(f"^{FORM}", "", text)
        first = first_words.get(meaning, word)
        yield f"{word}\t{text if first == word else text.removesuffix(meaning) + POINTER + first}"


def rebuild_meanings() -> None:
    """Write en/meanings, for the words of the English lists that are not model-labelled."""
    dictionary = Dictionary()
    labelled = dictionary.labelled
    words = {word for path in ENGLISH.glob("all*") for word in path.read_text("utf-8").split()}
    offensive = (ENGLISH / "offensive").read_text("utf-8").split()
    found = {word: dictionary.meaning(word) for word in words}
    found.update(dict.fromkeys(offensive, NEUTRAL_LINE))
    derived = {word: text for word, text in found.items() if text and word not in labelled}
    lines = stored_lines(derived, labelled)
    (ENGLISH / "meanings").write_text("".join(f"{line}\n" for line in lines), "utf-8")
    print(f"meanings: {len(derived)} words")


if __name__ == "__main__":
    rebuild_meanings()
