"""Helping a player, during a game and after it.

hints      help in three levels, of which two give no word away
assistant  a game as it is typed in, and what to play next
review     the skill and the luck of each turn, with the facts behind them
people     how many guesses people would take on a word
meanings   what a word means
"""
