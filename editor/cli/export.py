"""`open4wd export`: writes an editable GLB, even of a model that has errors, so that they can be mended elsewhere."""

import argparse

from bake.loading.writing import editable_glb
from editor.cli.saving import add_saving_options, bake_for_saving, finish
from editor.part.link import without_link


def configure(parser: argparse.ArgumentParser) -> None:
    add_saving_options(parser, "the editable GLB to write")


def run(arguments: argparse.Namespace) -> int:
    result = bake_for_saving(arguments)
    return finish(arguments, result, editable_glb(without_link(result.source)))
