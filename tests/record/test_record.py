"""Record: what adding, correcting, removing and resuming a game does."""

from datetime import date

import pytest
from recording import DAY, PUZZLE, counting, entry, from_today, game, result

from wordletools.errors import BadInput, NoAnswer
from wordletools.formats.text import Source
from wordletools.record.entry import entry_of_result
from wordletools.record.pasted import own_results
from wordletools.record.puzzles import NYT, Puzzle, bundled_series, undated_puzzle
from wordletools.record.selection import Selection

TWO = "crane hiker"
THREE = "crane tired hiker"


def lines(games_file):
    return games_file.read_text().splitlines()


def test_a_finished_game_is_kept_until_it_is_replaced(record):
    assert record.add(PUZZLE, game(TWO)) == record.add(PUZZLE, game(TWO)) == entry(TWO)
    with pytest.raises(NoAnswer, match="as 2/6, and that stands against this 3/6"):
        record.add(PUZZLE, game(THREE))
    record.add(PUZZLE, game(THREE), replace=True)
    assert [each.plain for each in record.finished_games()] == [entry(THREE)]
    assert record.notes == []


def test_replacing_a_game_with_itself_writes_nothing(record, games_file):
    for _ in range(2):
        record.add(PUZZLE, game(THREE), replace=True)
    record.add_results([result(3)], replace=True)
    assert len(lines(games_file)) == 1


def test_a_replacement_keeps_the_rules_and_hints_that_it_does_not_name(record):
    record.add(PUZZLE, game(TWO, mode="hard", turns=4, hints=2))
    kept = record.add(PUZZLE, game("rider hiker"), replace=True)
    assert str(kept.game.settings) == "# --turns 4 --hard --hints 2"
    record.add_results([result(3)], replace=True)
    assert record.game(PUZZLE).game.settings.mode == "hard"
    changed = record.add(PUZZLE, game(TWO, mode="normal", turns=5), replace=True)
    assert str(changed.game.settings) == "# --turns 5 --hints 2"


@pytest.mark.parametrize("again", [TWO, "crane"])
def test_a_removed_day_can_be_added_again_and_again(record, games_file, again):
    for _ in range(3):
        record.add(PUZZLE, game(again))
        assert counting(games_file.read_text()) == entry(again)
        assert record.remove(PUZZLE).plain == entry(again)
        assert record.remove(PUZZLE) is None
        record.add_results([result(2)])
        assert record.remove(PUZZLE).plain == result(2)


def test_words_fill_in_a_result_only_if_they_agree(record):
    record.add_results([result(3, "hard")])
    for other in TWO, "crane":
        with pytest.raises(NoAnswer):
            record.add(PUZZLE, game(other))
    with pytest.raises(NoAnswer):
        record.add_results([result(None)])
    with pytest.raises(BadInput, match="breaks hard mode"):
        record.add(PUZZLE, game("crane moist hiker"))
    assert record.add(PUZZLE, game(THREE)) == entry(THREE, mode="hard")
    assert record.add_results([result(3)]) == []
    assert record.game(PUZZLE).rows == entry(THREE).rows


def test_words_may_tell_a_mode_that_their_result_could_not(record):
    record.add_results([result(3, "hard")])
    assert record.add(PUZZLE, game(THREE, mode="strict")).game.settings.mode == "strict"


def test_a_lost_game_can_learn_its_answer_and_never_forgets_it(record):
    record.add(PUZZLE, game("crane", turns=1))
    record.add(PUZZLE, game("crane", secret="hiker"))
    record.add(PUZZLE, game("crane"))
    with pytest.raises(NoAnswer):
        record.add(PUZZLE, game("crane", secret="fixer"))
    assert record.game(PUZZLE).answer == "hiker"
    assert record.add(PUZZLE, game("tired"), replace=True).answer == "hiker"
    assert record.add(PUZZLE, game("tired", "abbey"), replace=True).answer is None


def test_many_results_are_added_once_and_the_first_ten_refusals_are_named(record):
    with pytest.raises(NoAnswer, match="1 other puzzle"):
        record.add_results([result(3), result(3), *[result(4)] * 11])
    assert len(record.notes) == 10
    assert all("as 3/6" in note and "against this 4/6" in note for note in record.notes)
    assert [each.plain for each in record.finished_games()] == [result(3)]


def test_fewer_rows_or_too_many_are_refused(record):
    record.add(PUZZLE, game("crane tired"))
    with pytest.raises(NoAnswer, match="2 rows"):
        record.add(PUZZLE, game("crane"))
    with pytest.raises(BadInput, match="2 turns"):
        record.add(PUZZLE, game(THREE, turns=2), replace=True)


def test_tomorrows_puzzle_is_the_last_that_can_be_added(record):
    assert record.add(Puzzle(from_today(1), True, NYT), game(TWO)).score == "2/6"
    with pytest.raises(BadInput, match="later than tomorrow"):
        record.add(Puzzle(from_today(2), True, NYT), game(TWO))


def test_a_result_ends_an_unfinished_game(record):
    record.add(PUZZLE, game("crane"))
    assert record.add_results([result(None)]) == [result(None)]
    assert record.game(PUZZLE).score == "X/6"


def test_a_strict_game_goes_on_in_its_mode(record):
    record.add(PUZZLE, game("crane", mode="strict", turns=4))
    for words in "crane tired", "crane tired hiker":
        record.add(PUZZLE, game(words))
        assert record.game(PUZZLE).plain == entry(words, mode="strict", turns=4)


def test_games_are_found_by_day_and_by_recency(record):
    ours = record.add(Puzzle(DAY, True, bundled_series()), game("hiker"))
    other = record.add(undated_puzzle(), game("hiker"))
    record.add_results([result(3)])
    assert record.last_game().plain == result(3)
    assert record.last_game(with_rows=True).plain == other
    assert record.last_game(boards=2) is None
    assert [each.plain for each in record.games_of_day(DAY)] == [ours, result(3)]
    assert record.games_of_day(date.today()) == []


def test_a_selection_comes_oldest_first(record):
    for days in -1, -5, -2, 1:
        record.add(Puzzle(from_today(days), True, NYT), game(TWO))
    record.add(undated_puzzle(), game(TWO))

    def days(**fields):
        return [(each.puzzle.day - date.today()).days for each in record.games(Selection(**fields))]

    assert days() == [-5, -2, -1, 0, 1]
    assert days(series=NYT, days=3) == [-2, -1]
    assert days(until=from_today(-3), days=2) == []
    assert days(since=from_today(-1)) == [-1, 0, 1]


def test_a_selection_is_of_the_latest_thirty_unless_it_has_a_period(record):
    days = [from_today(number - 40) for number in range(40)]
    entries = [entry_of_result(Puzzle(day, True, NYT), "normal", 6, 4) for day in days]
    record.add_results(entries[::-1])

    def selected(**fields):
        return [entry.puzzle.day for entry in record.games(Selection(**fields))]

    assert selected() == days[10:]
    assert selected(since=days[2]) == days[2:]
    assert selected(until=days[35]) == days[:36]
    assert selected(days=33) == days[7:]
    assert selected(series="other") == []


def test_the_last_game_may_be_that_of_a_language(record):
    record.add(undated_puzzle(), game("ecole", "ecole", lang="fr"))
    record.add(undated_puzzle(), game(TWO))
    assert [record.last_game(lang=lang).game.settings.lang for lang in (None, "fr")] == ["en", "fr"]
    assert record.last_game(lang="es") is None


def test_a_game_in_play_is_saved_only_as_it_goes_on(record, games_file):
    def resumed(words, **settings):
        stands = record.resume(PUZZLE, game(words, secret="hiker", **settings))
        assert stands.settings.secret is None
        return (
            " ".join(guess for guess, _ in stands.rows),
            stands.settings.hints or None,
            len(lines(games_file)),
        )

    assert resumed("") == ("", None, 0)
    assert resumed("", hints=1) == ("", 1, 1)
    assert resumed("crane") == resumed("crane") == resumed("") == ("crane", 1, 2)
    assert resumed("crane", hints=2) == ("crane", 2, 3)
    assert resumed("moist tired", hints=3) == ("crane", 3, 3)
    assert resumed(TWO) == resumed(THREE) == (TWO, 2, 4)
    assert record.notes == []


def test_a_resumed_day_has_the_rules_that_it_began_with(record):
    record.resume(PUZZLE, game("crane", mode="hard", turns=2))
    stands = record.resume(PUZZLE, game("crane tired", turns=9, secret="hiker"))
    assert str(stands.settings) == "# 2024-03-20 --turns 2 --hard --nyt --secret hiker"
    assert record.game(PUZZLE).answer == "hiker"


def test_another_secret_is_refused_and_saves_nothing(record, games_file):
    record.resume(PUZZLE, game("crane", secret="hiker"))
    for words in "", "crane tired":
        with pytest.raises(BadInput, match="another answer"):
            record.resume(PUZZLE, game(words, secret="abbey"))
    assert len(lines(games_file)) == 1


@pytest.mark.parametrize("words, rows", [(THREE, 3), (TWO, 0)])
def test_a_day_with_a_bare_result_is_played_and_fills_it_in_if_they_agree(record, words, rows):
    record.add_results([result(3)])
    assert record.resume(PUZZLE, game("")).rows == ()
    record.resume(PUZZLE, game("crane"))
    assert record.resume(PUZZLE, game("")).rows == game("crane").rows
    assert record.resume(PUZZLE, game(words)).rows == game(words).rows
    assert (record.game(PUZZLE).score, len(record.game(PUZZLE).rows)) == ("3/6", rows)
    assert bool(record.notes) == (not rows)


def test_a_game_of_no_day_is_saved_at_its_end_and_one_of_the_future_never(record, games_file):
    assert record.resume(undated_puzzle(), game("crane")).rows == game("crane").rows
    assert record.resume(Puzzle(from_today(2), True, NYT), game(TWO)).rows == game(TWO).rows
    assert lines(games_file) == [] and "later than tomorrow" in record.notes[0]
    record.resume(undated_puzzle(), game(TWO, hints=2))
    assert record.last_game().game.settings.hints == 2


@pytest.mark.parametrize("name, value", [("XDG_DATA_HOME", "/dev/null/x"), ("HOME", "")])
def test_a_record_that_cannot_be_used_stops_no_game(record, monkeypatch, name, value):
    monkeypatch.delenv("XDG_DATA_HOME")
    monkeypatch.setenv(name, value)
    for words in "", "crane":
        assert record.resume(PUZZLE, game(words)).rows == game(words).rows
    first, second = record.notes  # the game shows a note once, so they must be alike
    assert "not saved" in first and first == second


def pasted(text):
    source = Source("text")
    return own_results(iter(text.split("|")), source), " ".join(source.notes)


@pytest.mark.parametrize(
    "text, named",
    [
        ("Ann\t2024-03-20\tWordle 1,005 2/6|Bo\t2024-03-21\tWordle 1,006 3/6", "'Ann', 'Bo'"),
        ("Ann: Wordle 1,005 2/6|Bo: Wordle 1,006 3/6", "'Ann', 'Bo'"),
        ("1/3/26, 8:12 - +44 7: hi|Wordle 700 2/6|2/3/26, 8:12 - Bo: Wordle 701 3/6", "44 7"),
        ('  "text": "Wordle 1,005 2/6",', "export"),
        ("Wordle 1,005 2/6|Wordle 1,005 3/6", "2/6 and 3/6"),
    ],
)
def test_a_groups_results_are_not_taken_for_ones_own(text, named):
    with pytest.raises(BadInput, match=named):
        pasted(text)


def test_a_diary_is_one_players():
    diary = "20 March: Wordle 1,005 2/6*|21 March: Wordle 99,999 3/6|Mum got Wordle 700 4/6"
    results, notes = pasted(diary)
    assert results == [result(2, "hard")]
    assert "700 4/6" in notes and "Wordle 99,999" in notes
