"""Where a text comes from, and what its readers have to say about it."""


class Source:
    """A file to read. Readers never print: what they notice goes to `note`.

    The commands have a subclass that can also stand for stdin, and that shows each note at once.
    """

    def __init__(self, file: str | int, name: str = "") -> None:
        self.file = file  # a path, or a descriptor that is open already
        self.name = name or str(file) or "''"  # for messages
        self.notes: list[str] = []

    def note(self, message: str, remedy: str = "") -> None:
        """Hear of something doubtful that did not stop the reading. errors.py explains remedies."""
        self.notes.append(message)
