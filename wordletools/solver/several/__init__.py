"""One guess for several boards.

A game takes a turn for each board, and one for each *miss*: a guess that wins no board. So a
certain answer is played at once, for it costs nothing and tells something. Otherwise `guess`
shortlists words by the groups that they make, and judges them by the misses to come: by the
formula of `outlook` or, when few words are left, by playing out every case in `endgame`.
"""
