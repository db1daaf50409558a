"""The way into the game in the window: the live verdict, and the export."""
