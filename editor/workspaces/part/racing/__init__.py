"""Race This Wheel or Body, and Improve This Wheel."""
