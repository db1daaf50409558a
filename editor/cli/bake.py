"""`open4wd bake`: writes a baked asset, unless the model has an error."""

import argparse
from pathlib import Path

from bake.assets.saving import baked_glb
from bake.model.findings import has_error
from editor.cli.bake_folder import bake_folder
from editor.cli.gate_options import add_jobs_option
from editor.cli.saving import add_saving_options, bake_for_saving, finish
from editor.files.outputs import BAKED, FileKind


def _output_kind(arguments: argparse.Namespace) -> FileKind | None:
    return None if Path(arguments.source).is_dir() else BAKED


def configure(parser: argparse.ArgumentParser) -> None:
    add_saving_options(
        parser, _output_kind, "the baked asset to write; for a folder of .glb files, the folder to bake it to"
    )
    add_jobs_option(parser)


def run(arguments: argparse.Namespace) -> int:
    if Path(arguments.source).is_dir():
        return bake_folder(arguments)
    result = bake_for_saving(arguments, BAKED)
    return finish(arguments, result, None if has_error(result.findings) else baked_glb(result))
