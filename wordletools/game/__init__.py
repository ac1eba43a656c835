"""The game itself. With these modules, and no solver, one can write a bot.

    scoring     the colours that a guess gets
    clues       what those colours say about the answer, and what each mode asks of a guess
    rules       Rules: the lists, the mode and the turns
    state       Game: the rules, and the rows so far
    groups      how a guess splits the words
    lists       the bundled lists, and anyone's own
    reading     how Rules reads those lists
    chance      choosing a word: at random, by a seed or by a date
    adversary   an opponent that never chooses one
    boards      several boards at once
    transcript  rows, read from text and checked
    breaches    a remark on a guess that broke the mode
    tiles       a game as HTML

A whole bot, which always guesses the likeliest word that still fits:

    from wordletools import Game, Rules, score

    game = Game(Rules("classic"))
    while not game.is_over:
        guess = game.candidates[0]
        game = game.after(guess, score(guess, "abbey"))
"""
