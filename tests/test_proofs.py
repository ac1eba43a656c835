"""Every proof against an unpruned brute force, and against published figures."""

from math import inf
from random import Random

import pytest
from brute_force import Puzzle, allows, lengths_at_random, puzzle, small_lists, tangled_lists
from support import bundled, partition, rows_of
from wordletools.solver.bits import pairs, table
from wordletools.solver.players import random
from wordletools.solver.search import branch, cores, floors, probes, root, supersets, sure

from wordletools import Game, NoAnswer, Rules, Solver
from wordletools.engine.facts import Alphabet, Index
from wordletools.engine.position import ENDLESS, LATE
from wordletools.engine.probes import Budget
from wordletools.engine.wins import Wins, lost_soon
from wordletools.game.adversary import dodge
from wordletools.solver import lookahead
from wordletools.terms import MODES

SEEDS = range(30)
every_mode = pytest.mark.parametrize("mode", MODES)
with_and_without_odds = pytest.mark.parametrize("has_odds", [False, True])

# These bring the cuts that only large lists meet down to the size of the small ones.
EAGER = [
    (floors, "SMALL", 3),
    (floors, "SMALL_IF_REQUIRED", 3),
    (floors, "BORROWING", 4),
    (floors, "FAMILY", 2),
    (probes, "NARROWED", 2),
    (probes, "PRUNED", 3),
    (root, "SIFTED", 1),
    (table, "SHARED_FROM", 6),
    (sure, "COUNTED", 5),
    (cores, "LEAST_CORE", 3),
]
CRAMPED = [
    (table, "MAX_PAIRED", 6),
    (table, "MAX_BYTES", 3000),
    (pairs, "MAX_LISTED", 6),
    (branch, "OWN_TABLE", 4),
    (branch, "MAX_BYTES", 3000),
    (sure, "OWN_TABLE", 4),
]
WIDE = [(supersets, "WIDE", range(5, 1000)), (supersets, "PROMISING", 5)]
THRESHOLDS = {
    "usual": [],
    "eager": EAGER,
    "cramped": EAGER + CRAMPED,
    "wide": EAGER + CRAMPED + WIDE,
}


@pytest.fixture(params=THRESHOLDS)
def thresholds(request, monkeypatch):
    for change in THRESHOLDS[request.param]:
        monkeypatch.setattr(*change)


def game_of(truth, mode, turns, has_odds=False):
    lists = {"odds": truth.odds} if has_odds else {"answers": sorted(truth.answers)}
    return Game(Rules(guesses=sorted(truth.guesses), mode=mode, turns=turns, **lists))


def ranking(by, game, count):
    try:
        return Solver(by).rank(game, count)
    except NoAnswer:
        return []


def tree_after(by, game, opener):
    """The strategy, once the referee finds no fault in it. None if there is no sure win."""
    try:
        tree = Solver(by).play(game, opener)
    except NoAnswer:
        return None
    assert tree.faults(game.rules) == []
    return tree


def useful(truth, by_guess):
    """Less the guesses that tell nothing, which are never offered."""
    return {
        word: value for word, value in by_guess.items() if len(partition(truth.answers, word)) > 1
    }


@every_mode
@with_and_without_odds
def test_optimal_equals_brute_force(thresholds, mode, has_odds):
    outcomes = set()
    for seed in SEEDS:
        truth = puzzle(seed, mode, has_odds)
        weight = truth.weigh(truth.answers)
        for turns in 2, 3, 4, 5:
            totals = truth.totals(turns)
            game = game_of(truth, mode, turns, has_odds)
            choices = ranking("optimal", game, 3)
            found = [round(choice.score * weight) for choice in choices]
            best = sorted(total for total in useful(truth, totals).values() if total < inf)[:3]
            assert found == best == [totals[choice.word] for choice in choices], (seed, turns)
            opener = sorted(truth.guesses)[seed % len(truth.guesses)]
            tree = tree_after("optimal", game, opener)
            assert (round(tree.weighted_mean * weight) if tree else inf) == totals[opener]
            outcomes.add(bool(found))
    assert outcomes == {True, False}


# In these, a bound, a trap or a reply that is carried to an unlike position changes the total.
@pytest.mark.parametrize("seed", [67, 113, 334])
@pytest.mark.parametrize("mode", ["hard", "strict"])
@pytest.mark.parametrize("thresholds", ["eager"], indirect=True)
def test_a_mode_keeps_its_positions_apart(thresholds, mode, seed):
    truth = puzzle(seed, mode, lists=tangled_lists)
    for turns in 4, 5:
        totals = useful(truth, truth.totals(turns))
        game = game_of(truth, mode, turns)
        found = [round(mean * len(truth.answers)) for _, mean in ranking("optimal", game, 3)]
        assert found == sorted(total for total in totals.values() if total < inf)[:3]
        winners = {word for word, _ in ranking("sure", game, 99)}
        assert winners == {word for word, total in totals.items() if total < inf}


@every_mode
def test_optimal_equals_brute_force_in_the_middle_of_a_game(thresholds, mode):
    for seed in SEEDS:
        answers, guesses = small_lists(seed)
        [row] = rows_of([guesses[-1]], answers[0])
        left = partition(answers, guesses[-1])[row[1]]
        legal = [word for word in guesses if allows(mode, word, *row)]
        game = Game(Rules(answers, guesses, mode=mode, turns=4), [row])
        found = [round(mean * len(left)) for _, mean in ranking("optimal", game, 1)]
        assert min(found, default=inf) == min(Puzzle(left, legal, mode).totals(3).values())


def test_a_proof_keeps_odds_that_differ_in_the_twelfth_digit():
    odds = {"batch": 0.3, "catch": 0.300000000001, "hatch": 0.3, "latch": 1e-9}
    game = Game(Rules(odds=odds, guesses=list(odds)))
    finest = Solver("optimal").rank(game, 4)
    truth = Puzzle(list(odds), list(odds), odds={w: round(odds[w] * 10**12) for w in odds})
    assert [choice.score for choice in finest] == [
        total / truth.weigh(odds) for total in sorted(truth.totals(6).values())
    ]


@every_mode
@with_and_without_odds
def test_search_is_exact_on_small_lists_and_loses_the_fewest(monkeypatch, mode, has_odds):
    monkeypatch.setattr(lookahead, "ODDS_WIDTH", 1000)
    for seed in SEEDS:
        truth = puzzle(seed, mode, has_odds)
        for turns in 2, 3, 4:
            tree = tree_after("search", game_of(truth, mode, turns, has_odds), None)
            late = [game[-1] for game in tree.games if len(game) > turns]
            assert truth.weigh(late) == min(truth.losses(turns).values()), (seed, turns)
            if not late:
                total = round(tree.weighted_mean * truth.weigh(truth.answers))
                assert total == min(truth.totals(turns).values()), (seed, turns)


@every_mode
def test_sure_finds_exactly_the_guesses_that_always_win(thresholds, mode):
    for seed in SEEDS:
        truth = puzzle(seed, mode)
        for turns in 2, 3, 4, 5:
            losses = truth.losses(turns)
            game = game_of(truth, mode, turns)
            winners = {word for word, _ in ranking("sure", game, 99)}
            assert winners == {word for word, lost in useful(truth, losses).items() if not lost}
            opener = sorted(truth.guesses)[seed % len(truth.guesses)]
            tree = tree_after("sure", game, opener)
            assert tree is None if losses[opener] else tree.worst <= turns, (seed, turns)


@every_mode
@with_and_without_odds
def test_wins_loses_the_least_that_can_be_lost(thresholds, mode, has_odds):
    for seed in SEEDS:
        truth = puzzle(seed, mode, has_odds)
        weight = truth.weigh(truth.answers)
        for turns in 1, 2, 3, 4:
            losses = truth.losses(turns)
            game = game_of(truth, mode, turns, has_odds)
            choices = ranking("wins", game, 2)
            found = [round((1 - choice.score) * weight) for choice in choices]
            best = sorted(useful(truth, losses).values())[:2]
            assert found == best == [losses[choice.word] for choice in choices], (seed, turns)
            opener = sorted(truth.guesses)[seed % len(truth.guesses)]
            late = [game[-1] for game in tree_after("wins", game, opener).games if game[turns:]]
            assert truth.weigh(late) == losses[opener], (seed, turns)


@pytest.mark.parametrize("most_waiting", [2, 1000])
def test_random_gives_the_exact_chances(monkeypatch, most_waiting):
    monkeypatch.setattr(random, "MAX_WAITING", most_waiting)
    for seed in range(12):
        answers, guesses = small_lists(seed)
        answers = answers[:9]
        opener = guesses[-1]
        lengths = {opener: {0: 1}} if opener in answers else {}
        for part in partition(set(answers) - {opener}, opener).values():
            lengths |= {answer: lengths_at_random(part, answer) for answer in part}
        means = {
            answer: float(sum((1 + later) * chance for later, chance in chances.items()))
            for answer, chances in lengths.items()
        }
        late = sum(chance for each in lengths.values() for n, chance in each.items() if n >= 3)
        found = Solver("random").play(Game(Rules(answers, guesses, turns=3)), opener)
        assert found.means == pytest.approx(means)
        assert (found.total, found.losses) == pytest.approx((sum(means.values()), float(late)))
        assert found.worst == 1 + max(map(max, lengths.values()))


@every_mode
def test_the_adversary_is_cornered_in_the_fewest_turns(mode):
    def fewest_turns(words, legal):
        positions = {(tuple(words), tuple(legal))}
        for turns in range(1, len(words) + 1):
            if any(len(left) == 1 for left, _ in positions):
                return turns
            positions = {after(guess, *at) for at in positions for guess in at[1]}
        return inf

    def after(guess, words, legal):
        pattern, left = dodge(guess, words)
        return tuple(left), tuple(word for word in legal if allows(mode, word, guess, pattern))

    for seed in range(12):
        answers, guesses = tangled_lists(seed)
        game = Game(Rules(answers, guesses, mode=mode))
        solver = Solver()
        [promised] = solver.corner(game).scores
        while not game.is_won:
            [guess] = solver.corner(game).words
            assert game.refusal(guess) is None
            game = game.after(guess, dodge(guess, game.candidates)[0])
        assert len(game.rows) == promised == fewest_turns(answers, guesses), seed


@pytest.mark.parametrize(
    "by, options",
    [
        ("optimal", {}),
        ("optimal", {"mode": "hard"}),
        ("optimal", {"past": bundled("classic")[::26]}),
        ("wins", {"turns": 3}),
        ("wins", {"turns": 3, "past": bundled("classic")[::26]}),
    ],
)
def test_a_wide_proof_ranks_real_words_as_a_plain_one_does(monkeypatch, by, options):
    words = bundled("classic")[::13]
    game = Game(Rules(words, words, **options))
    monkeypatch.setattr(root, "SIFTED", 10**9)
    plain = Solver(by).rank(game, 12)
    monkeypatch.setattr(root, "SIFTED", 1)
    assert Solver(by).rank(game, 12) == plain
    for change in WIDE:
        monkeypatch.setattr(*change)
    assert Solver(by).rank(game, 12) == Solver(by, jobs=2).rank(game, 12) == plain


# Proven by Alex Selby (github.com/alex1770/wordle) for classic less six words.
@pytest.mark.parametrize(
    "opener, mode, total",
    [("tarse", "normal", 7883), ("crane", "normal", 7902), ("salet", "hard", 8097)],
)
def test_published_totals(opener, mode, total):
    answers = set(bundled("classic")) - {"agora", "fibre", "lynch", "pupal", "slave", "wench"}
    tree = tree_after("optimal", Game(Rules(sorted(answers), mode=mode)), opener)
    assert (len(tree.games), tree.total, tree.losses) == (2309, total, 0)


def test_published_answers_to_other_questions(out):
    def figures(options):
        return out(f"wordle-sim {options}").split()[2:]

    strict = "--by optimal --strict --answers classic --guesses classic"
    assert figures(f"{strict} plate")[0] == "8227"
    assert figures(f"{strict} --turns 5 scamp")[0] == "8598"
    assert figures("--by sure --turns 5 union")[2:] == ["5", "0"]
    assert figures("--by random parse+clint") == ["8550.44", "3.6935", "11", "12.05"]
    assert out("wordle-solve --adversary -s").split()[1] == "4.0000"
    most_wins, by_search = (
        figures("--by wins --turns 3 trace"),
        figures("--answers classic --turns 3"),
    )
    assert most_wins[-1] == by_search[-1] and int(by_search[-1]) <= 2315 - 1388


def table_of(truth, mode, has_odds=False):
    """A puzzle as the searches see it."""
    words = sorted(truth.answers, key=lambda word: (-truth.odds[word], word))
    weights = [truth.odds[word] for word in words] if has_odds else ()
    guesses = Index(sorted(truth.guesses), Alphabet(len(words[0]), mode))
    return table.Table(words, guesses, weights=weights)


def family_lists(seed):
    """Words that differ in one place, and a few probes that each try some of those letters."""
    draw = Random(seed)
    answers = [letter + "xy" for letter in "abcdefghi"[: draw.randint(6, 9)]]
    probes = {"".join(draw.sample("abcdefghizzzzzz", 3)) for _ in range(draw.randint(0, 4))}
    return answers, sorted({*answers, *probes})


@with_and_without_odds
def test_the_least_loss_is_found_whatever_limits_were_asked_before(has_odds):
    for seed in range(12):
        truth = puzzle(seed, "normal", has_odds, family_lists)
        made = table_of(truth, "normal", has_odds)
        for turns in 1, 2:
            key = made.all_candidates, turns, 0
            assert lost_soon(made, key) == min(truth.losses(turns).values()), seed
        for turns in 3, 4:
            key = made.all_candidates, turns, 0
            least = min(truth.losses(turns).values())
            search = Wins(made)
            assert search.lost(key, 1) >= min(1, least), seed
            for limit in least + 2, ENDLESS:
                assert Wins(made).lost(key, limit) == search.lost(key, limit) == least, seed


@with_and_without_odds
def test_the_least_total_is_found_whatever_limits_were_asked_before(has_odds):
    for seed in range(20):
        truth = puzzle(seed, "normal", has_odds, family_lists)
        made = table_of(truth, "normal", has_odds)
        for turns in 3, 4, 5, 6:
            key = made.all_candidates, turns, 0
            search = branch.Search(made, Budget())
            least = min(truth.totals(turns).values())
            if least < inf:
                assert search.total(key, least - 1) >= least - 1, seed
                assert search.total(key, LATE) == least, seed
            else:
                lost = search.total(key, ENDLESS) // LATE
                assert lost == min(truth.losses(turns).values()), seed


def test_a_game_that_is_lost_still_counts_all_its_guesses():
    words = ["batch", "catch", "hatch"]
    made = table.Table(words, Index(words, Alphabet(5)))
    total = branch.Search(made, Budget()).total((made.all_candidates, 2, 0), ENDLESS)
    assert divmod(total, LATE) == (1, 1 + 2 + 3)


# In these, a guess that loses two games is tried before one that loses one.
@pytest.mark.parametrize("seed", [18, 21])
def test_a_loss_that_is_nearly_the_least_does_not_end_the_search(seed):
    truth = puzzle(seed, "normal", lists=tangled_lists)
    made = table_of(truth, "normal")
    assert Wins(made).lost((made.all_candidates, 3, 0), ENDLESS) == min(truth.losses(3).values())


def test_a_group_is_unsure_if_all_its_guesses_are(monkeypatch):
    made = table_of(puzzle(0, "normal", lists=family_lists), "normal")
    monkeypatch.setattr(sure.Sure, "after", lambda *_: (sure.UNSURE, made.all_guesses))
    assert sure.Sure(made).verdict((made.all_candidates, 5, 0)) == sure.UNSURE


def test_sure_guesses_the_only_word_on_the_last_turn():
    assert ranking("sure", Game(Rules(["crane"], turns=1)), 1) == [("crane", 1)]
