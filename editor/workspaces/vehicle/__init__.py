"""The Vehicle workspace: fill a car's slots and see what it weighs and measures."""
