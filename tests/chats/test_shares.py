"""The one rule of whose result a line is, and the note on what it leaves out."""

import json
from collections import Counter

import pytest
from chat_samples import (
    RESULT,
    briefly,
    found,
    read,
    shares_in,
    whatsapp,
)

from wordletools.chats.leads import FORWARDED, OTHER_PERSON, QUOTED
from wordletools.chats.listing import line_of
from wordletools.chats.people import alike_names, player_name
from wordletools.formats.text import Source
from wordletools.formats.titles import ARCHIVE, OTHER_GAME
from wordletools.game.languages import ENGLISH, codes, language
from wordletools.record.pasted import read_shares


def pasted(text):
    """What wordle-log and wordle-stats find in a text, and their notes."""
    source = Source("text")
    return briefly(read_shares(text.splitlines(), source)), source.notes


NOT_THE_SENDERS = {
    QUOTED: [
        "> {}",
        ">>> {}",
        "Loved “{}",
        "&gt; {}",
        "Loved “{}”",
        'Liked "{}"',
        "Laughed at ‘{}’",
        "Emphasized '{}'",
        "Reacted 😮 to “{}”",
        "Reacted 😮 to {}",
        "👍 to “{}”",
        "Gefällt mir „{}“",
        "A aimé « {} »",
        "Gillade ”{}”",
        "喜欢了“{}”",
        "“{}” wow",
        "Loved “phew {}”",
        "Loved “phew\n{}\n\n🟩🟩🟩🟩🟩”",
    ],
    FORWARDED: [
        "[Forwarded] {}",
        "[Forwarded from Ann]\n{}",
        "Forwarded\n{}",
        "Forwarded from Ann: {}",
        "Fwd: {}",
        "[Weitergeleitet] {}",
        "[Forwarded] look\nat this\n\n{}",
        "---- Forwarded message ----\nFrom: Ann\n{}",
    ],
    OTHER_PERSON: [
        "Mum got {}",
        "my wife scored: {}",
        "Priya just got {}",
        "Priya’s {}",
        "she had {}",
        "Mum got:\n\n{}",
        "Dad's score: {}",
        "Mum's was {}",
        "Mum got a {}",
        "Mum's\n{}",
        "and Mum got\n\n{}",
        "From Mum: {}",
        "This is Mum's result from this morning\n{}",
        "my niece's {}",
        "James' {}",
        "@\u2068bo\u2069 got {}",
        "<@U1> got {}",
    ],
    OTHER_GAME: ["Latin {}", "Wordle (ES) #805 3/6", "Wordle Klingon 2026-03-01 4/6"],
    ARCHIVE: [
        "Archive March 21, 2024\n{}",
        "Archive 21 March 2024\n\n{}",
        "Archive 21. März 2024\n{}",
        "Archive 2024-03-21\n{}",
        "Archive: 3/21/24\n{}",
        "Archive Mar 21\n{}",
        "*Archive March 21, 2024*\n{}",
        "Archive March 21, 2024 {}",
        "phew Archive Thursday, March 21st, 2024\n{}",
        "Wordle Archive\n{}",
    ],
}


@pytest.mark.parametrize(
    "reason, text", [(reason, text) for reason, texts in NOT_THE_SENDERS.items() for text in texts]
)
def test_every_command_leaves_out_the_same(reason, text):
    said = text.format(RESULT)
    for chat in (
        whatsapp(f"Bo: {said}", "Bo: Wordle 1,006 2/6"),
        f"Bo: {said}\nBo: Wordle 1,006 2/6",
    ):
        for shares, [note] in read(chat), pasted(chat):
            assert shares == ["Bo 1,006 2/6"]
            assert note.startswith(f"left out 1 result: 1 {reason} (Bo ")

    shares, [note] = pasted(f"Wordle 1,001 3/6\n\n{said}\n\nWordle 1,006 2/6")
    assert shares == [" 1,001 3/6", " 1,006 2/6"]
    assert reason in note


@pytest.mark.parametrize(
    "lead",
    [
        "I got ",
        "Finally got ",
        "I've got ",
        "Today's ",
        "phew got ",
        'so "easy" ',
        "“easy” they said\n",
        "„leicht“ ",
        "'twas hard ",
        "Loved this one ",
        "Forwarded it to Mum\n",
        "I love the archive\n",
        "did the archive for March 2024 too\n",
        "looking forward ",
        "I wonder what Mum got\n",
        "Al is 6'2\" ",
        "Thankfully got ",
        "Yesss got ",
        "Ive just got ",
        "Better than Mum's\n",
        ">:( ",
        "Happy Valentine's!\n",
        "Happy St Patrick's! ",
        "Happy St Patrick's 🍀 ",
        "Easter's ",
        "New Year's ",
        'Got "lucky\n',
        "Got “lucky ",
        "hi\nTough one today: ",
        "»Leicht«\n",
    ],
)
def test_a_result_after_a_remark(lead):
    assert read(whatsapp(f"Bo: {lead}{RESULT}")) == (["Bo 1,005 4/6"], [])
    assert pasted(lead + RESULT) == ([" 1,005 4/6"], [])


@pytest.mark.parametrize("before", ["[Forwarded] a joke", "Archive March 21, 2024", "Loved “hello"])
def test_a_lead_ends_with_its_message(before):
    assert found(whatsapp(f"Bo: {before}", f"Bo: {RESULT}")) == ["Bo 1,005 4/6"]


def test_a_quotation_that_opens_below_a_result_closes_none_above_it():
    assert found(whatsapp(f'Bo: Got "lucky\n{RESULT}\nso "easy"')) == ["Bo 1,005 4/6"]


def test_a_quotation_covers_all_the_results_in_it():
    assert found(whatsapp(f"Bo: Loved “{RESULT}\nWordle 1,006 2/6”")) == []


def test_a_named_line_inside_a_message_is_not_its_senders():
    shares, [note] = read(whatsapp(f"Bo: {RESULT}\nJo Luck: Wordle 1,006 2/6"))
    assert shares == ["Bo 1,005 4/6"] and "1 of someone else (Bo 1,006 2/6)" in note


@pytest.mark.parametrize(
    "said, noted",
    [
        ("Scoredle 3/6*\n\n14,855\n⬛🟨⬛⬛🟨 197", "of another game (Bo Scoredle 3/6*)"),
        ("Ordell 412 3/6", "of another game (Bo Ordell 412 3/6)"),
        ("joguei term.ooo #805 3/6", "of another game (Bo 805 3/6)"),
        ("Daily Quordle 123", "of another game (Bo Quordle 123)"),
        ("Wordle puzzle created by Sam 3/6", "of another game (Bo puzzle created by Sam 3/6)"),
        ("Wordle \x1b[2J 805 3/6", "of another game (Bo \\x1b[2J 805 3/6)"),
        ("Wordle 1,005 7/6", "no possible score (Bo 1,005 7/6)"),
        ("Wordle 1,005 ?/6", "no possible score (Bo 1,005 ?/6)"),
        ("got it in 4/6!", "no puzzle or no possible score (Bo 4/6)"),
    ],
)
def test_whatever_looks_like_a_result_is_in_the_note(said, noted):
    shares, [note] = read(whatsapp(f"Bo: {said}"))
    assert shares == [] and note.endswith(noted)


@pytest.mark.parametrize("said", ["Wordle 1,005 was hard", "see you on 3/6/24", "1/2 a cup"])
def test_talk_is_not_in_the_note(said):
    assert read(whatsapp(f"Bo: {said}")) == ([], [])


def test_our_own_game_in_each_language_is_a_series_of_its_own():
    names = [language(code).name for code in codes() if code != ENGLISH]
    others = [f"Bo: ha Wordle {name} 2026-03-01 4/6" for name in names]
    chat = whatsapp("Bo: Wordle 2026-03-01 2/6", *others)
    shares = ["Bo 2026-03-01 2/6", *(f"Bo {name} 2026-03-01 4/6" for name in names)]
    assert read(chat) == pasted(chat) == (shares, [])


def test_a_forward_covers_its_whole_message():
    assert found(whatsapp(f"Bo: [Forwarded] {RESULT}\nWordle 1,006 2/6")) == []


@pytest.mark.parametrize("lead", ["Mum: ", "from priya ", "see what Mum got\n\n"])
def test_a_result_that_stands_alone_beats_one_after_a_remark(lead):
    chat = whatsapp(f"Bo: {lead}{RESULT}", "Bo: Wordle 1,005 2/6", f"Cy: {lead}{RESULT}")
    note = "left out 1 result: 1 at odds with the player's own (Bo 1,005 4/6)"
    assert read(chat) == pasted(chat) == (["Bo 1,005 2/6", "Cy 1,005 4/6"], [note])


def test_the_message_before_may_be_a_remark():
    chat = whatsapp("Bo: look what Mum got", f"Bo: {RESULT}", "Bo: Wordle 1,005 2/6")
    assert found(chat) == ["Bo 1,005 2/6"]


def test_what_is_shared_twice_is_listed_twice():
    chat = whatsapp(f"Bo: phew {RESULT}", f"Bo: {RESULT}", "Bo: Wordle 1,005 2/6")
    assert found(chat) == ["Bo 1,005 4/6", "Bo 1,005 4/6", "Bo 1,005 2/6"]


def test_a_title_is_told_from_a_remark_by_the_pace_of_the_chat():
    shares, [note] = read(
        whatsapp(
            "Ann: Klingon Wordle 300 2/6",
            "Ann: Wordle 700 3/6",
            "Bo: Cracking Wordle 670 2/6",
            "Bo: Cracking Wordle 900 2/6",
            "Ann: Wordle 901 3/6",
            "Ann: Klingon Wordle 870 2/6",
        )
    )
    assert shares == ["Ann 700 3/6", "Bo 670 2/6", "Bo 900 2/6", "Ann 901 3/6"]
    assert note == "left out 2 results: 2 of another game (Ann 870 2/6 and 1 more)"


def test_namesakes_with_their_own_ids_are_two_players():
    discord = [{"author": {"id": id, "name": "Sam"}, "content": RESULT} for id in "121"]
    telegram = [{"type": "message", "from": "Sam", "from_id": id, "text": RESULT} for id in "78"]
    slack = [{"user": id, "user_profile": {"real_name": "Sam"}, "text": RESULT} for id in "AB"]
    shares = found({"messages": discord}, {"messages": telegram}, slack)
    players = [share.removesuffix(" 1,005 4/6") for share in shares]
    assert players == ["Sam", "Sam (2)", "Sam", "Sam", "Sam (2)", "Sam", "Sam (2)"]


@pytest.mark.parametrize(
    "name", ["=1+1", "+44 20", "@SUM(1)", '"=1"', " -2", "a\tb\x1b[2J\u202e\n", "\ud800"], ids=ascii
)
def test_a_name_stays_text(tmp_path, name):
    export = json.dumps({"messages": [{"type": "message", "from": name, "text": RESULT}]})
    (tmp_path / "chat").write_text(export)
    [(player, result)], _ = shares_in(tmp_path / "chat")
    assert player.isprintable() and player[0] not in '=+-@" '
    assert pasted(line_of(player, result)) == ([f"{player} 1,005 4/6"], [])


def test_the_note_stays_short_and_names_the_latest():
    chat = whatsapp(*(f"P{number % 9}: > Wordle {number} 4/6" for number in range(700, 790)))
    assert read(chat)[1] == [
        "left out 90 results: 90 in a quotation or a reaction (P6 789 4/6 and 9 more; "
        "P5 788 4/6 and 9 more; P4 787 4/6 and 9 more; P3 786 4/6 and 9 more; 5 other players)"
    ]


# Aliases


@pytest.mark.parametrize(
    "name, old",
    [
        ("+1 555\u2011123\xa04567", "+1 555-123 4567"),
        ("+44 20", "'+44 20"),
        ("Mum ❤\ufe0f", "Mum ❤"),
    ],
)
def test_an_alias_is_matched_as_it_is_typed(name, old):
    assert read(whatsapp(f"{name}: {RESULT}"), aliases={old: "Joe"}) == (["Joe 1,005 4/6"], [])


def test_an_alias_joins_players_before_their_results_are_weighed():
    chat = whatsapp(f"Mum: from priya {RESULT}", "mum: Wordle 1,005 2/6")
    assert found(chat, aliases={"mum": "Mum"}) == ["Mum 1,005 2/6"]


def test_an_alias_that_fits_no_one_is_noted():
    _, [note] = read(whatsapp(f"Ann: {RESULT}"), aliases={"Anne": "Bo"})
    assert "no player is called 'Anne'" in note


def test_names_that_are_alike():
    games = Counter(["Bo Li", "Bo Li", "boli", "BO LI 🌷", "Bo Li (2)", "🌷", "🐝", "Zoe", "Zoë"])
    assert list(alike_names(games)) == [("boli", "Bo Li"), ("BO LI 🌷", "Bo Li")]


# Pasted text


@pytest.mark.parametrize(
    "text, players",
    [
        ("{0}\n\n⬛🟨⬛⬛🟩\n{0}: phew", ["", ""]),
        ("Ann\t2024-03-20\t{0}\n{0}\nBo\t2024-03-20\t{0}", ["Ann", "", "Bo"]),
        ("tom92: {0}\nann: {0}", ["tom92", "ann"]),
        ("Ann: hi\n{0}\nBo: hi\n{0}", ["Ann", "Bo"]),
        ("Mum:\n\t{0}\n\nAl:\n\t{0}", ["Mum", "Al"]),
        ("{0}\n20/03/2024, 08:12 - Ann: hi\n{0}", ["", "Ann"]),
        ("Note: a hard one\n20 March: {0}\nMood: bad\n2024-03-21: {0}", ["", ""]),
        ("2024-03-20 08:12 {0}: phew", [""]),
        ('[{{"user":"U1","text":"{0}"}}, {{"text": "hi\\n{0}"}}]', ["", ""]),
        ('{{\n "from": "",\n "text": "{0}",\n "more": [\n  "{0}"', ["", ""]),
        ('"{0}"\n2024-03-20,"{0}",good', ["", ""]),
        ('<div class="text">{0}<br>🟩</div><p title="{0}">', ["", ""]),
    ],
)
def test_the_players_of_a_pasted_text(text, players):
    assert pasted(text.format(RESULT)) == ([f"{player} 1,005 4/6" for player in players], [])


@pytest.mark.parametrize(
    "said", [f"Loved “{RESULT}”", f'Loved "{RESULT}"', f"Archive March 20, 2024\n{RESULT}"]
)
def test_a_lead_is_read_through_its_escapes(said):
    assert pasted(json.dumps({"text": said}))[0] == []


def test_a_name_keeps_its_joiners_and_loses_its_control_codes():
    assert player_name("Ann\x1b👩\u200d🚀") == "Ann 👩\u200d🚀"
