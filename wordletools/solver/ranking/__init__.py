"""Ranking words by the next guess alone.

rank       the public function
methods    the same without named tuples, so that wordle-rank starts fast
frequency  by common letters
measures   the scores of a guess's groups, such as entropy
by_groups  ranking by one of those
"""
