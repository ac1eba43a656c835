"""Finding the chats in files, folders and zips, and refusing what is none."""

import io
import json
import zipfile
from pathlib import Path

import pytest
from chat_samples import (
    JPEG,
    RESULT,
    briefly,
    found,
    from_ann,
    read,
    shares_in,
    whatsapp,
    zipped,
)

from wordletools.chats import exports
from wordletools.chats import packed as packing
from wordletools.errors import BadInput


@pytest.fixture(params=["zip", "folder"])
def packed(request, tmp_path):
    """The path of a zip, or of a folder, with some files in it."""

    def pack(files):
        path = tmp_path / "export"
        if request.param == "zip":
            path.write_bytes(zipped(files))
        else:
            zipfile.ZipFile(io.BytesIO(zipped(files))).extractall(path)
        return path

    return pack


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
    "Discord's API": [{"id": "1", "type": 0, "author": {"name": "Ann"}, "content": RESULT}],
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
def test_other_apps_are_refused(app):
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
        shares_in(packed(files))


@pytest.mark.parametrize(
    "export",
    [whatsapp("Ann added Bo"), "Ann: lunch?", [], {"name": "Home", "messages": []}, "\n"],
)
def test_a_chat_may_hold_no_result(export):
    assert found(export) == []


# Zips, folders and limits


@pytest.mark.parametrize("name", ["_chat.txt", "Chat de WhatsApp con Ann.txt", "Home/_chat.txt"])
def test_whatsapp_among_its_attachments(packed, name):
    notes = str(Path(name).with_name("notes.txt"))
    attached = {"IMG-1.jpg": JPEG, notes: f"Bo: {RESULT}", f"__MACOSX/._{name}": JPEG}
    source = packed(attached | {name: whatsapp(f"Zoë: {RESULT}")})
    assert briefly(shares_in(source)[0]) == ["Zoë 1,005 4/6"]


def test_a_chat_that_was_renamed(packed):
    files = {"home.txt": whatsapp(f"Zoë: {RESULT}"), "._home.txt": JPEG, "list.txt": "eggs"}
    shares, [skipped] = shares_in(packed(files))
    assert briefly(shares) == ["Zoë 1,005 4/6"]
    assert "list.txt" in skipped


@pytest.mark.parametrize("folders", [[""] * 6, ["a/", "b/", "c/d/e/f/", "g/", "h/", "i/"]])
def test_several_apps_exports_together(packed, folders):
    exports = {
        "_chat.txt": f"[20/03/2024, 08:12:33] Al: {RESULT}",
        "WhatsApp Chat with Home.txt": whatsapp(f"Bo: {RESULT}"),
        "result.json": {"messages": [from_ann()]},
        "Home - games.json": {"messages": [{"author": {"name": "Cy"}, "content": RESULT}]},
        "slack.zip": zipped({"games/2024-03-20.json": [{"user": "Di", "text": RESULT}]}),
        "renamed.txt": whatsapp(f"Ed: {RESULT}"),
    }
    files = {folder + name: exports[name] for folder, name in zip(folders, exports, strict=True)}
    shares, notes = shares_in(packed(files))
    assert sorted(player for player, _ in shares) == ["Al", "Ann", "Bo", "Cy", "Di", "Ed"]
    assert notes == []


def test_attachments_neither_count_nor_spoil_a_chat(packed):
    others = whatsapp(f"Bo: {RESULT}")
    attached = {
        "00000012-Other.txt": others,
        "torn.zip": b"PK\3\4",
        "files/a.json": "{",
        "old.txt": JPEG,
    }
    shares, [note] = shares_in(packed(attached | {"_chat.txt": whatsapp(f"Al: {RESULT}")}))
    assert briefly(shares) == ["Al 1,005 4/6"]
    assert note.startswith("skipping 4 files")


@pytest.mark.parametrize("name", ["20240327-family.txt", "2024-03-27.txt", "family"])
def test_a_chat_is_read_whatever_its_name(packed, name):
    files = {"home.txt": whatsapp(f"Al: {RESULT}"), name: whatsapp(f"Bo: {RESULT}")}
    shares, notes = shares_in(packed(files))
    assert (sorted(player for player, _ in shares), notes) == (["Al", "Bo"], [])


@pytest.mark.parametrize("name", ["family.html", "DOC-20240327-WA0001.txt", "__uploads/a.txt"])
def test_only_media_is_passed_over_in_silence(packed, name):
    files = {"home.txt": whatsapp(f"Al: {RESULT}"), name: whatsapp(f"Bo: {RESULT}"), "a.jpg": JPEG}
    shares, [note] = shares_in(packed(files))
    assert len(shares) == 1 and note.startswith("skipping 1 file") and note.endswith(name)


def test_zips_inside_zips():
    export = zipped({"b.zip": zipped({"a.zip": zipped({"_chat.txt": whatsapp(f"Al: {RESULT}")})})})
    assert found(export) == ["Al 1,005 4/6"]
    with pytest.raises(BadInput, match="inside 3 others"):
        found(zipped({"c.zip": export}))


def test_a_bad_zip_is_refused_for_its_cause():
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


def test_a_zip_is_limited_by_its_whole_chat_and_not_by_its_media(monkeypatch):
    monkeypatch.setattr(packing, "LARGEST", 1000)
    day = json.dumps([{"user": "UA", "text": RESULT}]).ljust(600)
    files = {"games/2024-03-20.json": day, "film.mp4": JPEG * 1000}
    assert found(zipped(files)) == ["UA 1,005 4/6"]
    with pytest.raises(BadInput, match=r"unpack to more .* MiB"):
        found(zipped(files | {"games/2024-03-21.json": day}))


def test_json_is_limited_by_its_size(monkeypatch):
    monkeypatch.setattr(exports, "LARGEST", 20_000)
    assert found({"messages": [from_ann(about="x" * 15_000)]}) == ["Ann 1,005 4/6"]
    with pytest.raises(BadInput, match=r"than the limit of .* MiB"):
        found({"messages": [from_ann(about="x" * 21_000)]})


@pytest.mark.parametrize("text", ["[{", "[" * 100_000, '{"messages": [}'], ids=len)
def test_broken_json(text):
    with pytest.raises(BadInput, match="broken JSON"):
        read(text)
