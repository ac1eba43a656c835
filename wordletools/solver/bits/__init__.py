"""Words, facts and counters as integers, so that one operation works on every word of a list.

masks      a set of words as the bits of one integer
alphabet   a set of facts as the bits of one integer
index      for each fact, the mask of the words that have it
counters   a counter for every guess at once
table      some candidates, and all the guesses that could be made at them
pairs      how many groups each of those guesses makes
replies    one guess against all answers at once
sightings  the same counts as `pairs`, for the large sets of a whole list
"""
