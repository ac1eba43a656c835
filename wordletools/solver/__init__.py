"""Strategies and the bit-parallel machinery under them. No I/O."""
