"""The registry of findings. Each module here is a section of docs/findings.md, and its docstring is the heading.

`MESSAGES` has a message for each code, or for each `code/variant`. `DETAILS`, if there, adds to a code's entry.
"""
