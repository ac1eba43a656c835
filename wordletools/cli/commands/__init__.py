"""One module per command: arguments in, lines out."""

import gc

# Imports and searches make a great many containers and hardly a cycle, so collect seldom. This is
# here, and not in `main`, to come before a command's own imports.
gc.set_threshold(100_000)
