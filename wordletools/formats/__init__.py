"""Text as people save and paste it, turned into values.

text      a file as lines of UTF-8, and the Source that hears of what is doubtful in it
word      a word or a pattern, however it was typed
wordlist  a list of words in lines or a table
arrays    the same in JSON or source code
odds      a count or a probability for each word
days      a day, as people name it
results   a result as it is pasted: Wordle 1,005 4/6
chats/    a group's export: a reader for each app, and in `shares` the rule of whose result it is
"""
