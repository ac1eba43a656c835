"""The parts of the wordle command. They run other commands, and can only tell when a game is over."""
