"""Chats to test with, and ways to read them."""

import io
import json
import tempfile
import zipfile
from pathlib import Path

from wordletools.chats.exports import read_messages
from wordletools.chats.shares import find_shares
from wordletools.formats.text import Source

MESSAGES = [
    ("Ann", "Wordle 1,004 3/6\n\n⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩"),
    ("Bo Li", "Note: that was hard\nWordle 1.004 X/6"),
    ("Zoë", "lunch at 12:30?"),
    ("Zoë", "*Wordle 1\u202f005 2/6*"),
    ("Bo Li", "> Wordle 1,005 2/6\nshow-off"),
    ("Ann", "Wordle 1,005 🎉 4/6*"),
    ("Bo Li", "Wordle 2026-03-01 2/4"),
]
FOUND = [
    "Ann 1,004 3/6",
    "Bo Li 1,004 X/6",
    "Zoë 1,005 2/6",
    "Ann 1,005 4/6*",
    "Bo Li 2026-03-01 2/4",
]
RESULT = "Wordle 1,005 4/6"
JPEG = b"\xff\xd8\xff\0"


def whatsapp(*messages):
    return "".join(f"20/03/2024, 08:12 - {message}\n" for message in messages)


def as_bytes(content):
    if isinstance(content, dict | list):
        content = json.dumps(content, ensure_ascii=False, indent=1)
    return content if isinstance(content, bytes) else content.encode()


def zipped(files, method=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for path, content in files.items():
            archive.writestr(path, as_bytes(content))
    return packed.getvalue()


def from_ann(**more):
    """A message in Telegram."""
    return {"type": "message", "from": "Ann", "from_id": "user1", "text": RESULT, **more}


def shares_in(*paths, aliases=None):
    """The results that count in some files or folders, and the notes."""
    sources = [Source(str(path)) for path in paths]
    messages = (message for source in sources for message in read_messages(source))
    shares = find_shares(messages, sources[-1].note, aliases, needs_player=True)
    shares = [share[:2] for share in shares]
    return shares, [note for source in sources for note in source.notes]


def briefly(shares):
    return [f"{player} {result.text.removeprefix('Wordle ')}" for player, result, *_ in shares]


def read(*exports, aliases=None):
    """The results in brief, and the notes. An export is bytes, text, or a value to save as JSON."""
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"export{number}") for number in range(len(exports))]
        for path, export in zip(paths, exports, strict=True):
            path.write_bytes(as_bytes(export))
        shares, notes = shares_in(*paths, aliases=aliases)
    return briefly(shares), notes


def found(*exports, aliases=None):
    return read(*exports, aliases=aliases)[0]
