"""The course builder."""
