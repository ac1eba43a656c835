"""Words, facts and counters as integers, so that one operation works on every word of a list."""
