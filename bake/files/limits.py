"""The limits on input, and how a reader refuses a file."""

from bake.support.errors import TranslatableError, phrase

MIB = 1 << 20
MAX_FILE_BYTES = 80 * MIB
MAX_TRIANGLES = 3_000_000
MAX_VERTICES = 3 * MAX_TRIANGLES
MAX_NODES = 100_000
MAX_DEPTH = 256
MAX_UNPACKED_BYTES = 512 * MIB  # room for the largest allowed mesh with its normals and UVs, well under 2 GB

EXPORT_AGAIN = phrase("Export it again from the program that made it")
DOWNLOAD_AGAIN = phrase("Download or export it again")
SIMPLIFY = phrase("Simplify the model and export it again")


class Refusal(TranslatableError):
    """A reader raises this to refuse a file. `refusals_of` adds the path and makes it a `FileError`."""

    def __init__(self, cause: str, remedy: str = EXPORT_AGAIN, **values: object) -> None:
        super().__init__(cause, **values)
        self.remedy = remedy


def truncated_file() -> Refusal:
    return Refusal(phrase("The file is cut short"), phrase("Copy or export it again"))


def malformed_data(place: str) -> Refusal:
    return Refusal(phrase("{place} is missing or malformed"), place=place)


def out_of_range(place: str) -> Refusal:
    return Refusal(phrase("An index or offset in {place} is out of range"), place=place)


def not_finite(place: str) -> Refusal:
    return Refusal(phrase("{place} holds NaN or infinity"), place=place)


def check_bytes(count: int) -> None:
    if count > MAX_FILE_BYTES:
        raise Refusal(
            phrase("It, or the data that it refers to, is larger than the limit of 80 MiB"),
            phrase("Simplify the model or shrink its textures"),
        )


def check_unpacked_bytes(count: int, most_bytes: int = MAX_UNPACKED_BYTES) -> None:
    if count > most_bytes:
        raise Refusal(phrase("It would unpack to {size:,} MiB, which is too large"), SIMPLIFY, size=count // MIB)


def check_triangles(count: int) -> None:
    if count > MAX_TRIANGLES:
        raise Refusal(phrase("It has more than the limit of 3,000,000 triangles"), SIMPLIFY)


def check_vertices(count: int) -> None:
    if count > MAX_VERTICES:
        raise Refusal(phrase("It has more vertices than the limit of 3,000,000 triangles can use"), SIMPLIFY)


def check_nodes(count: int) -> None:
    if count > MAX_NODES:
        raise Refusal(phrase("It has more than the limit of 100,000 nodes"), phrase("Join nodes and export it again"))


def too_deep() -> Refusal:
    return Refusal(phrase("It is nested deeper than the limit of 256 levels"), phrase("Flatten it and export it again"))


def cycle() -> Refusal:
    return Refusal(phrase("Its nodes form a cycle: one contains itself"))


def unsupported_extension(extension: str) -> Refusal:
    cause = phrase("It needs the extension {name:.100}, which may change the geometry and is not supported")
    return Refusal(cause, phrase("Export it again without that extension"), name=extension)


def damaged_data(place: str) -> Refusal:
    return Refusal(phrase("The compressed data in {place:.200} is damaged"), place=place)
