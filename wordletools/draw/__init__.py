"""Drawings: values in, lines of text out."""
