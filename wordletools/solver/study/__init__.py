"""Whole strategies: playing one against every answer, and checking anyone's.

trial       one strategy, start and set of targets, to try openers on
targets     which answers are hidden
simulation  the playing itself
tree        Tree, the games that come of it
nodes       the positions that those games pass through
referee     the rules stated afresh, to check any strategy
"""
