"""A group's chat: who shared which result.

Readers give messages, and judge nothing:

message   what every reader gives
packed    the files in a folder or a zip
exports   which reader a file needs
apps/     a reader for each app
pasted    the reader of any other text, for wordle-log and wordle-stats
listing   the lines that wordle-chat prints

One step after them judges, whichever command asks:

shares    which results count, and the note on the rest. Start here
leads     whether the words around a result give it to someone else
recaps    which puzzle one of Discord's recaps is of
people    the name under which a sender is listed
"""
