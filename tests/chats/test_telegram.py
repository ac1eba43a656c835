"""Telegram's JSON."""

import json

import pytest
from chat_samples import (
    FOUND,
    MESSAGES,
    RESULT,
    found,
    from_ann,
    read,
)


def test_telegram():
    messages = [
        {"type": "service", "actor": "Ann", "text": RESULT},
        from_ann(text=[{"type": "blockquote", "text": RESULT}]),
    ]
    for who, text in MESSAGES:
        messages.append({"type": "message", "from": who, "text": [text[:4], {"text": text[4:]}]})
    assert found({"messages": messages}) == FOUND

    bot = {"type": "bot_chat", "id": 1, "messages": [from_ann()]}
    account = {
        "chats": {"list": [bot, {"messages": messages[:4]}]},
        "left_chats": {"list": [{"messages": messages[4:]}]},
    }
    assert found(account) == FOUND


@pytest.mark.parametrize(
    "forward, count",
    [
        ({"forwarded_from": "Zoë"}, 0),
        ({"forwarded_from": None}, 0),
        ({"forwarded_from": "Ann"}, 1),
        ({"forwarded_from": "Ann", "forwarded_from_id": "user2"}, 0),
        ({"forwarded_from": "Annie", "forwarded_from_id": "user1"}, 1),
    ],
)
def test_a_forward_counts_only_if_it_is_ones_own(forward, count):
    assert found({"messages": [from_ann(**forward)]}) == ["Ann 1,005 4/6"] * count


def test_what_was_forwarded_or_quoted_is_noted():
    forward = from_ann(forwarded_from="Zoë", text="look\n" * 50 + RESULT)
    quotation = from_ann(
        text=[{"type": "blockquote", "text": f"phew\n{RESULT}"}, "Wordle 1,005 2/6"]
    )
    shares, [note] = read({"messages": [forward, quotation]})
    assert shares == ["Ann 1,005 2/6"]
    assert "1 in a forward (Ann" in note and "1 in a quotation" in note


@pytest.mark.parametrize(
    "written, name", [(r"A\x01l", "A l"), (r"A\\x01l", r"A\x01l"), (r"A\\\x1fl", r"A\ l")]
)
def test_the_escape_that_the_desktop_app_wrote(written, name):
    export = json.dumps({"messages": [from_ann()]}).replace("Ann", written)
    assert found(export) == [f"{name} 1,005 4/6"]
