"""Helping a player, during a game and after it.

hints      help in three levels, of which two give no word away
draft      a game as it is typed into the assistant
adviser    what the assistant says to play next
belief     how sure we can be of the words that are left
cost       what a guess costs against the solver's
review     the skill and the luck of each turn, with the facts behind them
people     how many guesses people would take on a word
meanings   what a word means
"""
