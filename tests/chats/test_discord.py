"""DiscordChatExporter's JSON, and the recaps of Discord's Wordle app."""

import pytest
from chat_samples import (
    FOUND,
    MESSAGES,
    RESULT,
    found,
    read,
)

from wordletools.errors import BadInput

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


def test_discord():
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
def test_the_names_in_a_recap(mentions, players):
    mentioned = [ANN, BO, {"id": "14", "name": "Al @work"}, {"id": "15", "name": "Ann"}]
    export = {"messages": [recap(f"👑 3/6: {mentions}\nX/6: @Di", mentioned)]}
    assert found(export) == [f"{player} 1,005 3/6" for player in players] + ["Di 1,005 X/6"]


@pytest.mark.parametrize("time", ["00:10:11.1+13:00", "23:59:59.1234567-08:00", "07:00:00Z"])
def test_a_recap_is_of_the_day_before_its_own_date(time):
    export = {"messages": [recap("3/6: @Ann", timestamp=f"2024-03-21T{time}")]}
    assert found(export) == ["Ann 1,005 3/6"]


@pytest.mark.parametrize("timestamp", [None, "soon", "2021-06-19T07:00:00Z"])
def test_a_recap_needs_its_date(timestamp):
    with pytest.raises(BadInput, match="timestamp"):
        read({"messages": [recap("3/6: @Ann", timestamp=timestamp)]})


def test_only_the_wordle_app_gives_recaps():
    echo = recap("3/6: @Ann", author={"name": "Tally", "isBot": True})
    assert found({"messages": [echo, recap("3/6: @Ann", author=BO)]}) == []


def test_a_person_counts_once_however_it_was_reported():
    shared = [
        {"author": ANN | {"nickname": "Annie"}, "content": "Wordle 1,005 3/6*"},
        {"author": BO, "content": "phew Wordle 1,005 3/6*"},
        {"author": {"name": "Cy"}, "content": "from priya Wordle 1,005 5/6"},
    ]
    recaps = [recap("3/6: <@11> @Bo Li @Cy")] * 2
    shares, notes = read({"messages": shared}, {"messages": recaps})
    assert shares == ["Ann 1,005 3/6*", "Bo Li 1,005 3/6*", "Cy 1,005 3/6"]
    assert notes == ["left out 1 result: 1 at odds with the player's own (Cy 1,005 5/6)"]


def posted(when, streak, lines="4/6: @Ann", **more):
    """A recap on a day of March 2024. That of the 21st is, by its date, of puzzle 1,005."""
    content = f"**Your group is on a {streak} day streak!** Here are yesterday's results:\n{lines}"
    if streak == 0:
        content = "Nobody got yesterday's Wordle... but today is a new day @Ann 🌞"
    return recap("", timestamp=f"2024-03-{when}:00:00-04:00", content=content, **more)


def puzzles(*messages):
    return [int(share.split()[1].replace(",", "")) for share in found({"messages": list(messages)})]


@pytest.mark.parametrize(
    "posts, numbers",
    [
        ({"21T08": 10, "21T19": 11, "23T03": 12}, [1005, 1006, 1007]),
        ({"20T20": 10, "22T08": 11, "23T08": 12}, [1005, 1006, 1007]),
        ({"22T01": 10, "22T08": 11, "23T08": 12}, [1005, 1006, 1007]),
        ({"21T08": 10, "21T19": 11}, [1005, 1006]),
        ({"21T08": 10, "22T08": 11, "25T19": 15}, [1005, 1006, 1010]),
        (
            {"21T08": 10, "22T08": 11, "23T19": 1, "25T08": 2, "26T08": 3},
            [1005, 1006, 1008, 1009, 1010],
        ),
        ({"21T08": 1, "23T08": 1, "29T08": 3}, [1005, 1007, 1013]),
        ({"21T08": 10, "21T19": 0, "23T08": 1}, [1005, 1006, 1007]),
        ({"21T08": 0, "22T08": 0, "25T08": 1}, [1005, 1006, 1009]),
        ({"21T08": 10, "21T09": 10, "22T08": 11}, [1005, 1006]),
    ],
)
def test_recaps_are_numbered_by_their_streak(posts, numbers):
    messages = [posted(when, streak) for when, streak in posts.items()]
    assert puzzles(*messages) == numbers
    assert sorted(puzzles(*reversed(messages))) == numbers


def test_each_channel_has_its_own_streak():
    home = [posted("21T08", 10), posted("21T19", 11), posted("23T08", 12)]
    work = [posted("21T12", 11, "2/6: @Bo Li")]
    exports = [
        {"channel": {"id": id}, "messages": posts} for id, posts in enumerate([home, work], 1)
    ]
    assert found(*exports) == ["Ann 1,005 4/6", "Ann 1,006 4/6", "Ann 1,007 4/6", "Bo Li 1,005 2/6"]


def test_a_pasted_result_anchors_its_run():
    early = [posted("20T20", 10, "3/6: @Ann"), posted("21T20", 11, "5/6: @Ann")]
    pasted = {"author": ANN, "content": "Wordle 1,005 3/6*"}
    assert found({"messages": [pasted, *early]}) == ["Ann 1,005 3/6*", "Ann 1,006 5/6"]


def test_a_score_that_agrees_by_chance_does_not_move_a_long_run():
    recaps = [posted(f"{day}T08", day) for day in range(21, 31)]
    day_before = {"author": ANN, "content": "Wordle 1,004 4/6"}
    assert puzzles(day_before, *recaps) == list(range(1004, 1015))


def test_a_pasted_result_that_contradicts_the_dates_moves_a_long_run():
    recaps = [posted(f"{day}T20", day, f"{day % 5 + 2}/6: @Ann") for day in range(20, 31)]
    pasted = {"author": ANN, "content": "Wordle 1,005 2/6"}
    assert puzzles(pasted, *recaps) == list(range(1005, 1016))


def test_a_pasted_result_that_fits_nowhere_moves_nothing():
    pasted = {"author": ANN, "content": "Wordle 1,005 2/6"}
    shares, [note] = read({"messages": [pasted, posted("21T08", 10), posted("22T08", 11)]})
    assert shares == ["Ann 1,005 2/6", "Ann 1,006 4/6"]
    assert "at odds with the player's own (Ann 1,005 4/6)" in note


@pytest.mark.parametrize(
    "content",
    [
        "Nobody got yesterday's Wordle... @Ann @Bo Li",
        "Nobody got yesterday's Wordle... @Ann @Bo Li but today is a new day 🌞",
        "Nobody got yesterday\u2019s Wordle... but today is a new day @Ann @Bo Li 🌞",
        "**No one got yesterday's Wordle...** but today is a new day 🌞\n<@11> <@12>",
    ],
)
def test_a_day_that_nobody_won(content):
    shares, [note] = read({"messages": [recap("", content=content)]})
    assert shares == ["Ann 1,005 X/6", "Bo Li 1,005 X/6"]
    assert "Bo Li 1,005 X/6" in note and "unfinished" in note


def playing(name, user):
    return {"author": APP, "content": f"{name} was playing", "interaction": {"user": user}}


def test_an_old_nickname_is_known_by_its_account():
    before = [playing("Ann B", ANN), posted("21T08", 10, "3/6: @Ann B", mentions=[])]
    after = [posted("22T08", 11)]
    wanted = ["Ann 1,005 3/6", "Ann 1,006 4/6"]
    assert found({"messages": before + after}) == wanted
    assert found({"messages": before[:1]}, {"messages": before[1:] + after}) == wanted


def test_a_nickname_that_passes_to_someone_else():
    messages = [
        playing("Champ", ANN),
        posted("21T08", 10, "3/6: @Champ", mentions=[]),
        playing("Champ", BO),
        posted("22T08", 11, "2/6: @Champ", mentions=[]),
    ]
    assert found({"messages": messages}) == ["Ann 1,005 3/6", "Bo Li 1,006 2/6"]


def test_a_namesake_is_not_someone_whom_the_recap_names_by_id():
    other = {"id": "15", "name": "ann2", "nickname": "Ann"}
    export = {"messages": [recap("3/6: <@11>\n4/6: @Ann", [ANN, other])]}
    assert found(export) == ["Ann 1,005 3/6", "Ann (2) 1,005 4/6"]


def test_a_forward():
    forward = {"author": BO, "content": "", "forwardedMessage": {"content": RESULT}}
    assert read({"messages": [forward]}) == (
        [],
        ["left out 1 result: 1 in a forward (Bo Li 1,005 4/6)"],
    )
