"""Slack's JSON."""

import io
import zipfile

import pytest
from chat_samples import (
    FOUND,
    JPEG,
    MESSAGES,
    RESULT,
    briefly,
    read,
    shares_in,
    zipped,
)


def slack_files(top=""):
    escapes = str.maketrans({">": "&gt;", "🎉": ":tada:", "🟩": ":large_green_square:"})
    said = [
        {"type": "message", "user": f"U{who[0]}", "text": text.translate(escapes)}
        for who, text in MESSAGES
    ]
    said[0]["subtype"] = "thread_broadcast"
    noise = [
        {"type": "message", "subtype": "bot_message", "username": "Scores", "text": RESULT},
        {"type": "message", "subtype": "channel_topic", "user": "UA", "text": RESULT},
        {"type": "message", "user": "U8", "bot_id": "B8", "text": RESULT},
        {"type": "message", "user": "U9", "text": RESULT},
        {"type": "message", "user": "USLACKBOT", "text": RESULT},
    ]
    users = [{"id": f"U{who[0]}", "profile": {"real_name": who}} for who, _ in MESSAGES]
    users.append({"id": "U9", "is_bot": True, "profile": {"real_name": "Tally"}})
    return {
        f"{top}users.json": users,
        f"{top}channels.json": [{"id": "C1", "name": "games"}],
        f"{top}integration_logs.json": [{"user_id": "UA", "change_type": "added"}],
        f"{top}wordle/2024-03-19.json": said[:3] + noise,
        f"{top}games/2024-03-20.json": said[3:],
    }


@pytest.mark.parametrize("top", ["", "Office Slack export/", "Grid/teams/acme/"])
def test_slack_as_it_comes(top):
    shares, [note] = read(zipped(slack_files(top) | {"__MACOSX/games/2024-03-20.json": JPEG}))
    assert shares == FOUND
    assert note == "left out 1 result: 1 in a quotation or a reaction (Bo Li 1,005 2/6)"


def test_slacks_files_named_one_by_one(tmp_path):
    files = slack_files()
    zipfile.ZipFile(io.BytesIO(zipped(files))).extractall(tmp_path)
    assert briefly(shares_in(*(tmp_path / path for path in files))[0]) == FOUND
    assert briefly(shares_in(tmp_path)[0]) == FOUND


def test_a_shared_message_is_a_forward():
    shared = {"user": "UA", "text": "", "attachments": [{"is_share": True, "text": RESULT}]}
    assert read([shared]) == ([], ["left out 1 result: 1 in a forward (UA 1,005 4/6)"])
