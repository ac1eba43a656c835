"""The text formats, each read and written in one place."""
