"""How the assistant words the lists and the guesses."""

from wordletools.coach.assistant import Offer
from wordletools.coach.review import Left, Remainder
from wordletools.terms import Word
from wordletools.wording import counted


def about_words(left: Remainder, most: int, label: str = "") -> list[str]:
    """The words of a board, or only their number if there are more than `most`."""
    heading = f"{label}{counted(len(left.words), 'word')} left"
    if len(left.words) > most:
        if left.less_likely:
            heading += f", {len(left.less_likely)} of them less likely"
        return [f"{heading}; -l lists them."]
    lines = [f"{heading}: {' '.join(left.likely)}"]
    if left.less_likely:
        lines.append(f"Less likely: {' '.join(left.less_likely)}")
    return lines


def about_guesses(offer: Offer, left: Left, boards: int) -> list[str]:
    """What to play, and the runners-up."""
    best, *others = offer.words
    lines = [f"Play {_with_score(best, offer)}, which {_prospect(best, left, boards)}."]
    possible = {word for words in left.values() for word in words}
    if not others:
        return lines
    if len(others) == 1 and possible == set(offer.words):
        return [*lines, f"The only other one is {_with_score(others[0], offer)}."]
    names = [_with_score(word, offer) + ("*" if word in possible else "") for word in others]
    key = "" if possible.isdisjoint(others) else " (* may be the answer)"
    return [*lines, f"Runners-up: {', '.join(names)}{key}."]


def _prospect(guess: Word, left: Left, boards: int) -> str:
    settled = [board for board, words in left.items() if list(words) == [guess]]
    if settled and boards > 1:
        return f"is the answer of board {settled[0]}"
    if settled:
        return "is the answer"
    if any(guess in words for words in left.values()):
        return "may be the answer"
    return "only narrows the field"


def _with_score(word: Word, offer: Offer) -> str:
    if word in offer.scores:
        return f"{word} ({offer.scores[word]:.4f})"
    return word
