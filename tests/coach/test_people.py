"""The estimate of how many guesses people would take, and the script that fits its weights."""

import doctest
import runpy
from datetime import date, timedelta
from functools import cache

import pytest
from support import ROOT

from wordletools.coach import people
from wordletools.coach.people import hardships, model_mean, people_take, vocabulary
from wordletools.errors import BadInput
from wordletools.game.lists import load_shipped
from wordletools.game.scoring import reply


@pytest.fixture(scope="module")
def script():
    return runpy.run_path(str(ROOT / "tests" / "fit_people"))


def test_the_examples_hold():
    failed, attempted = doctest.testmod(people)
    assert attempted and not failed


def exact_mean(answer):
    """The model player's mean over every possible game, scored by `reply`."""
    odds = vocabulary().odds

    @cache
    def mean_after(guess, turn, words):
        if guess == answer:
            return turn
        if turn == 6:
            return 7
        seen = reply(guess, answer)
        left = tuple(word for word in words if reply(guess, word) == seen)
        total = sum(odds(word) * mean_after(word, turn + 1, left) for word in left)
        return total / sum(map(odds, left))

    words = tuple({*vocabulary().index.words, answer})
    total = sum(games * mean_after(word, 1, words) for word, games in people.FAVOURITES.items())
    return total / sum(people.FAVOURITES.values())


@pytest.mark.parametrize("answer", ["stare", "share", "raser"])
def test_a_few_games_stand_in_for_all_of_them(answer, monkeypatch):
    monkeypatch.setattr(people, "FAVOURITES", {"stare": 3, "arise": 1})  # these leave few games
    assert model_mean(answer) == pytest.approx(exact_mean(answer), abs=0.1)


@pytest.mark.parametrize(
    ("easier", "harder"),
    [
        pytest.param("slate", "stale", id="a favourite opener"),
        pytest.param("chart", "hatch", id="a family of look-alikes"),
        pytest.param("light", "wight", id="a little known word"),
        pytest.param("plant", "mamma", id="repeated letters"),
        pytest.param("prime", "prize", id="a rare letter"),
        pytest.param("store", "rotes", id="a plural"),
    ],
)
def test_what_makes_a_word_hard(easier, harder):
    assert people_take(easier) < people_take(harder)


def test_any_word_gets_a_plausible_figure():
    for word in [*load_shipped("all")[::500], "stare", "qajaq", "xylyl", "zzzzz"]:
        assert 2.5 <= people_take(word) <= 6.5, word


def test_the_figures_are_the_same_on_every_python():
    assert [people_take(word) for word in ("crane", "hiker", "jazzy")] == [3.88, 4.73, 5.51]


@pytest.mark.parametrize("answer", ["", "four", "planet", "señor", "CRANE", "cr4ne"])
def test_only_five_english_letters_have_a_figure(answer):
    with pytest.raises(BadInput, match="five letters from a to z"):
        people_take(answer)


@pytest.mark.slow
def test_the_fit_finds_the_weights_behind_made_up_means(script, tmp_path, capsys):
    weights = dict(zip(people.FITTED, [1.0, 0.5, 0.2, 0.05, 0.3, 0.1], strict=True))
    lines = []
    for number, word in enumerate(load_shipped("likely")[::80]):
        mean = sum(weights[name] * value for name, value in hardships(word).items())
        lines.append(f"{date(2024, 1, 1) + timedelta(number)},{word},{mean}\n")
    path = tmp_path / "means.csv"
    path.write_text("".join(lines))

    script["main"](path)

    printed = capsys.readouterr().out
    for name, weight in weights.items():
        assert f'"{name}": {weight:.4f},' in printed
    assert printed.count("r 1.000  mean error 0.00") == 2


def test_the_fit_names_a_bad_line(script, tmp_path):
    path = tmp_path / "means.csv"
    path.write_text("2024-01-01,crane,3.5\n2024-01-02,hiker\n")
    with pytest.raises(ValueError, match="line 2 is not date,answer,mean"):
        script["main"](path)
