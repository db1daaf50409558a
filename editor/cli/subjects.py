"""Bakes whatever a SOURCE names: a part, a track or a vehicle."""

import argparse
from typing import TYPE_CHECKING

from bake.deriving import derive
from bake.loading.references import is_vehicle
from editor.cli.model_options import load_model

if TYPE_CHECKING:
    from bake.assets.compare import Subject


def bake_subject(arguments: argparse.Namespace, reference: str) -> "Subject":
    if not is_vehicle(reference):
        return derive(load_model(arguments, reference))
    from bake.vehicle.part_cache import load_vehicle  # a part's command starts sooner without it

    return load_vehicle(reference)


def bake_for_review(arguments: argparse.Namespace, reference: str) -> "Subject":
    """Bakes a source, and checks a vehicle for interference too, which takes about as long as baking its parts."""
    if not is_vehicle(reference):
        return bake_subject(arguments, reference)
    from bake.vehicle.interference import with_interference
    from bake.vehicle.part_cache import load_vehicle

    return with_interference(load_vehicle(reference))
