"""The arrays and maps in source code, or in JSON that is not strict, as json would give them.

No language is parsed. Strings and brackets look alike in most, and the rest is passed over.
"""

import re
from collections.abc import Iterator

from wordletools.errors import BadInput
from wordletools.formats.text import Source

DEEPEST = 1000  # brackets inside one another
PAIR_PARTS = 3  # a key, a sign and a value
OPENING_BRACKETS = "[({"
CLOSING_BRACKETS = "])}"
STRING_QUOTES = "\"'`"

# These stay strings until they are used, since most lists need none of them.
COMMENT = r"(?s)/\*.*?\*/|(?<![^\s,;\[({])(?://|#)[^\n]*"
FILE_START = r"\A[\s[({]*"
ASSIGNMENT = r"""(?:=|<-|":|\bdefault|\breturn)\s*(?!\s)[^\n"']{0,80}?"""  # = Arrays.asList
FIRST_STRING = r"""[\[({]\s*(?:[\d.]+,\s*)?(?P<quote>["'`])[^"'`\n]*(?P=quote)\s*[]},:]"""  # ["a",
FIRST_KEY = r"\{\s*[^\W\d]\w*\s*:"  # {word:
FIRST_ASSIGNMENT = r"\A\s*[\w. ]{1,60}=\s*[\[({]"  # words=(
ARRAY = f"(?:{FILE_START}|{ASSIGNMENT})(?:{FIRST_STRING}|{FIRST_KEY})|{FIRST_ASSIGNMENT}"

ARRAY_MAKER = r"(?i)list|of$|set|array|vec|^c$"  # calls whose arguments are an array
TOKEN = r"""(?sx)
      //[^\n]* | /\*.*?\*/ | \#[^\n]* | "{3}.*?"{3} | '{3}.*?'{3}  # comments are passed over
    | \\["'\\]  # So is this. If each \" could open a string, each would search the whole line
    | (?P<token> "[^"\\\n]*(?:\\.[^"\\\n]*)*" | '[^'\\\n]*(?:\\.[^'\\\n]*)*' | `[^`]*`
               | [][(){}:,;=] | [\w.+-]+ )
"""


def has_array(start: str) -> bool:
    """Whether this is the start of JSON, or of source code with an array in it."""
    if not any(bracket in start for bracket in OPENING_BRACKETS):
        return False
    code = re.sub(COMMENT, "", _without_open_comments(start))
    return bool(re.search(ARRAY, code))


def _without_open_comments(text: str) -> str:
    """Breaks up each /* that no */ follows: a search from each would run to the end."""
    before, last_close, after = text.rpartition("*/")
    return before + last_close + after.replace("/*", "/ *")


class Bare(str):
    """A token that is not a string: a name, a keyword or a sign."""

    __slots__ = ()


class Bracket:
    """What has been read since a bracket opened. Commas part it into items."""

    def __init__(self, sign: str, before: object = None) -> None:
        self.sign = sign
        self.before = before  # the token in front of the bracket
        self.item: list[object] = []  # the tokens and values since the last comma
        self.item_count = 0
        self.scalars: list[object] = []  # the strings and numbers that are an item by themselves
        self.containers: list[object] = []  # the arrays and maps anywhere in an item
        self.pairs: dict[str, object] | None = {}  # None once an item is not `key: value`

    def add(self, part: object) -> None:
        """Take a token, or the value of an inner bracket."""
        if isinstance(part, dict | list):
            self.containers.append(part)
        if len(self.item) > PAIR_PARTS:
            self.item.pop()  # a longer item is no value and no pair, so it need not be kept whole
        self.item.append(part)

    def end_item(self) -> None:
        item = self.item
        if not item:
            return
        self.item = []
        self.item_count += 1
        if len(item) == 1 and not isinstance(item[0], Bare | dict | list):
            self.scalars.append(item[0])
        if self.pairs is not None and len(item) == PAIR_PARTS and item[1] in (":", "="):
            key, _, value = item
            self.pairs[str(key)] = None if isinstance(value, Bare) else value
        else:
            self.pairs = None

    def value(self) -> object:
        """The map or the array that the bracket holds, now that it closes."""
        self.end_item()
        if self.pairs:
            return self.pairs
        if self._is_call_or_index():
            return self.containers
        return self.scalars + self.containers

    def _is_call_or_index(self) -> bool:
        """As print("hello") or words["other"], whose strings are no list."""
        name = self.before
        if not isinstance(name, Bare) or name == "default":
            return False
        if not name.replace(".", "").isidentifier():
            return False
        if self.sign == "(":
            return not re.search(ARRAY_MAKER, name)
        return self.sign == "[" and self.item_count == 1


def parse_literals(text: str, source: Source) -> list[object]:
    """The outermost arrays and maps of a text, in its order."""
    text = _without_open_comments(text)
    has_strings = any(token[0] in STRING_QUOTES for token in _tokens(text))
    whole_file = Bracket("")
    open_brackets = [whole_file]
    for token in _tokens(text):
        inner = open_brackets[-1]
        if token in OPENING_BRACKETS:
            open_brackets.append(Bracket(token, before=inner.item[-1] if inner.item else None))
            if len(open_brackets) > DEEPEST:
                fault = f"brackets are nested deeper than the limit of {DEEPEST:,}"
                raise BadInput(f"{source.name}: {fault}; take the words out with jq or grep -o")
        elif token not in CLOSING_BRACKETS:
            _add(token, inner, has_strings)
        elif inner is not whole_file:
            _close_last(open_brackets)

    if len(open_brackets) > 1:
        source.note(f"{source.name}: a bracket is never closed, so the file may be cut short")
    while len(open_brackets) > 1:
        _close_last(open_brackets)
    return whole_file.containers


def _tokens(text: str) -> Iterator[str]:
    return filter(None, (match["token"] for match in re.finditer(TOKEN, text)))


def _add(token: str, bracket: Bracket, has_strings: bool) -> None:
    if token == ",":
        bracket.end_item()
    elif not has_strings and token.isalpha() and bracket.sign in ("[", "("):
        bracket.add(token)  # a shell's array needs no quotes or commas
        bracket.end_item()
    else:
        bracket.add(_scalar(token))


def _close_last(open_brackets: list[Bracket]) -> None:
    value = open_brackets.pop().value()
    open_brackets[-1].add(value)


def _scalar(token: str) -> object:
    if token[0] in STRING_QUOTES:
        return _unescaped(token[1:-1])
    if not token[-1].isdigit():
        return Bare(token)
    try:
        return float(token)
    except ValueError:
        return Bare(token)


def _unescaped(string: str) -> object:
    if "\\" not in string:
        return string
    import json  # slow to import, and every table is tested with has_array

    try:
        return json.loads(f'"{string}"')
    except ValueError:
        return string
