"""Text as people save and paste it, turned into values.

text        a file as lines of UTF-8, and the Source that hears of what is doubtful in it
word        a word or a pattern, however it was typed
table       titles, a heading and rows of cells, for all that is kept in a table
literals    JSON, and the arrays and maps of source code
wordlist    a list of words, which lie in lines (wordlines), a table (wordtable) or JSON (arrays)
total_row   a spreadsheet's Total, told from the word
odds        a count or a probability for each word
days        a day, as people name it
dates       a column of days, as spreadsheets spell them
history     a player's games in a table or in lines, and a group's score sheet
structured  JSON and YAML, which are refused as a history
results     a result as it is pasted: Wordle 1,005 4/6
titles      which game a result is of
grids       the rows of squares that people share
strategies  a strategy, as a game to a line or as a tree
"""
