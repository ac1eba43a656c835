"""WhatsApp's text, in any locale."""

import pytest
from chat_samples import (
    FOUND,
    MESSAGES,
    RESULT,
    found,
    read,
    whatsapp,
)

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
    "[3/19/R6, 14:56:01] ",
    "[令和6/03/19 14:56:01] ",
    "[民國113/3/19 下午2:56:01] ",
    "[19/03/2567 BE, 14:56:01] ",
    "2024/03/19, 8:12:33 p.m. ",
    "3/19/24, 8:12\u202fPM ",
]


@pytest.mark.parametrize("stamp", STAMPS)
def test_whatsapp_in_any_locale(stamp):
    notices = ["Ann added Zoë", 'Ann changed the subject to "Best: Wordle 700 1/6"\nWordle 701 1/6']
    lines = notices + [f"{who}: {text}" for who, text in MESSAGES]
    shares, [note] = read("".join(f"{stamp}{line}\r\n" for line in lines))
    assert shares == FOUND
    assert note.startswith("left out 3 results") and "1 with no sender (701 1/6)" in note


@pytest.mark.parametrize("name", ["Al 6'2\"", 'Al "the boss', 'Al "Ace" Li', "Al - work"])
def test_signs_in_a_senders_name(name):
    assert found(whatsapp(f"{name}: {RESULT}")) == [f"{name} 1,005 4/6"]


def test_a_date_inside_a_message_starts_no_other():
    chat = whatsapp(f"Ann: remember\n21/03/2024 18:00 Dinner: at mine\n{RESULT}")
    assert found(chat) == ["Ann 1,005 4/6"]


def test_a_copied_message_is_its_own_senders():
    assert found(whatsapp(f"Ned: look\n[20/03, 08:00] Anna: {RESULT}")) == ["Anna 1,005 4/6"]
