"""What the game says: its welcome, its hints and its ending."""

import json

from wordletools.cli.driver.session import Session
from wordletools.errors import BadInput
from wordletools.wording import counted


def title(game: Session) -> str:
    """Only the usual daily puzzle is plain `Wordle DATE`, which wordle-chat reads."""
    args = game.args
    kind = [
        f"{args.length} letters" if args.length != 5 else "",
        "custom" if game.words != "classic" else "",
    ]
    kind += [f"{game.boards} boards" if game.boards else "", "adversary" if args.adversary else ""]
    return " ".join(filter(None, ["Wordle", *kind, game.date]))


def welcome(game: Session) -> str:
    name = title(game) + (", hard mode" if game.args.hard else "")
    lines = [f"Type a {game.args.length}-letter word.", "? gives a hint. Ctrl-D leaves."]
    return "\n".join(
        [*lines, "--daily plays today's word."] if name == "Wordle" else [f"{name}.", *lines]
    )


def resumed(game: Session) -> str:
    if game.is_over:
        return f"You have finished the puzzle of {game.date} already."
    rules = counted(game.args.turns, "turn") + (", hard mode" if game.args.hard else "")
    return f"Resuming the puzzle of {game.date} ({rules})."


def hint(game: Session, asked: int) -> str:
    """How many words are left, then a letter worth trying, then the solver's guess."""
    wider = str(game.lists["guesses"] or "all")  # a --secret need not be among the answers
    left = [game.left(board, game.words) or game.left(board, wider) for board in game.unsolved]
    if asked == 1 or not all(left):
        counts = [*(f"{len(words)}," for words in left[:-1]), counted(len(left[-1]), "word")]
        return f"Hint: {' '.join(counts)} left.\n? again for a letter."
    if asked == 2:
        letters = [
            line[0]
            for line in game.sh("rank", stdin="\n".join(map("\n".join, left)), letters=True).split(
                "\n"
            )
        ]
        if fresh := [
            letter for letter in letters if letter not in "".join(game.transcript.split()[::2])
        ]:
            return f"Hint: try the letter {fresh[0].upper()}.\n? again for a guess."
        return f"Hint: you have seen every letter; try {letters[0].upper()} again.\n? again for a guess."
    # With its own list of guesses, a game may refuse a word that the default odds would offer.
    lists = game.lists | ({"answers": game.words} if game.lists["guesses"] else {})
    rules = {"hard": game.args.hard, "turns": game.args.turns, "boards": game.boards}
    guess = game.sh("solve", *game.transcript.split(), **lists, **rules)
    return f"Hint: try {''.join(c.upper() if len(c.upper()) == 1 else c for c in guess)}."


def answer(game: Session) -> str:
    """The hidden words; for the adversary, one that it could have meant."""
    words = game.left(1, game.words)[:1] if game.args.adversary else game.hidden
    return f"The word{'s were' if game.boards else ' was'} {', '.join(words)}."


def streak(game: Session) -> str:
    try:
        sums = json.loads(game.sh("stats", json=True, boards=game.boards))
    except BadInput:
        return ""  # the player was told when the game could not be saved
    return f"Streak {sums['streak']}, best {sums['best_streak']}."
