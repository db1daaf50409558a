"""Bakes whatever a SOURCE names: a part, a track or a vehicle."""

import argparse
from typing import TYPE_CHECKING

from bake import vehicle
from bake.deriving import derive
from editor.cli.model_options import load_model

if TYPE_CHECKING:
    from bake.assets.compare import Subject


def bake_subject(arguments: argparse.Namespace, reference: str) -> "Subject":
    return (
        vehicle.load_vehicle(reference) if vehicle.is_vehicle(reference) else derive(load_model(arguments, reference))
    )


def bake_for_review(arguments: argparse.Namespace, reference: str) -> "Subject":
    """Bakes a source, and checks a vehicle for interference too, which takes about as long as baking its parts."""
    if not vehicle.is_vehicle(reference):
        return bake_subject(arguments, reference)
    from bake.vehicle.interference import with_interference

    return with_interference(vehicle.load_vehicle(reference))
