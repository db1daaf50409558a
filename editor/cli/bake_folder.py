"""`open4wd bake DIR -o DIR`: bakes every `.glb` below a folder to the same path below another, or in place."""

import argparse
from collections import Counter
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, repeat
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Literal

from bake.assets.catalogue import assets_below, no_assets
from bake.assets.checks import as_file_error, crash_error, without_geometry
from bake.assets.saving import baked_glb, derived_extras
from bake.deriving import derive
from bake.files.disk import make_folder, read_bytes, write_safely
from bake.formats.common.names import join_names
from bake.formats.gltf.document_writer import pack_document
from bake.loading.load import load
from bake.loading.private_paths import remove_paths
from bake.loading.writing import saved_document
from bake.model.findings import Finding, has_error
from bake.support.errors import FileError, phrase
from bake.support.processes import map_in_order
from editor.cli.output import UsageError, print_findings, print_json, print_line, print_problem
from editor.cli.saving import load_for_saving
from editor.files.assets import followed_model
from editor.files.link import without_link
from editor.files.outputs import BAKED, UPLOAD, Output, file_identity, glb_kind, guard_outputs
from editor.present import words

if TYPE_CHECKING:
    from bake.part.result import PartResult
    from bake.track.result import TrackResult


@dataclass(frozen=True)
class _Outcome:
    status: Literal["written", "unchanged", "skipped", "refused", "failed"]
    digest: str | None = None
    findings: tuple[Finding, ...] = ()
    error: FileError | None = None


def _without_paths(result: "PartResult | TrackResult") -> "tuple[PartResult | TrackResult, list[Finding]]":
    """Bakes again if a path had to go, since a node that was named by one is in the manifest too."""
    document = saved_document(result.source, derived_extras(result))
    if not (places := remove_paths(document)):
        return result, []
    with TemporaryDirectory(prefix="open4wd-") as folder:
        write_safely(public := Path(folder, "public.glb"), pack_document(document))
        source = replace(load(public), path=result.source.path)
    return derive(source), [Finding("info", "paths-removed", values={"places": join_names(places)})]


def _bake(arguments: argparse.Namespace, name: str) -> _Outcome:
    source = str(Path(arguments.source, name))
    output: Path = arguments.output / name
    planned = Output(output, BAKED, source)
    try:
        model = load_for_saving(arguments, planned, keeps_link=planned.is_in_place)
        result = derive(model if planned.is_in_place else without_link(model))
        findings = without_geometry(result.findings)
        if has_error(findings):
            return _Outcome("refused", result.digest, findings)
        if not planned.is_in_place:
            result, removals = _without_paths(result)
            findings = (*findings, *removals)
        data = baked_glb(result)
        if output.is_file() and output.stat().st_size == len(data) and read_bytes(output) == data:
            return _Outcome("unchanged", result.digest, findings)
        make_folder(output.parent)
        write_safely(output, data)
    except Exception as error:
        return _Outcome("failed", error=as_file_error(source, error))
    return _Outcome("written", result.digest, findings)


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


def bake_folder(arguments: argparse.Namespace) -> int:
    folder = Path(arguments.source)
    output: Path = arguments.output
    if not output.is_dir() and (output.exists() or output.suffix.lower() == ".glb"):
        raise UsageError(f"{folder} is a folder, but {output} is not. Give -o a folder.")
    names = _names(folder, output)
    if not names:
        raise no_assets(folder)
    outputs = {name: Output(output / name, BAKED, str(folder / name)) for name in names}
    skipped = _reasons_to_skip(outputs, folder)
    to_bake = [name for name in names if name not in skipped]
    elsewhere = [outputs[name] for name in to_bake if not outputs[name].is_in_place]
    guard_outputs(elsewhere, [str(folder / name) for name in names], makes_folders=True)
    make_folder(output)

    def crash_outcome(name: str) -> _Outcome:
        return _Outcome("failed", error=crash_error(str(folder / name)))

    counts = Counter[str]()
    files = []
    outcomes = map_in_order(partial(_bake, arguments), to_bake, phrase("Baking files"), crash_outcome, arguments.jobs)
    for name, outcome in chain(zip(skipped, repeat(_Outcome("skipped"))), zip(to_bake, outcomes, strict=True)):
        counts[outcome.status] += 1
        if outcome.error:
            print_problem(outcome.error)
        if arguments.json:
            findings = list(map(words.finding_json, outcome.findings))
            row = {"name": name, "status": outcome.status, "digest": outcome.digest, "findings": findings}
            files.append({**row, "error": outcome.error and str(outcome.error)})
        elif not outcome.error:
            print_line(f"{outcome.status:9}  {name}" + (f": {skipped[name]}" if name in skipped else ""))
            print_findings(each for each in outcome.findings if each.severity != "info" or each.code == "paths-removed")
    if arguments.json:
        print_json({"output": str(output), "files": files})
    else:
        print_line(f"{output}: " + ", ".join(f"{count} {status}" for status, count in counts.items()))
    return 2 if counts["failed"] else int(counts["refused"] > 0)
