"""wordle-chat."""

import pytest
from chat_samples import (
    RESULT,
    whatsapp,
    zipped,
)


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
        "wordle-chat: left out 3 results: 2 of another game (Ann 42 2/6; Bo 31 X/6), "
        "1 of someone else (Bo 1,005 4/6)\n"
    )


@pytest.mark.parametrize(
    "export, status, complaint",
    [
        ("Ann: Latin Wordle 42 2/6\n", 1, "1 of another game"),
        (RESULT, 2, "not a chat export"),
        (None, 2, "no chat to read"),
    ],
)
def test_no_result_and_no_export_are_told_apart(sh, export, status, complaint):
    assert complaint in sh("wordle-chat", export, status).stderr


def test_the_suggested_aliases_can_be_pasted_into_a_shell(sh):
    names = ["O'Neil $(id)", "O'Neil $(id)", "o'neil $(id) ❤️", "You"]
    chat = whatsapp(*(f"{name}: Wordle {700 + day} 4/6" for day, name in enumerate(names)))
    alike, you = sh("wordle-chat", chat).stderr.splitlines()
    assert "--alias You=NAME" in you
    done = sh(f"wordle-chat {alike.partition(', add ')[2]} --alias 'You = Jo' | cut -f1", chat)
    assert (done.stdout, done.stderr) == ("O'Neil $(id)\n" * 3 + "Jo\n", "")


@pytest.mark.parametrize("options", ["--alias Ann", "--alias Ann=", "--alias A=B --alias A=C"])
def test_a_bad_alias(complaint, options):
    assert "--alias" in complaint(f"wordle-chat {options}", f"Ann: {RESULT}")


@pytest.mark.parametrize("heading", ["Bo - ", "<Bo> ", "[Bo Di] "])
def test_a_line_with_another_kind_of_heading_is_not_the_last_speakers(run, heading):
    done = run("chat", f"Ann: Wordle 1,005 4/6\n{heading}Wordle 1,006 3/6\n")
    assert "1,006" in done.stderr and "1,006" not in done.stdout
