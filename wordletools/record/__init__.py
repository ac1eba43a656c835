"""The record of games, and the statistics of past results."""
