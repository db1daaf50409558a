"""Baking a track: solids, route, weather and the exposure grid."""
