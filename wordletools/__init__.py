"""Wordle as a library: score a guess, follow a game, and find or prove the best play.

    >>> import wordletools as wt
    >>> game = wt.Game().after("crane", wt.score("crane", "robot"))
    >>> wt.Solver().best(game)
    'shout'

The nouns, each with its home:

    word        2 to 15 letters, one to a tile                            formats/word.py
    pattern     the colours that a guess gets, such as wmwcw              game/scoring.py
    row         a guess and its pattern                                   game/rows.py
    clue        what a row says of the answer                             game/clues.py
    mode        normal, hard or strict: which clues bind a guess          game/modes.py
    past        the answers that the real puzzle has used                 game/past.py
    list        words: bundled, in a file or from Python                  game/lists.py
    language    whose bundled lists, keyboard and accents                 game/languages.py
    Rules       a puzzle's one list with its odds, its mode and turns     game/rules.py
    Game        Rules and the rows so far, which leave the *candidates*   game/game.py
    transcript  a game as text, which is what the commands pass along     game/transcript.py
    Solver      a strategy, which ranks guesses as Choices                solver/solver.py
    Tree        a strategy, as the games that it plays                    solver/tree.py
    hint        help that gives no word away                              coach/hints.py
    review      a game judged, as a Turn for each row                     coach/review.py
    record      the games that were played, each an entry                 record/
    result      a game as people paste it: Wordle 1,005 4/6               formats/results.py

The names in `__all__` are public, and every submodule is private. The manual is wordletools(3).
"""

__version__ = "3.0.0"

__all__ = [
    "BadInput",
    "Choice",
    "Game",
    "NoAnswer",
    "Rules",
    "Solver",
    "Tree",
    "Turn",
    "groups",
    "meaning",
    "past",
    "pick",
    "rank",
    "score",
    "words",
]

# Every command starts by importing this file, so a name's module is loaded only on first use.
_MODULE_OF = {
    "BadInput": "errors",
    "Choice": "terms",
    "Game": "game.game",
    "NoAnswer": "errors",
    "Rules": "game.rules",
    "Solver": "solver.solver",
    "Tree": "solver.tree",
    "Turn": "coach.review",
    "groups": "game.scoring",
    "meaning": "coach.meanings",
    "past": "game.past",
    "pick": "game.pick",
    "rank": "solver.ranking",
    "score": "game.scoring",
    "words": "game.lists",
}

TYPE_CHECKING = False  # importing typing would slow every start
if TYPE_CHECKING:
    from wordletools.coach.meanings import meaning
    from wordletools.coach.review import Turn
    from wordletools.errors import BadInput, NoAnswer
    from wordletools.game.game import Game
    from wordletools.game.lists import words
    from wordletools.game.past import past
    from wordletools.game.pick import pick
    from wordletools.game.rules import Rules
    from wordletools.game.scoring import groups, score
    from wordletools.solver.ranking import rank
    from wordletools.solver.solver import Solver
    from wordletools.solver.tree import Tree
    from wordletools.terms import Choice
else:
    del TYPE_CHECKING

    def __getattr__(name: str) -> object:
        if name not in _MODULE_OF:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from importlib import import_module

        module = import_module(f"{__name__}.{_MODULE_OF[name]}")
        globals()[name] = getattr(module, name)
        return globals()[name]

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
