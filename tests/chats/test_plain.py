"""Text that was copied from any app."""

import pytest
from chat_samples import (
    RESULT,
    found,
    read,
)


@pytest.mark.parametrize("title", ["", "Our week\n\n"])
def test_plain_lines(title):
    shares, notes = read(
        f"{title}Mum: {RESULT}\n⬛🟨⬛⬛🟩\n\n"
        "Uncle Al : see https://example.org\nWordle 1,005 X/6: ouch\n"
        f"> Mum: {RESULT}\n"
        f"Zoë:{RESULT}\n"
        "21/03/2024 18:00 - dinner\n"
        f"[08:12] Bo: {RESULT}\n"
    )
    assert shares == ["Mum 1,005 4/6", "Uncle Al 1,005 X/6", "Zoë 1,005 4/6"]
    assert notes == [
        "left out 2 results: 1 in a quotation or a reaction (Uncle Al 1,005 4/6), "
        "1 with no sender (1,005 4/6)"
    ]


@pytest.mark.parametrize(
    "talk",
    [
        "Quiz 12\nFinal score: 700",
        "Quiz 12\nRound two: 700",
        "Did the mini in 0:45",
        "Quiz\nat 0:45",
        "Dinner: at mine",
        "Look:",
    ],
)
def test_apples_messages(talk):
    copied = (
        f"Mum:\n\t{talk}\n\t{RESULT}\n\nAl:\n\tWordle 1,005 3/6\n\n+44 7700 900123:\n\t{RESULT}"
    )
    assert found(copied) == ["Mum 1,005 4/6", "Al 1,005 3/6", "'+44 7700 900123 1,005 4/6"]


def test_each_tab_starts_a_message():
    copied = f"Al:\n\t[Forwarded] a joke\n\tLoved “Wordle 1,005 2/6\n\n🟩🟩🟩🟩🟩”\n\t{RESULT}\n"
    assert found(copied) == ["Al 1,005 4/6"]


@pytest.mark.parametrize(
    "heading", ["Final score", "Skill", "20 March", "March 20", "20/03", "Day 3", "Monday", "Note"]
)
def test_a_heading_that_names_no_one(heading):
    assert found(f"Mum: hello\n{heading}: good\n{RESULT}") == ["Mum 1,005 4/6"]


@pytest.mark.parametrize(
    "name",
    [
        "tom92",
        "Player 2",
        "May",
        "07700 900123",
        "555-123-4567",
        "Mum's phone",
        "Marcus 2",
        "Julia 2",
    ],
)
def test_a_heading_that_is_a_name(name):
    assert found(f"Mum: hello\n{name}: good\n{RESULT}") == [f"{name} 1,005 4/6"]


@pytest.mark.parametrize("name", ["Jo Luck", "Jan 2", "50 Cent"])
def test_in_apples_layout_any_heading_above_a_tab_is_a_name(name):
    assert found(f"Cy:\n\thello\n\n{name}:\n\t{RESULT}") == [f"{name} 1,005 4/6"]


@pytest.mark.parametrize("remark", ["Tough one today:\n", "Mistakes: 2\n"])
def test_a_remark_with_a_colon_is_no_player(remark):
    assert found(f"Bo: sorry\n{remark}{RESULT}") == ["Bo 1,005 4/6"]


@pytest.mark.parametrize("said", [" {}", " phew {}", "{}", "phew {}", " hi\n{}", "\n{}"])
@pytest.mark.parametrize(
    "name", ["Jo Luck", "Player One", "50 Cent", "Tuesday Weld", "Wordle Fan", "<3 Jo"]
)
def test_a_result_after_a_name_is_that_names(name, said):
    chat = f"Ann: {RESULT}\n{name}:{said.format('Wordle 1,006 2/6')}"
    assert read(chat) == (["Ann 1,005 4/6", f"{name} 1,006 2/6"], [])


@pytest.mark.parametrize("remark", ["", "phew "])
@pytest.mark.parametrize(
    "heading",
    ["Wednesday", "Jan 2", "Final Score", "Forgot yesterday", "Mum said", "Al's", "007", "x" * 70],
)
def test_a_result_after_any_other_heading_is_noted_and_is_not_the_last_speakers(heading, remark):
    doubtful = f"{heading}: {remark}Wordle 1,006 2/6"
    for chat in f"Ann: {RESULT}\n{doubtful}", f"{doubtful}\nAnn: {RESULT}":
        shares, [note] = read(chat)
        assert shares == ["Ann 1,005 4/6"] and "1,006 2/6" in note
