"""The figures of a part, a vehicle and a track, each declared once for every front end."""
