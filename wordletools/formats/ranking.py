"""Ranked words, as wordle-rank and wordle-solve print them."""

from collections.abc import Iterable

from wordletools.rules import Word


def format_ranking(ranking: Iterable[tuple[Word, float]], scores: bool) -> list[str]:
    """A line per word, with a tab and its score if asked."""
    return [f"{word}\t{score + 0.0:.4f}" if scores else word for word, score in ranking]  # + 0.0 turns -0 into 0
