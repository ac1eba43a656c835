"""One module per command: arguments in, lines out."""
