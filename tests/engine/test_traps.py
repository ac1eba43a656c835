"""Where a trap holds, and which guesses escape it."""

from brute_force import FAMILY

from wordletools.engine.facts import Alphabet, Index, bits
from wordletools.engine.table import Table
from wordletools.engine.traps import Traps


def test_a_trap_catches_only_where_as_much_is_required():
    alphabet = Alphabet(5, "hard")
    table = Table(
        ["batch", "catch", "hatch", "latch"], Index(["witch", "patch", "jumpy"], alphabet)
    )
    traps, trap, required = Traps(table), 0b111, alphabet["batch"] & alphabet["hatch"]
    escapes = traps.add(trap, 2, required)
    assert set(map(table.word, bits(escapes))) == {"batch", "catch", "hatch", "witch", "jumpy"}
    assert traps.inside(0b1111, 2, required) and not traps.inside(0b1110, 2, required)
    assert not traps.inside(trap, 3, required) and not traps.inside(
        trap, 2, alphabet["witch"] & required
    )


def test_in_strict_mode_a_guess_that_forbids_less_escapes_a_trap():
    alphabet = Alphabet(5, "strict")
    made = Table(FAMILY, Index(["match", "patch"], alphabet))
    after_match = alphabet.required_after(alphabet["match"], alphabet["batch"])
    escapes = Traps(made).add(made.all_candidates, 2, after_match)
    assert "patch" in map(made.word, bits(escapes))
