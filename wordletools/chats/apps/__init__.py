"""A reader for each app. `recognises` is its test, and `messages` its work."""
