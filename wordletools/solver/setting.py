"""From the names of lists and rules to a solver's setting: the lists in play, their odds and the known openers."""

from wordletools.formats.text import label
from wordletools.game import lists
from wordletools.solver.player import Setting
from wordletools.solver.strategies import SEARCH, Strategy
from wordletools.terms import USUAL_LENGTH, USUAL_TURNS, Word

CLASSIC_ODDS = 4  # against 1 for any other word of `likely`
FRESH_ODDS = 20  # against 1 for a word that was an answer before

# The best first guesses of `search`, which take minutes to find: by the answers (None for the default
# odds), the length and hard mode. wordle-method(7) has the commands that derive them.
OPENERS = {
    (None, 5, False): "tarse salet reast slate carle trace crane carne",
    (None, 5, True): "least palet slart setal toile roast tinea alose",
    ("classic", 5, False): "tarse salet reast slate trace crate crane carle",
    ("classic", 5, True): "salet least reast crate trape slane prate crane",
}


def load_setting(
    strategy: Strategy = SEARCH,
    answers: str | None = None,
    guesses: str | None = None,
    odds: str | None = None,
    past: str | None = None,
    length: int | None = None,
    hard: bool = False,
    turns: int = USUAL_TURNS,
    boards: int = 1,
) -> Setting:
    """A list that is None is left to its default. `odds` names answers that come with their numbers."""
    chances: dict[Word, float] = {}
    if odds is not None:
        from wordletools.formats.odds import read_odds

        answers, chances = odds, read_odds(odds, length)
    name = "classic" if answers is None else answers
    hidden = list(chances) or lists.answers(answers, length)
    length = len(hidden[0])
    legal = lists.legal_guesses(hidden, guesses, answers)
    if strategy.compares:
        lists.comparable(hidden, name)
        lists.comparable(legal, guesses or name)
    sources = [(label(name), hidden), ("the legal guesses", legal)]
    likely = lists.load("likely", length) if answers is None or strategy is SEARCH else []
    if answers is None:
        sources[1:] = [
            ("likely", likely),
            ("all", legal if guesses is None else lists.load("all", length)),
        ]
    first = 1 if answers is None and strategy is SEARCH else 0
    if first:
        chances = dict.fromkeys(hidden, CLASSIC_ODDS)
    if past is not None:
        used = set(lists.require(past, length))
        chances = {
            word: chances.get(word, 1) * (1 if word in used else FRESH_ODDS)
            for word in sources[first][1]
        }
        chances |= {
            word: FRESH_ODDS for word in sources[-1][1] if word not in chances and word not in used
        }
    setting = Setting(
        sources, legal, strategy, hard, turns, boards, odds=chances, first_source=first
    )
    if strategy is not SEARCH:
        return setting
    is_usual = guesses in (None, "all") and turns >= USUAL_TURNS and odds is None
    forms = lists.shipped("inflections").split() if length == USUAL_LENGTH else []
    return setting._replace(
        openers=OPENERS.get((answers, length, hard), "").split() if is_usual else (),
        obscurity=dict.fromkeys([*hidden, *likely] if name == "classic" else likely, 0)
        | dict.fromkeys(forms, 1),
        avoided=lists.shipped("offensive").split(),
    )
