"""What `?` says: more each time it is asked in a turn."""

from wordletools.driver.session import Session
from wordletools.errors import counted


def hint(game: Session, asked: int) -> str:
    """How many words are left, then a letter worth trying, then a good guess."""
    sh, length = game.sh, ["--length", str(game.length)]
    left = sh("filter", "--words", game.answers, *length, *game.fields)
    if left.status:  # a --secret need not be among the answers
        left = sh("filter", "--words", game.guesses or "all", *length, *game.fields)
    if asked == 1 or left.status:
        return f"Hint: {counted(len(left.lines), 'word')} left. ? again for a letter."
    if asked == 2:
        letters = [line.split()[0] for line in sh("rank", "--letters", stdin=left.text).lines]
        played = "".join(game.fields[::2])
        if fresh := [letter for letter in letters if letter not in played]:
            return f"Hint: try the letter {fresh[0]}. ? again for a guess."
        return f"Hint: you have seen every letter; try {letters[0]} again. ? again for a guess."
    return f"Hint: try {sh('rank', '-n', '1', stdin=left.text).lines[0]}."
