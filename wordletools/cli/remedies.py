"""What a command adds to a message of the library, which itself names no flag."""

REMEDIES = {
    "answers": "name a list with --answers",
    "boards": "see --boards",
    "chat": "for a group's export, use: wordle-chat FILE | wordle-stats --players",
    "games": "give it the output of wordle-sim --games",
    "hard": "leave out --hard",
    "lists": "see --answers and --guesses",
    "nyt number": "a puzzle's number needs --nyt",
    "one player": "choose one, as in: wordle-chat FILE | awk -F'\\t' '$1 == \"NAME\"'",
    "or answers": "or name the game's own list with --answers",
    "past": "for a list of past answers, use --past",
    "replace": "to correct the record, repeat wordle-log --add for that day with --replace",
    "search": "--by search plays on regardless",
    "strict": "leave out --strict",
    "transcript": "give rows to wordle-filter or wordle-solve with -t -",
    "unfinished": "only one with --date or --nyt can be",
}


def with_remedy(message: str, remedy: str) -> str:
    """The message, followed by the advice that its remedy stands for."""
    if not remedy:
        return message
    return f"{message}; {REMEDIES[remedy]}"
