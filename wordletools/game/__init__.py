"""The game itself, with no solver.

scoring      the colours that a guess gets from a word, and its groups of words
adversary    the reply that keeps most answers alive
clues        what those colours say about the answer, and the words that fit
matcher      the same for a long stream of words, by one regular expression
modes        what hard and strict mode ask of a guess
lists        word lists: the bundled ones, files, and words from Python
languages    each language's keyboard, accents and well known words
rules        Rules: the lists with their odds, the mode and the turns
game         Game: the rules, the rows so far, and the words that are left
rows         a guess and its pattern, as text
settings     what a transcript says of its game besides the rows
transcript   Transcript: rows and settings, and reading them or bare words
past         the shipped answers of the real puzzle
corrections  the tile that was most likely mistyped, when no word fits
pick         choosing a word: at random, by a seed or by a date
"""
