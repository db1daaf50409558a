"""Bakes every `.glb` below a folder to the same path below another, or in place."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

from bake.assets.catalogue import assets_below, no_assets
from bake.assets.saving import baked_glb, derived_extras
from bake.deriving import BakeResult, derive
from bake.files.disk import make_folder, read_bytes, write_safely
from bake.formats.common.names import join_names
from bake.formats.gltf.document_writer import pack_document
from bake.loading.load import load
from bake.loading.private_paths import remove_paths
from bake.loading.writing import saved_document
from bake.model.findings import Finding, has_error
from bake.model.source import Source
from bake.qa.checks import without_geometry
from bake.support.errors import FileError, as_file_error, crash_error, phrase
from bake.support.processes import map_in_order
from editor.files.assets import followed_model
from editor.files.link import without_link
from editor.files.outputs import BAKED, UPLOAD, Output, file_identity, glb_kind, guard_outputs


@dataclass(frozen=True)
class BakeOutcome:
    status: Literal["written", "unchanged", "skipped", "refused", "failed"]
    digest: str | None = None
    findings: tuple[Finding, ...] = ()
    error: FileError | None = None
    why_skipped: str | None = None


def _without_paths(result: BakeResult) -> tuple[BakeResult, list[Finding]]:
    """Bakes again if a path had to go, since a node that was named by one is in the manifest too."""
    document = saved_document(result.source, derived_extras(result))
    if not (places := remove_paths(document)):
        return result, []
    with TemporaryDirectory(prefix="open4wd-") as folder:
        write_safely(public := Path(folder, "public.glb"), pack_document(document))
        source = replace(load(public), path=result.source.path)
    return derive(source), [Finding("info", "paths-removed", values={"places": join_names(places)})]


def _load_as_it_is(planned: Output) -> Source:
    return load(str(planned.source))


def _bake(load_part: Callable[[Output], Source], planned: Output) -> BakeOutcome:
    output = planned.path
    try:
        model = load_part(planned)
        result = derive(model if planned.is_in_place else without_link(model))
        findings = without_geometry(result.findings)
        if has_error(findings):
            return BakeOutcome("refused", result.digest, findings)
        if not planned.is_in_place:
            result, removals = _without_paths(result)
            findings = (*findings, *removals)
        data = baked_glb(result)
        if output.is_file() and output.stat().st_size == len(data) and read_bytes(output) == data:
            return BakeOutcome("unchanged", result.digest, findings)
        make_folder(output.parent)
        write_safely(output, data)
    except Exception as error:
        return BakeOutcome("failed", error=as_file_error(str(planned.source), error))
    return BakeOutcome("written", result.digest, findings)


def _names(folder: Path, output: Path) -> list[str]:
    """Names the assets below a folder, but not what an earlier run wrote if the output lies inside it."""
    written = output.resolve()
    is_inside = folder.resolve() in written.parents
    found = assets_below(folder).items()
    return [name for name, path in found if not (is_inside and path.resolve().is_relative_to(written))]


def _reasons_to_skip(outputs: dict[str, Output], folder: Path) -> dict[str, str]:
    """Returns the files that are not baked, by name, each with the reason."""
    followed = {file_identity(model) for name in outputs if (model := followed_model(folder / name))}
    reasons = {}
    for name, output in outputs.items():
        if glb_kind(folder / name) is UPLOAD:
            reasons[name] = "an export for the game"
        elif output.is_in_place and file_identity(output.path) in followed and glb_kind(output.path) is not BAKED:
            reasons[name] = "the model that another part follows"
    return reasons


def bake_below(
    folder: Path, output: Path, load_part: Callable[[Output], Source] = _load_as_it_is, jobs: int | None = None
) -> Iterator[tuple[str, BakeOutcome]]:
    """Yields each file's name and outcome. A file that has an error is left alone."""
    names = _names(folder, output)
    if not names:
        raise no_assets(folder)
    outputs = {name: Output(output / name, BAKED, str(folder / name)) for name in names}
    skipped = _reasons_to_skip(outputs, folder)
    to_bake = [name for name in names if name not in skipped]
    elsewhere = [outputs[name] for name in to_bake if not outputs[name].is_in_place]
    guard_outputs(elsewhere, [str(folder / name) for name in names], makes_folders=True)
    make_folder(output)

    def crash_outcome(planned: Output) -> BakeOutcome:
        return BakeOutcome("failed", error=crash_error(str(planned.source)))

    yield from ((name, BakeOutcome("skipped", why_skipped=reason)) for name, reason in skipped.items())
    plans = [outputs[name] for name in to_bake]
    outcomes = map_in_order(partial(_bake, load_part), plans, phrase("Baking files"), crash_outcome, jobs)
    yield from zip(to_bake, outcomes, strict=True)
