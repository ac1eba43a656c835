"""What a command adds to a message of the library, which itself names no flag."""

REMEDIES = {
    "answers": "name a list with --answers",
    "boards": "see --boards",
    "games": "give it the output of wordle-sim --games",
    "hard": "leave out --hard",
    "lists": "see --answers and --guesses",
    "nyt number": "a puzzle's number needs --nyt",
    "past": "for a list of past answers, use --past",
    "strict": "leave out --strict",
    "transcript": "give rows to wordle-filter or wordle-solve with -t -",
}


def with_remedy(message: str, remedy: str) -> str:
    """The message, followed by the advice that its remedy stands for."""
    if not remedy:
        return message
    return f"{message}; {REMEDIES[remedy]}"
