"""The searches behind the strategies `search`, `optimal`, `sure` and `wins`.

Each module builds on those above it.

    facts       words, and sets of words, as integers
    counters    a counter for every guess at once
    replies     one guess against all answers at once
    table       the candidates of a position, and how every guess splits them
    position    where a game stands, and what its total is at least
    probes      which guesses a search tries
    budget      how many of them, where the search is for advice
    traps       groups that are known to cost a game
    floors      bounds that look one guess ahead
    workers     sharing long work between processes
    sightings   counts of groups for a whole list, at the price of much memory
    supersets   bounds that look two guesses ahead, for a whole list
    fewest      the fewest guesses in all: `optimal`, and `search` on a budget
    openings    the same after fixed words, such as parse+clint, and the best word to add
    sure        any strategy that always wins in time
    wins        the strategy that wins most games in time

They share these words.

    fact        something that is true of a word, such as "e at place 2" or "two copies of e"
    candidate   an answer that fits the rows so far
    probe       a guess that is not a candidate; a table's list of probes may repeat the candidates
    opening     guesses that are played in order, whatever the replies
    reply       the pattern that a guess gets
    group       the candidates that give a guess the same reply; each is a *member* of it
    part        one of the groups into which the next guess splits a group
    weight      a candidate's odds as a whole number; 1 if all are equally likely
    collision   a member that shares its group with an earlier one, and so needs a further guess
    total       the guesses that all members of a group need together
    bound       a number that the total cannot be under
    limit       the total to beat; work on a guess stops when its bound gets there
    room        how far a guess's bound is still under the limit
    floor       the lowest bound that any guess has at a group
    level       the guesses that have the same bound, or the same count
    most kept   the most weight that any guess keeps from colliding: with equal odds, its groups
    late        found after the last turn
    trap        a group that is sure to cost a game
    key         a group, its turns left, and what is required there
    required    the facts that hard or strict mode asks of the next guess

The bound, on batch, catch, hatch and latch. Each needs this guess: 4. At best one word of each
group is found by the next guess, and the rest by the one after. `batch` wins once and leaves one
group of three, so its bound is 4 + (1 + 2 + 2) = 9. `belch` cannot win, but its groups are batch,
latch, and catch with hatch: 4 + 1 + 1 + (1 + 2) = 9. `climb` makes four groups: 4 + 4 = 8, which
is its total, so no guess with a bound of 8 or more need be tried. With n words in k groups the
bound is 3n - k, less 1 for a member.
"""
