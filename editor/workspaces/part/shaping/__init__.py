"""The Shape menu: tools that cut, mirror, repeat, combine, sculpt and measure, and the bar that holds one at a time."""
