"""Wordle for people who live in a shell.

The commands are the interface. No Python name in this package is public: any may change.
"""

__version__ = "1.0.0"
