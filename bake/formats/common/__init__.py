"""What every reader uses: files, limits, text, JSON and polygons."""
