"""The QA gate, which judges baked assets by admission, rule files, the last release and the rules of the game."""
