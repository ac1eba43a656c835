"""The parts of the wordle command. They run other commands and know no rule."""
