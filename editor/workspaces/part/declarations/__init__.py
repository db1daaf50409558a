"""Forms for what a motor, a battery, a chip and a weapon declare."""
