"""What lives on disk: the bundled lists and the record of games."""
