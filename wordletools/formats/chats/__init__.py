"""Chat exports: who shared which result.

exports     opens a file, a folder or a zip, and chooses the reader
archives    finds the chat among the files of a folder or a zip
documents   loads JSON within its limits
whatsapp, plain, slack, telegram, discord
            the readers. Each has `recognises`, its test, and `messages`
message     what the readers give: messages, and the people who sent them
shares      finds the results in messages, and settles which of them count
"""

from collections.abc import Iterable
from itertools import chain

from wordletools.formats.chats.exports import read_export
from wordletools.formats.chats.message import People
from wordletools.formats.chats.shares import Shares, find_shares
from wordletools.formats.text import Source


def read_chats(sources: Iterable[Source]) -> Shares:
    """The results in some exports, which may be files, folders or zips."""
    people = People()
    messages = chain.from_iterable(read_export(source, people) for source in sources)
    return find_shares(messages, people)
