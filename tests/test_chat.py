"""wordle-chat, and the leaderboard."""

import json

import pytest

MESSAGES = [
    ("Ann", "Wordle 1,004 3/6\n\n⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩"),
    ("Bo Li", "Note: that was hard\nWordle 1.004 X/6"),
    ("Zoë", "lunch at 12:30?"),
    ("Zoë", "*Wordle 1\u202f005 2/6*"),
    ("Bo Li", "> Wordle 1,005 2/6\nshow-off"),
    ("Ann", "Wordle 1,005 🎉 4/6*"),
    ("Bo Li", "Wordle 2026-03-01 2/4"),
]
FOUND = (
    "Ann\t2024-03-19\tWordle 1,004 3/6\nBo Li\t2024-03-19\tWordle 1,004 X/6\nZoë\t2024-03-20\tWordle 1,005 2/6\n"
    "Ann\t2024-03-20\tWordle 1,005 4/6*\nBo Li\t2026-03-01\tWordle 2026-03-01 2/4\n"
)
STAMPS = [
    "19/03/2024, 08:12 - ",
    "3/19/24, 8:12\u202fAM - ",
    "\u200e[19.03.24, 08:12:33] ",
    "[19/3/24, 8:12:33 p. m.] ~\u202f",
    "19/03/2024 à 08:12 - ",
    "2024-03-19, 08 h 12 - ",
    "19.3.2024 klo 8.12 - ",
    "2024. 3. 19. 오후 8:12 - ",
    "[2024/3/19 下午8:12:33] ",
    "19.03.24 г., 8:12 ч. - ",
    "١٩\u200f/٣\u200f/٢٠٢٤، ٨:١٢ ص - ",
    "[08:12, 19/03/2024] ",
]


@pytest.mark.parametrize("stamp", STAMPS)
def test_whatsapp_in_any_locale(out, stamp):
    notices = f'{stamp}Ann added Zoë\n{stamp}Ann changed the subject to "Best: Wordle 700 1/6"\nWordle 701 1/6\n'
    assert (
        out("wordle-chat", notices + "".join(f"{stamp}{who}: {text}\r\n" for who, text in MESSAGES))
        == FOUND
    )


def test_telegram(out):
    messages = [
        {"type": "service", "actor": "Ann", "text": ""},
        {"type": "message", "from": "Ann", "forwarded_from": "Zoë", "text": "Wordle 700 1/6"},
        {
            "type": "message",
            "from": "Ann",
            "text": [{"type": "blockquote", "text": "Wordle 700 1/6"}],
        },
        *(
            {"type": "message", "from": who, "text": [text[:4], {"text": text[4:]}]}
            for who, text in MESSAGES
        ),
    ]
    for export in {"messages": messages}, {"chats": {"list": [{"messages": messages}]}}:
        assert out("wordle-chat", json.dumps(export, indent=1)) == FOUND


def test_slack_with_names_from_users_json_and_discord(out, save):
    escapes = str.maketrans({">": "&gt;", "🎉": ":tada:", "🟩": ":large_green_square:"})
    slack = [
        {"type": "message", "user": f"U{who[0]}", "text": text.translate(escapes)}
        for who, text in MESSAGES
    ]
    save("day.json", json.dumps(slack))
    save(
        "users.json",
        json.dumps([{"id": f"U{who[0]}", "profile": {"real_name": who}} for who, _ in MESSAGES]),
    )
    assert out("wordle-chat day.json users.json") == FOUND
    discord = [
        {"content": text, "author": {"name": "x", "nickname": who}} for who, text in MESSAGES
    ]
    assert out("wordle-chat", json.dumps({"messages": discord})) == FOUND


@pytest.mark.parametrize(
    "name", ["=1+1", "+44 20", "@SUM(1)", '"=1"', " -2", "a\tb\x1b[2J\u202e\n", "\ud800"], ids=ascii
)
def test_a_name_stays_text(out, name):
    export = json.dumps({"messages": [{"type": "message", "from": name, "text": "Wordle 700 3/6"}]})
    player, *rest = out("wordle-chat | wordle-stats --players", export).rstrip("\n").split("\t")
    assert (
        player.isprintable() and player[0] not in '=+-@" ' and rest == ["1", "1", "3.00", "1", "1"]
    )


@pytest.mark.parametrize(
    "export, status",
    [
        ("1/3/26, 08:12 - Ann: lunch?\n", 1),
        ("Wordle 700 3/6\n", 2),
        ('{"a": 1}', 2),
        ("[{", 2),
        ("[{}]", 2),
    ],
)
def test_no_result_and_no_export_are_told_apart(sh, export, status):
    assert sh("wordle-chat", export, status).stderr


def test_the_leaderboard_counts_a_loss_as_seven(out):
    board = out("wordle-stats --players", FOUND + FOUND)
    assert board == "Zoë\t1\t1\t2.00\t1\t1\nAnn\t2\t2\t3.50\t2\t2\nBo Li\t2\t1\t4.50\t1\t1\n"


def test_our_own_share_line_is_the_game_in_the_record(sh, out):
    sh("wordle --date 2026-03-01 --turns 4", "crane\nwaste\n")
    assert json.loads(out("{ wordle-log; tail -1; } | wordle-stats --json", FOUND))["played"] == 1


def test_namesakes_with_their_own_ids_are_two_players(out, save):
    discord = [{"author": {"id": id, "name": "Sam"}, "content": "Wordle 1,005 4/6"} for id in "121"]
    telegram = [
        {"type": "message", "from": "Sam", "from_id": id, "text": "Wordle 1,006 2/6"} for id in "78"
    ]
    slack = [
        {"user": id, "user_profile": {"real_name": "Sam"}, "text": "Wordle 1,007 3/6"}
        for id in "AB"
    ]
    for name, export in {
        "d": {"messages": discord},
        "t": {"messages": telegram},
        "s": slack,
    }.items():
        save(name, json.dumps(export))
    assert out("wordle-chat d t s | cut -f1").splitlines() == [
        "Sam",
        "Sam (2)",
        "Sam",
        *["Sam", "Sam (2)"] * 2,
    ]


def test_a_copied_message_is_its_own_senders(out):
    chat = "20/03/2024, 08:12 - Ned: look\n[20/03, 08:00] Anna: Wordle 1,005 3/6\n"
    assert out("wordle-chat | cut -f1", chat) == "Anna\n"


def test_another_service_is_not_taken_for_whatsapp(complaint):
    assert "not a chat export" in complaint(
        "wordle-chat", "2024. 3. 20. 오전 8:12, Ned : Wordle 1,005 3/6\n"
    )
