"""How a player is getting on: a line for each game, and what the lines add up to."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean
from textwrap import shorten
from typing import NamedTuple

from wordletools.coach.review import Explanation
from wordletools.draw import charts
from wordletools.draw.story import WIDEST
from wordletools.draw.style import Style
from wordletools.draw.widths import widest
from wordletools.game.transcript import Transcript
from wordletools.terms import NO_WIN, USUAL_TURNS, Word
from wordletools.wording import counted, paragraph

HEADINGS = ("date", "answer", "turns", "solver", "people", "skill", "luck", "guesses")
DISPENSABLE = ("people", "luck", "solver")  # in a narrow terminal, the first goes first
GAP = "  "
LEAST_ROOM = 12  # columns, for the guesses
MOST_OPENERS = 8


class Scorecard(NamedTuple):
    """One finished game. A loss takes one turn more than the game has, and None is not known."""

    day: str | None
    answer: Word | None
    guesses: Sequence[Word]
    turns: int
    allowed: int = USUAL_TURNS
    boards: int = 1
    solver: int | None = None
    people: float | None = None
    skill: int | None = None
    luck: int | None = None


def scorecard(game: Transcript, found: Explanation | None) -> Scorecard:
    """What a transcript says of a game, with the findings of its review if it could have one."""
    said = game.settings
    lost = game.turns + 1
    turns = len(game.rows) if game.is_won_in_time else lost
    if said.score and said.score != NO_WIN:  # only the result was pasted
        turns = int(said.score)
    guesses = [guess for guess, _ in game.rows]
    told = Scorecard(said.date, said.secret, guesses, turns, game.turns, game.boards)
    if found is None:
        return told
    solver = None
    if found.answer:
        solver = len(found.solvers_game) if found.answer in found.solvers_game else lost
    return told._replace(solver=solver, people=found.people, skill=found.skill, luck=found.luck)


def cells(game: Scorecard) -> list[str]:
    """The cells under HEADINGS.

    >>> cells(Scorecard("2024-03-22", None, [], 7))
    ['2024-03-22', '', 'X', '', '', '', '', '']
    """
    turns = NO_WIN if game.turns > game.allowed else game.turns
    if len(game.guesses) > game.allowed:  # a bot plays on until it wins
        turns = len(game.guesses)
    solver = NO_WIN if game.solver == game.allowed + 1 else game.solver
    people = game.people and f"{game.people:.1f}"
    values = game.day, game.answer, turns, solver, people, game.skill, game.luck
    return ["" if value is None else str(value) for value in (*values, " ".join(game.guesses))]


def report(games: Sequence[Scorecard], style: Style) -> list[str]:
    """For a terminal: the table, a chart of skill, the openers, and the means."""
    alike = [game for game in games if game.boards == 1]  # more boards take more turns
    sentences = [*_means(alike), *_against_others(alike)]
    summary = paragraph(" ".join(sentences), min(WIDEST, style.width - 1))
    lines = _table(games, style.width - 1)
    for part in summary, _chart(alike, style), _openers(alike):
        if part:
            lines += ["", *part]
    return lines


def _table(games: Sequence[Scorecard], width: int) -> list[str]:
    """With as many of the columns as fit, and then as many of each game's guesses."""
    columns = dict(zip(HEADINGS, zip(*map(cells, games), strict=True), strict=True))
    guesses = ["guesses", *columns.pop("guesses")]
    lines = _laid_out(columns)
    for heading in DISPENSABLE:
        if widest(lines) > width:
            del columns[heading]
            lines = _laid_out(columns)
    room = width - widest(lines) - len(GAP)
    if room >= LEAST_ROOM:
        shortened = [shorten(text, room, placeholder=" ...") for text in guesses]
        lines = [line + GAP + text for line, text in zip(lines, shortened, strict=True)]
    return [line.rstrip() for line in lines]


def _laid_out(columns: dict[str, tuple[str, ...]]) -> list[str]:
    rows = [list(columns), *zip(*columns.values(), strict=True)]
    return charts.table(rows, left=(0, 1))


def _means(games: Sequence[Scorecard]) -> list[str]:
    if not games:
        return []
    turns = fmean(game.turns for game in games)
    took = f"In {counted(len(games), 'game')} you took {turns:.2f} guesses on average"
    losses = {game.allowed + 1 for game in games if game.allowed + 1 in (game.turns, game.solver)}
    if losses:
        took += f", counting a loss as {' or '.join(map(str, sorted(losses)))}"
    skills = [game.skill for game in games if game.skill is not None]
    lucks = [game.luck for game in games if game.luck is not None]
    if not skills:
        return [f"{took}."]
    return [f"{took}.", f"Your skill was {fmean(skills):.0f} and your luck {fmean(lucks):.0f}."]


def _against_others(games: Sequence[Scorecard]) -> list[str]:
    sentences = []
    solvers = [(game.turns, game.solver) for game in games if game.solver]
    if solvers:
        beaten = sum(ours < theirs for ours, theirs in solvers)
        drawn = sum(ours == theirs for ours, theirs in solvers)
        took = _their_mean(solvers, 2, len(games))
        sentences.append(f"The solver took {took}: you beat it in {beaten}, and drew in {drawn}.")
    people = [(game.turns, game.people) for game in games if game.people]
    if people:
        sentences.append(f"People would take about {_their_mean(people, 1, len(games))}.")
    return sentences


def _their_mean(pairs: Sequence[tuple[int, float]], decimals: int, games: int) -> str:
    """If it is of only some of the games, the player's mean in those goes with it."""
    ours, theirs = map(fmean, zip(*pairs, strict=True))
    if len(pairs) == games:
        return f"{theirs:.{decimals}f}"
    return f"{theirs:.{decimals}f} to your {ours:.2f} in {counted(len(pairs), 'game')}"


def _chart(games: Sequence[Scorecard], style: Style) -> list[str]:
    skills = [(game.day or "", game.skill) for game in games if game.skill is not None]
    if len(skills) < 2:
        return []
    days, values = zip(*skills, strict=True)
    return charts.trend("Skill", values, (days[0], days[-1]), style)


def _openers(games: Sequence[Scorecard]) -> list[str]:
    """The most played first, and of those the quickest."""
    turns = defaultdict(list)
    for game in games:
        if game.guesses:
            turns[game.guesses[0]].append(game.turns)
    if not turns:
        return []
    words = sorted(turns, key=lambda word: (-len(turns[word]), fmean(turns[word]), word))
    shown = [(word, turns[word]) for word in words]
    if len(words) > MOST_OPENERS:
        others = words[MOST_OPENERS - 1 :]
        rest = [taken for word in others for taken in turns[word]]
        shown[MOST_OPENERS - 1 :] = [(f"{len(others)} others", rest)]
    rows = [(name, str(len(taken)), f"{fmean(taken):.2f}") for name, taken in shown]
    return charts.table([("opener", "games", "mean"), *rows])
