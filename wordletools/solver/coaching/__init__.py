"""Helping a player: what the hints, the assistant and the review have to say, as values.

hints        what may be told of the words left without giving one away
remainder    those words, in the classes that the assistant names
offer        the guesses that the assistant offers
draft        a game as it is typed in, with slips and undoing
corrections  the tile that was most likely mistyped
review       skill and luck, turn by turn
explanation  the facts behind those numbers
"""
