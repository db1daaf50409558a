"""`open4wd bake`: writes a baked asset, unless the model has an error."""

import argparse

from bake.assets.saving import baked_glb
from bake.model.findings import has_error
from editor.cli.saving import add_saving_options, bake_for_saving, finish


def configure(parser: argparse.ArgumentParser) -> None:
    add_saving_options(parser, "the baked asset to write")


def run(arguments: argparse.Namespace) -> int:
    result = bake_for_saving(arguments)
    return finish(arguments, result, None if has_error(result.findings) else baked_glb(result))
