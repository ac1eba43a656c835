"""What a player learns from a game: how hard it was, and how well it was played."""
