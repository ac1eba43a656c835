"""The figures of a strategy, as wordle-sim and wordle-judge give them."""

from wordletools.solver.study.tree import Chances, Tree

HEADINGS = ("opener", "games", "total", "mean", "worst", "losses")


def summary(opener: str, tree: Tree) -> list[str]:
    """The cells under HEADINGS. Expectations get two decimals."""
    decimals = 2 if isinstance(tree, Chances) else 0
    return [
        opener,
        str(len(tree.games)),
        f"{tree.total:.{decimals}f}",
        f"{tree.mean:.4f}",
        str(tree.worst),
        f"{tree.losses:.{decimals}f}",
    ]
