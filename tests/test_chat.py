"""wordle-chat, and the readers of results and exports below it."""

import io
import json
import zipfile
from datetime import date

import pytest

from wordletools.errors import BadInput
from wordletools.formats.chats import archives, documents, read_chats
from wordletools.formats.chats.shares import NO_SENDER, OTHER_GAME, OTHER_PERSON
from wordletools.formats.results import (
    Pasted,
    format_listed,
    parse_listed,
    parse_results,
    player_name,
)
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
STAMPS = [
    "19/03/2024, 08:12 - ",
    "3/19/24, 8:12\u202fAM - ",
    "\u200e[19.03.24, 08:12:33] ",
    "[19/3/24, 8:12:33 p. m.] ~\u202f",
    "19/03/2024 à 08:12 - ",
    "19/03/2024 8:12 da manhã - ",
    "2024-03-19, 08 h 12 - ",
    "19.3.2024 klo 8.12 - ",
    "2024. 3. 19. 오후 8:12 - ",
    "[2024/3/19 下午8:12:33] ",
    "19.03.24 г., 8:12 ч. - ",
    "١٩\u200f/٣\u200f/٢٠٢٤، ٨:١٢ ص - ",
    "[08:12, 19/03/2024] ",
    "3/19/24, 8:12:33 PM: ",
    "19.03.24, 08:12:33: ",
    "19.03.24, 8:12:33 nachm.: ",
    "19/03/2024 08:12 ",
    "2024/03/19, 8:12:33 p.m. ",
    "3/19/24, 8:12\u202fPM ",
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


def briefly(shares):
    return [f"{player} {result.text.removeprefix('Wordle ')}" for player, result in shares.results]


@pytest.fixture
def read(tmp_path):
    """What some exports hold. Each is bytes, text, or a value to save as JSON."""

    def run(*exports):
        paths = [tmp_path / f"export{number}" for number in range(len(exports))]
        for path, export in zip(paths, exports, strict=True):
            path.write_bytes(as_bytes(export))
        return read_chats(Source(str(path)) for path in paths)

    return run


@pytest.fixture
def found(read):
    return lambda *exports: briefly(read(*exports))


@pytest.fixture(params=["zip", "folder"])
def packed(request, tmp_path):
    """The source of a zip, or of a folder, with some files in it."""

    def pack(files):
        path = tmp_path / "export"
        if request.param == "zip":
            path.write_bytes(zipped(files))
        else:
            zipfile.ZipFile(io.BytesIO(zipped(files))).extractall(path)
        return Source(str(path))

    return pack


# Pasted results


def test_a_result_tells_its_day_mode_and_turns():
    assert list(parse_results("Wordle 1005 x/6* and Wordle 2026-03-01 8/9")) == [
        Pasted(date(2024, 3, 20), False, None, "Wordle 1,005 X/6*", hard=True, turns=6),
        Pasted(date(2026, 3, 1), True, 8, "Wordle 2026-03-01 8/9", hard=False, turns=9),
    ]


@pytest.mark.parametrize(
    "line, text",
    [
        ("**Wordle 1,005 4/6**", RESULT),
        ("**Wordle 1,005 4/6\\***", RESULT + "*"),
        ("*Wordle* 1,005 4/6*", RESULT + "*"),
        ("Wordle&nbsp;1,005 :+1: 4\\/6", RESULT),
        ("phew Wordle 1,005 4/6", RESULT),
        ("CrackingWordle 1,005 4/6", RESULT),
        ("phewWordle 700 4/6", "Wordle 700 4/6"),
        ("Cracking Wordle 180 4/6", "Wordle 180 4/6"),
        ("Today\u2019s Wordle 99 4/6", "Wordle 99 4/6"),
        ("Ann\tWordle 99 4/6", "Wordle 99 4/6"),
        ("off to Latin\\nWordle 99 4/6", "Wordle 99 4/6"),
        ("今日のWordle 700 4/6", "Wordle 700 4/6"),
        ("Spanish Wordle 2026-03-01 4/6", "Wordle 2026-03-01 4/6"),
    ],
)
def test_spellings_of_a_result(line, text):
    assert [result.text for result in parse_results(line)] == [text]


@pytest.mark.parametrize(
    "line",
    [
        "Latin Wordle 42 2/6",
        "latin wordle 1,042 2/6",
        "Not Wordle 31 X/6",
        "FoodWordle 99 2/6",
        "BirdWordle 412 2/6",
        "Bird-Wordle 412 2/6",
        "Harry Potter Wordle #179 2/6",
        "Wordle6 500 5/6",
        "Wordle 700 7/6",
        "Wordle 700 3/6/2024",
        "Wordle 2026-02-30 3/6",
        "Wordle 2026-03-01 5/4",
        "Wordle 2026-03-01 0/4",
    ],
)
def test_other_games_and_impossible_results(line):
    assert list(parse_results(line)) == []


@pytest.mark.parametrize(
    "name", ["=1+1", "+44 20", "@SUM(1)", '"=1"', " -2", "a\tb\x1b[2J\u202e\n", "\ud800"], ids=ascii
)
def test_a_name_stays_text(read, name):
    export = json.dumps({"messages": [{"type": "message", "from": name, "text": RESULT}]})
    [(player, result)] = read(export).results
    assert player.isprintable() and player[0] not in '=+-@" '
    assert parse_listed(format_listed(player, result)) == (player, RESULT)


# Whose result it is


@pytest.mark.parametrize(
    "lead", ["Mum got ", "my wife scored: ", "Priya just got ", "Priya\u2019s ", "she had "]
)
def test_a_result_that_is_said_to_be_anothers(read, lead):
    shares = read(whatsapp(f"Bo: {lead}{RESULT}"))
    assert (shares.results, shares.left_out) == ([], {OTHER_PERSON: 1})


@pytest.mark.parametrize("lead", ["I got ", "Finally got ", "I've got ", "Today's ", "phew got "])
def test_a_result_after_a_remark(found, lead):
    assert found(whatsapp(f"Bo: {lead}{RESULT}")) == ["Bo 1,005 4/6"]


@pytest.mark.parametrize("lead", ["Mum: ", "from priya ", "Mum got:\n\n"])
def test_a_result_that_stands_alone_beats_one_after_a_remark(read, lead):
    shares = read(whatsapp(f"Bo: {lead}{RESULT}", "Bo: Wordle 1,005 2/6", f"Cy: {lead}{RESULT}"))
    assert briefly(shares) == ["Bo 1,005 2/6", "Cy 1,005 4/6"]
    assert shares.left_out == {OTHER_PERSON: 1}


def test_what_is_shared_twice_is_listed_twice(found):
    chat = whatsapp(f"Bo: phew {RESULT}", f"Bo: {RESULT}", "Bo: Wordle 1,005 2/6")
    assert found(chat) == ["Bo 1,005 4/6", "Bo 1,005 4/6", "Bo 1,005 2/6"]


def test_a_title_is_told_from_a_remark_by_the_pace_of_the_chat(read):
    shares = read(
        whatsapp(
            "Ann: Klingon Wordle 300 2/6",
            "Ann: Wordle 700 3/6",
            "Bo: Cracking Wordle 670 2/6",
            "Bo: Cracking Wordle 900 2/6",
            "Ann: Wordle 901 3/6",
            "Ann: Klingon Wordle 870 2/6",
        )
    )
    assert briefly(shares) == ["Ann 700 3/6", "Bo 670 2/6", "Bo 900 2/6", "Ann 901 3/6"]
    assert shares.left_out == {OTHER_GAME: 2}


def test_namesakes_with_their_own_ids_are_two_players(read):
    discord = [{"author": {"id": id, "name": "Sam"}, "content": RESULT} for id in "121"]
    telegram = [{"type": "message", "from": "Sam", "from_id": id, "text": RESULT} for id in "78"]
    slack = [{"user": id, "user_profile": {"real_name": "Sam"}, "text": RESULT} for id in "AB"]
    shares = read({"messages": discord}, {"messages": telegram}, slack)
    players = [player for player, _ in shares.results]
    assert players == ["Sam", "Sam (2)", "Sam", "Sam", "Sam (2)", "Sam", "Sam (2)"]


# WhatsApp and plain lines


@pytest.mark.parametrize("stamp", STAMPS)
def test_whatsapp_in_any_locale(read, stamp):
    notices = ["Ann added Zoë", 'Ann changed the subject to "Best: Wordle 700 1/6"\nWordle 701 1/6']
    lines = notices + [f"{who}: {text}" for who, text in MESSAGES]
    shares = read("".join(f"{stamp}{line}\r\n" for line in lines))
    assert briefly(shares) == FOUND
    assert shares.left_out == {NO_SENDER: 2}


@pytest.mark.parametrize("name", ["Al 6'2\"", 'Al "the boss', 'Al "Ace" Li', "Al - work"])
def test_signs_in_a_senders_name(found, name):
    assert found(whatsapp(f"{name}: {RESULT}")) == [f"{name} 1,005 4/6"]


def test_a_date_inside_a_message_starts_no_other(found):
    chat = whatsapp(f"Ann: remember\n21/03/2024 18:00 Dinner: at mine\n{RESULT}")
    assert found(chat) == ["Ann 1,005 4/6"]


def test_a_copied_message_is_its_own_senders(found):
    assert found(whatsapp(f"Ned: look\n[20/03, 08:00] Anna: {RESULT}")) == ["Anna 1,005 4/6"]


@pytest.mark.parametrize("title", ["", "Our week\n\n"])
def test_plain_lines(read, title):
    shares = read(
        f"{title}Mum: {RESULT}\n⬛🟨⬛⬛🟩\n\n"
        "Uncle Al : see https://example.org\nWordle 1,005 X/6: ouch\n"
        f"> Mum: {RESULT}\n"
        f"Zoë:{RESULT}\n"
        "21/03/2024 18:00 - dinner\n"
        f"[08:12] Bo: {RESULT}\n"
    )
    assert briefly(shares) == ["Mum 1,005 4/6", "Uncle Al 1,005 X/6", "Zoë 1,005 4/6"]
    assert shares.left_out == {NO_SENDER: 1}


# Telegram


def from_ann(**more):
    return {"type": "message", "from": "Ann", "from_id": "user1", "text": RESULT, **more}


def test_telegram(found):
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
def test_a_forward_counts_only_if_it_is_ones_own(found, forward, count):
    assert found({"messages": [from_ann(**forward)]}) == ["Ann 1,005 4/6"] * count


# Slack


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


@pytest.mark.parametrize("top", ["", "Office Slack export/"])
def test_slack_as_it_comes(packed, top):
    source = packed(slack_files(top) | {"__MACOSX/games/2024-03-20.json": JPEG})
    assert briefly(read_chats([source])) == FOUND
    assert source.notes == []


def test_slacks_files_named_one_by_one(tmp_path):
    files = slack_files()
    zipfile.ZipFile(io.BytesIO(zipped(files))).extractall(tmp_path)
    assert briefly(read_chats(Source(str(tmp_path / path)) for path in files)) == FOUND


# Discord

ANN = {"id": "11", "name": "ann", "nickname": "Ann"}
BO = {"id": "12", "name": "bo_7", "nickname": "Bo Li"}
APP = {"id": "99", "name": "Wordle", "isBot": True}


def recap(lines, mentions=(ANN, BO), **more):
    return {
        "author": APP,
        "timestamp": "2024-03-21T07:10:11.123+01:00",
        "content": f"**Your group is on a streak!** Here are yesterday\u2019s results:\n{lines}",
        "mentions": list(mentions),
        **more,
    }


def test_discord(found):
    messages = [{"author": {"name": "x", "nickname": who}, "content": say} for who, say in MESSAGES]
    messages.append({"author": {"name": "Tally", "isBot": True}, "content": RESULT})
    messages.append({"author": ANN, "content": f">>> look\n{RESULT}"})
    assert found({"messages": messages}) == FOUND


@pytest.mark.parametrize(
    "mentions, players",
    [
        ("@Ann @Bo Li", ["Ann", "Bo Li"]),
        ("<@12> <@!11><@13>", ["Bo Li", "Ann", "13"]),
        ("@bo\\_7 @Cy @ home <@11>", ["Bo Li", "Cy @ home", "Ann"]),
        ("@Al @work @Ann @Ann", ["Al @work", "Ann", "Ann (2)"]),
        ("@Unknown @Ann", ["Ann"]),
    ],
)
def test_the_names_in_a_recap(found, mentions, players):
    mentioned = [ANN, BO, {"id": "14", "name": "Al @work"}, {"id": "15", "name": "Ann"}]
    export = {"messages": [recap(f"👑 3/6: {mentions}\nX/6: @Di", mentioned)]}
    assert found(export) == [f"{player} 1,005 3/6" for player in players] + ["Di 1,005 X/6"]


@pytest.mark.parametrize("time", ["00:10:11.1+13:00", "23:59:59.1234567-08:00", "07:00:00Z"])
def test_a_recap_is_of_the_day_before_its_own_date(found, time):
    export = {"messages": [recap("3/6: @Ann", timestamp=f"2024-03-21T{time}")]}
    assert found(export) == ["Ann 1,005 3/6"]


@pytest.mark.parametrize("timestamp", [None, "soon", "2021-06-19T07:00:00Z"])
def test_a_recap_needs_its_date(read, timestamp):
    with pytest.raises(BadInput, match="timestamp"):
        read({"messages": [recap("3/6: @Ann", timestamp=timestamp)]})


def test_only_the_wordle_app_gives_recaps(found):
    echo = recap("3/6: @Ann", author={"name": "Tally", "isBot": True})
    assert found({"messages": [echo, recap("3/6: @Ann", author=BO)]}) == []


def test_a_person_counts_once_however_it_was_reported(read):
    shared = [
        {"author": ANN | {"nickname": "Annie"}, "content": "Wordle 1,005 3/6*"},
        {"author": BO, "content": "phew Wordle 1,005 3/6*"},
        {"author": {"name": "Cy"}, "content": "from priya Wordle 1,005 5/6"},
    ]
    recaps = [recap("3/6: <@11> @Bo Li @Cy")] * 2
    shares = read({"messages": shared}, {"messages": recaps})
    assert briefly(shares) == ["Ann 1,005 3/6*", "Bo Li 1,005 3/6*", "Cy 1,005 3/6"]
    assert shares.left_out == {OTHER_PERSON: 1}


# Other apps

OTHER_APPS = {
    "GroupMe": [{"id": "17", "name": "Ann", "user_id": "5", "text": RESULT}],
    "Matrix": {"messages": [{"type": "m.room.message", "content": {"body": RESULT}}]},
    "Matrix, empty": {"room_name": "Home", "messages": []},
    "Messenger": {"messages": [{"sender_name": "Ann", "content": RESULT}]},
    "Messenger, encrypted": {"messages": [{"senderName": "Ann", "type": "text", "text": RESULT}]},
    "Google Chat": {"messages": [{"creator": {"name": "Ann"}, "text": RESULT}]},
    "Teams": {"messages": [{"type": "message", "from": {"name": "Ann"}, "text": RESULT}]},
    "Skype": {"conversations": [{"MessageList": [{"from": "8:ann", "content": RESULT}]}]},
    "Signal": [{"id": "a1", "type": "incoming", "body": RESULT}],
    "Signal, in lines": f'{{"account": {{}}}}\n{{"chatItem": {{"body": "{RESULT}"}}}}\n',
    "Signal, as text": f"Conversation: Home\n\nFrom: Ann\nSent: Monday\n\n{RESULT}\n",
    "Discord's API": [{"id": "1", "type": 0, "author": ANN, "content": RESULT}],
    "Discord, as text": f"[3/20/2024 8:12 AM] ann\n{RESULT}\n",
    "Telegram, copied": f"Ann, [20 Mar 2024 at 08:12]\n{RESULT}\nBo, [08:13]\nPhew: {RESULT}\n",
    "KakaoTalk": f"2024. 3. 20. 오전 8:12, Ned : {RESULT}\n",
    "LINE": f"Saved on: 20/03/2024\n08:12\tAnn\t{RESULT}\n",
    "HTML": f"<html>\n<div>\nToday: {RESULT}\n",
    "JSON in a fence": f'```\n{{\n"from": "Ann",\n"text": "{RESULT}"\n}}',
    "strings": f'["Ann: {RESULT}"]',
    "no names": RESULT,
    "an empty object": {},
    "an array of them": [{}],
}


@pytest.mark.parametrize("app", OTHER_APPS)
def test_other_apps_are_refused(read, app):
    with pytest.raises(BadInput, match="not a chat export"):
        read(OTHER_APPS[app])


@pytest.mark.parametrize(
    "files",
    [
        {"17/message.json": OTHER_APPS["GroupMe"], "17/poll.json": []},
        {"inbox/home/message_1.json": OTHER_APPS["Messenger"], "start.html": "<html>"},
        {"photo.jpg": JPEG},
    ],
)
def test_other_apps_are_refused_when_packed(packed, files):
    with pytest.raises(BadInput, match="export is not a chat export"):
        read_chats([packed(files)])


@pytest.mark.parametrize(
    "export",
    [whatsapp("Ann added Bo"), "Ann: lunch?", [], {"name": "Home", "messages": []}, "\n"],
)
def test_a_chat_may_hold_no_result(found, export):
    assert found(export) == []


# Zips, folders and limits


@pytest.mark.parametrize("name", ["_chat.txt", "Chat de WhatsApp con Ann.txt", "Home/_chat.txt"])
def test_whatsapp_among_its_attachments(packed, name):
    attached = {"IMG-1.jpg": JPEG, "notes.txt": f"Bo: {RESULT}", f"__MACOSX/._{name}": JPEG}
    source = packed(attached | {name: whatsapp(f"Zoë: {RESULT}")})
    assert briefly(read_chats([source])) == ["Zoë 1,005 4/6"]


def test_a_chat_that_was_renamed(packed):
    chat = whatsapp(f"Zoë: {RESULT}").encode("cp1252")
    source = packed({"home.txt": chat, "._home.txt": JPEG, "list.txt": "eggs"})
    assert briefly(read_chats([source])) == ["Zoë 1,005 4/6"]
    encoding, skipped = source.notes
    assert "home.txt is not UTF-8" in encoding and "list.txt" in skipped


def test_a_bad_zip_is_refused_for_its_cause(read):
    files = {"_chat.txt": whatsapp(f"Ann: {RESULT}")}
    whole = zipped(files, zipfile.ZIP_STORED)
    encrypted = bytearray(whole)
    encrypted[whole.index(b"PK\1\2") + 8] |= 1
    causes = [
        (whole[:60], "torn"),
        (whole.replace(b"4/6", b"3/6"), "damaged"),
        (bytes(encrypted), "encrypted"),
        (zipped(files, zipfile.ZIP_BZIP2), "method"),
    ]
    for archive, cause in causes:
        with pytest.raises(BadInput, match=cause):
            read(archive)


def test_a_zip_is_limited_by_its_whole_chat_and_not_by_its_media(found, monkeypatch):
    monkeypatch.setattr(archives, "LARGEST_ZIP", 1000)
    day = json.dumps([{"user": "UA", "text": RESULT}]).ljust(600)
    files = {"games/2024-03-20.json": day, "film.mp4": JPEG * 1000}
    assert found(zipped(files)) == ["UA 1,005 4/6"]
    with pytest.raises(BadInput, match=r"unpacks to more .* MiB"):
        found(zipped(files | {"games/2024-03-21.json": day}))


def test_json_is_limited_by_its_size_and_by_its_shape(found, monkeypatch):
    monkeypatch.setattr(documents, "LONGEST_JSON", 20_000)
    monkeypatch.setattr(documents, "MOST_MEMORY", 50_000)
    assert found({"messages": [from_ann(about="x" * 15_000)]}) == ["Ann 1,005 4/6"]
    for costly in "x" * 21_000, "🟩" * 4500, [{}] * 300, [[]] * 400, [1] * 1000:
        with pytest.raises(BadInput, match=r"too large .* MiB"):
            found({"messages": [from_ann(about=costly)]})


@pytest.mark.parametrize("text", ["[{", "[" * 100_000, '{"messages": [}'], ids=len)
def test_broken_json(read, text):
    with pytest.raises(BadInput, match="broken JSON"):
        read(text)


# The command


def test_the_lines_and_the_one_note(sh):
    chat = whatsapp(
        "Ann: Wordle 1.005 3/6*",
        "Ann: Latin Wordle 42 2/6",
        "Bo: Not Wordle 31 X/6",
        f"Bo: Mum got {RESULT}",
    )
    done = sh("cat | wordle-chat", zipped({"_chat.txt": chat}))
    assert done.stdout == "Ann\t2024-03-20\tWordle 1,005 3/6*\n"
    assert done.stderr == (
        "wordle-chat: left out 3 results: 2 of another game, 1 of someone other than the sender\n"
    )


@pytest.mark.parametrize(
    "export, status, complaint",
    [
        ("Ann: Latin Wordle 42 2/6\n", 1, "left out 1 result of another game"),
        (RESULT, 2, "not a chat export"),
        (None, 2, "no chat to read"),
    ],
)
def test_no_result_and_no_export_are_told_apart(sh, export, status, complaint):
    assert complaint in sh("wordle-chat", export, status).stderr


def test_a_name_keeps_its_joiners_and_loses_its_control_codes():
    assert player_name("Ann\x1b👩\u200d🚀") == "Ann 👩\u200d🚀"


def test_another_games_name_is_seen_however_long_the_line():
    chatter = " and so on" * 9
    assert not list(parse_results(f"Latin Wordle 700 2/6{chatter}"))
    assert not list(parse_results(f"{chatter} Latin Wordle 700 2/6"))
