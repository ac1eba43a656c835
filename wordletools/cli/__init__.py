"""The commands, and what they share. Only this part prints, exits or reads stdin.

commands/  a module for each command: arguments in, lines out. wordle.py is the game
parser     reading a command line, and giving help
command    starting a command, and turning an error into an exit status
options    the options that several commands take
inputs     from those options to files, rows and a Game
streams    stdout and stderr, and the lines that a player types
solving    the options of the solver, and making one
adding     wordle-log --add: telling what a text holds, and recording it
recorded   finding a game of the record to review
grading    reviewing many games
progress   the line that shows how far long work has come
shell      how the drivers, wordle and wordle-nyt, run the other commands
program    running a bot that is a program
terminal   a terminal's modes and keys
"""
