"""Errors of one file in a batch."""

from bake.support.errors import FileError, machine_error, phrase


def as_file_error(reference: str, error: Exception) -> FileError:
    """In a batch, even a fault of the editor's must not cost the other files their turn."""
    if isinstance(error, FileError):
        return FileError(error.file, error.cause, error.remedy, **error.values)  # a traceback would hold the model
    if ordinary := machine_error(reference, error):
        return ordinary
    cause = phrase("It could not be baked ({problem})")
    return FileError(reference, cause, phrase("Please report this, with the file"), problem=repr(error))


def crash_error(reference: str) -> FileError:
    cause = phrase("The process that was baking it ended, perhaps for lack of memory")
    return FileError(reference, cause, phrase("Try it alone with `open4wd inspect`"))
