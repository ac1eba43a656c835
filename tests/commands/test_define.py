"""wordle-define."""

import subprocess

from wordletools.coach.meanings import meaning

RAMEN = f"ramen\t{meaning('ramen')}\n"
CRANE = f"crane\t{meaning('crane')}\n"


def test_each_argument_gets_its_word_a_tab_and_its_meaning(out):
    assert out("wordle-define RAMEN crane", "abbey\n") == RAMEN + CRANE


def test_stdin_is_read_as_people_save_it(out):
    assert (
        out("wordle-define", "\ufeff# dinner\r\n\r\nRamen, crane\r\nramen") == RAMEN + CRANE + RAMEN
    )


def test_an_unknown_word_gets_a_note_and_the_rest_are_answered(sh):
    done = sh("wordle-define ramen zzzzz cr4ne crane", status=1)
    assert done.stdout == RAMEN + CRANE
    assert done.stderr.splitlines() == [
        "wordle-define: no meaning is known for 'zzzzz'",
        "wordle-define: no meaning is known for 'cr4ne'",
    ]


def test_no_words_are_no_fault(out):
    assert out("wordle-define", "") == ""


def test_a_line_is_answered_before_the_next_one_comes(environment):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(["wordle-define"], env=environment, text=True, **pipes) as process:
        for word, line in ("ramen", RAMEN), ("crane", CRANE):
            print(word, file=process.stdin, flush=True)
            assert process.stdout.readline() == line
    assert process.returncode == 0
