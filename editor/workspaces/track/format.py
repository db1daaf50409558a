"""Reads and writes a track for its document."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from pathlib import Path

from bake.files.stamps import noted_files
from bake.generators.course import rebuild_course
from bake.generators.course_design import CourseDesign, course_of
from bake.loading.builtins import BUILTINS_FOLDER, is_builtin
from bake.loading.load import ImportOptions, ModelFile, apply_options, read_model
from bake.loading.writing import write_glb
from bake.model.source import Source
from bake.support.errors import FileError
from bake.track.derive import load_track
from bake.track.weather import WeatherSettings, declared_weather, with_weather
from editor.files.assets import is_baked_asset
from editor.files.version import FileVersion
from editor.present.i18n import tr
from editor.present.words.references import short_name
from editor.ui.documents.format import Destination, Encoded, Format, Opened, SaveRequest
from editor.ui.documents.glb import BAKED, EDITABLE, SUFFIX, ask_glb_path, encode_glb
from editor.ui.documents.recovery import Autosave
from editor.ui.widgets import dialogs

_rebuilt = lru_cache(1)(rebuild_course)  # so that a weather edit meets the same meshes, and bakes none again


@dataclass(frozen=True)
class Track:
    """Holds a track. `weather` and `course` are None until edited, so that a file's faults show as they are."""

    as_read: Source
    weather: WeatherSettings | None = None
    course: CourseDesign | None = None

    @property
    def geometry(self) -> Source:
        """Returns the track without the author's weather. Building a course takes a while, so ask on a worker."""
        return _rebuilt(self.as_read, self.course) if self.course else self.as_read

    @property
    def source(self) -> Source:
        return with_weather(self.geometry, self.weather) if self.weather else self.geometry


def _encode_track(track: Track, path: Path, *, may_bake: bool = True) -> Encoded:
    return replace(encode_glb(track.source, may_bake=may_bake), is_final=True)


def _is_shipped(reference: str) -> bool:
    return is_builtin(reference) or Path(reference).resolve().parent == BUILTINS_FOLDER.resolve()


def editable_destination(request: SaveRequest[Track]) -> Destination[Track] | None:
    path = ask_glb_path(request, tr("Export Editable GLB"), EDITABLE, "track")
    return Destination(path, partial(_encode_track, may_bake=False)) if path else None


class TrackFormat(Format[Track]):
    kind = "track"
    suffix = SUFFIX

    def read(self, reference: str) -> Opened[Track]:
        models: list[ModelFile] = []

        def read(_: str) -> Source:
            models.append(read_model(reference))
            return apply_options(models[0], ImportOptions())

        file = None if _is_shipped(reference) else FileVersion.on_disk(Path(reference))
        with noted_files() as stamps:
            track = Track(load_track(reference, read).source)
        is_asset = is_baked_asset(models[0]) and reference.lower().endswith(SUFFIX)
        followed = tuple(stamps) if file else ()
        return Opened(track, short_name(reference), reference, file if is_asset else None, followed)

    def destination(self, request: SaveRequest[Track]) -> Destination[Track] | None:
        path = request.path
        reference = request.reference
        if not (path or request.asks_name or _is_shipped(reference)) and reference.lower().endswith(SUFFIX):
            question = tr("{name} is the model that this track follows. Replace it with the track?")
            answer = dialogs.choose(
                request.window, question.format(name=short_name(reference)), tr("Save As…"), tr("Replace")
            )
            if answer is None:
                return None
            path = Path(reference) if answer == 1 else None
        if path is None or request.asks_name:
            path = ask_glb_path(request, tr("Save Track"), BAKED, "track")
        return Destination(path, _encode_track) if path else None

    def autosave_bytes(self, value: Track, folder: Path) -> bytes:
        return write_glb(value.source)

    def read_autosave(self, autosave: Autosave) -> Opened[Track]:
        """Recovers the work, onto the file's newer geometry if it was exported again after the crash."""
        source = replace(super().read_autosave(autosave).value.source, path=None)
        weather = declared_weather(source)
        course = None
        reference = autosave.reference
        file = autosave.origin_version() if autosave.origin_sha256 else None  # else the origin may be an export
        with suppress(OSError, FileError):
            if reference and Path(reference).stat().st_mtime > autosave.saved_at_s:
                newer = self.read(reference)
                if course_of(newer.value.as_read) not in (None, course_of(source)):
                    course = course_of(source)
                source = newer.value.as_read
                file = newer.file and file
        followed = (Path(reference),) if reference and not _is_shipped(reference) else ()
        return Opened(Track(source, weather, course), autosave.title, reference, file, followed)
