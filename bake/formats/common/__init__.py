"""What every reader uses: neighbouring files, names, numbers, polygons, XML and converters."""
