"""Race This Wheel and Improve This Wheel."""
