"""Whatever a SOURCE names, baked: a part, a track or a vehicle."""

import argparse
from typing import TYPE_CHECKING

from bake.deriving import derive
from bake.vehicle import is_vehicle, load_vehicle
from editor.cli.model_options import load_model

if TYPE_CHECKING:
    from bake.compare import Subject


def bake_subject(arguments: argparse.Namespace, reference: str) -> "Subject":
    return load_vehicle(reference) if is_vehicle(reference) else derive(load_model(arguments, reference))
