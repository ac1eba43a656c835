"""The parts of the wordle command. They leave the rules to the other commands, which they run.

    shell      finding and running those commands
    puzzle     what is settled before the first guess: the lists and the hidden words
    session    the rows so far, and the questions that are asked about them
    dialogue   the turns, one after another
    views      the two ways to show a turn: typed into the board, or a line at a time
    messages   what the game says
    ending     what is left on the screen

The one rule that they know is when a game is over.
"""
