"""The units of the test drive."""

from editor.units import Unit

SECONDS = Unit("s", 1, 3, most_decimals=3)
MILLISECONDS = Unit("ms", 1, 2, most_decimals=2)
DISTANCE = Unit("m", 1, 1, digits=1, most_decimals=2)
CELSIUS = Unit("°C", 1, 1, most_decimals=1)
WATTS = Unit("W", 1, 0, digits=1, most_decimals=1)
