"""Whatever a SOURCE names, baked: a part, a track or a vehicle."""

import argparse

import bake
from bake.result import PartResult
from bake.track.result import TrackResult
from bake.vehicle import Assembly, is_vehicle, load_vehicle
from editor.cli.model_options import load_model


def bake_subject(arguments: argparse.Namespace, reference: str) -> PartResult | TrackResult | Assembly:
    return load_vehicle(reference) if is_vehicle(reference) else bake.derive(load_model(arguments, reference))
