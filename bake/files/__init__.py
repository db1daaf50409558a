"""Reading and writing any file safely: the disk, the limits on input, text and JSON. It knows no model format."""
