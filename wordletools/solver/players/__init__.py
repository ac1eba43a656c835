"""A module for each kind of strategy. Each has a class `Player`, which builds on base.py."""
