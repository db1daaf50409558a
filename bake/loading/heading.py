"""Finds a car's top and nose from its shape, the names of its pieces, and the way that such files usually lie."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations

import numpy as np

from bake.geometry.car_shape import forward_evidence, lopsidedness, surface_points, upright_evidence
from bake.geometry.transform import apply, multiply
from bake.geometry.types import Floats
from bake.loading.framing import DIRECTIONS, direction_name, forward_mounts, turn_for
from bake.model.axle import joined_meshes
from bake.model.source import Node, Source

# For each sign of `car_shape`: the evidence at which it counts in full, and its weight then. All weights share a scale.
_UPRIGHT = {"body": ((0.3, 0.3, 0.4, 1), (3.5, 1, 2, 0)), "chassis": ((0.3, 0.3, 0.4, 0.4), (1.5, 0, 2, 3))}
_FORWARD = ((0.15, 0.06, 0.25, 0.15, 0.15, 0.06), (3, 1, 6, 2, 1, 1.5))
_NAMES_WEIGHT = 6
_SURE_WEIGHT = 1.5
# glTF says that the front is +Z, Blender that it is −Y, and vehicle engineers +X. A file made for the game has −Z.
_USUAL_NOSES = {"+z": 0.8, "-y": 0.6, "+x": 0.5}
_GAME_NOSES = {"-z": 2.0}

# The first that matches says which end a piece is at, so a "front spoiler" is at the front.
_NAMED_ENDS = {
    r"\bfront|\b(f[lr]|[lr]f)\b|前|フロント": 1,
    r"\brear(?! ?view)|\bback(?!ground|drop|face)|\b([rb][lr]|lr)\b|[後后](?![視视照])|リ[アヤ](?<![クテ]リ.)": -1,
    r"\b(head ?l[ia]|bonnet|hood|grill|nose|radiator|splitter)|[車车][頭头]|[頭头大][燈灯]|引擎[蓋盖]": 1,
    r"ヘッドラ|ボンネット|ノーズ|グリル": 1,
    r"\b(tail|trunk|boot\b|spoiler|exhaust|muffler|diffuser|(brake|stop|reverse) ?l[ia][gm])": -1,
    r"尾|排[氣气]|テール|トランク|マフラー": -1,
}
_MOST_NAMED = 2000
_WHEEL = re.compile(r"wheel|\bt[iy]re|[輪轮]|タイヤ|ホイール")
_NO_ROAD_WHEEL = re.compile(r"steer|spare|[備备]|スペア|ステアリング")
_WORD_BREAK = re.compile(r"[\W\d_]+|(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")


@dataclass(frozen=True)
class Heading:
    """`up` and `nose` are spelled as the options of those names. Unless it `is_sure`, the nose was a close call."""

    up: str
    nose: str
    is_sure: bool = False


def find_heading(source: Source, part_type: str | None, usual_up: str, *, is_up_known: bool = False) -> Heading:
    """Finds the heading in the source's own axes. It gives the same answer on every machine."""
    columns, triangles = joined_meshes(source, source.mesh_nodes)
    sampled = surface_points(columns, triangles)
    if sampled is None:
        return Heading(usual_up, direction_name(-turn_for(usual_up)[2]))
    points, edges = sampled
    middle = (columns.min(axis=1) + columns.max(axis=1)) / 2
    named = [(words, (place - middle) / edges) for words, place in _named_places(source)]
    usual_ups = {"+y": 0.75, "+z": 0.75, direction_name(turn_for(usual_up)[1]): 1e3 if is_up_known else 1.5}
    usual_noses = _GAME_NOSES if forward_mounts(source) or source.type else _USUAL_NOSES
    up, nose = _axes(points, edges, usual_ups)

    def car_points() -> Floats:
        return multiply(turn_for(up, nose), points - 0.5) + 0.5

    wheels = [place for words, place in named if _WHEEL.search(words) and not _NO_ROAD_WHEEL.search(words)]
    upright = _weigh(upright_evidence(car_points()), *_UPRIGHT.get(part_type or "", _UPRIGHT["body"]))
    upright -= _agreement([(place * DIRECTIONS[up]).sum() for place in wheels]) * _NAMES_WEIGHT / 2
    up = _likelier(up, upright, usual_ups)[0]
    votes = [(place * DIRECTIONS[nose]).sum() * end for words, place in named if (end := _named_end(words))]
    forward = _weigh(forward_evidence(car_points()), *_FORWARD) + _agreement(votes) * _NAMES_WEIGHT
    nose, weight = _likelier(nose, forward, usual_noses)
    return Heading(up.removeprefix("+"), nose, weight >= _SURE_WEIGHT)


def opposite(direction: str) -> str:
    return ("+" if direction.startswith("-") else "-") + direction[-1]


def _axes(points: Floats, edges: Floats, usual_ups: dict[str, float]) -> tuple[str, str]:
    """Picks the axes of height and length: a car is its own mirror image from side to side, long, and mostly low."""
    mirrored = [-50 * min(lopsidedness(points, axis), 0.1) for axis in range(3)]

    def weight(axes: tuple[int, ...]) -> float:
        side, up, along = axes
        usual = max(usual_ups.get(sign + "xyz"[up], 0) for sign in "+-")
        return float(mirrored[side] + (10 * edges[along] + 3 * (edges[side] - edges[up])) / edges.max() + usual)

    _, up, along = max(permutations(range(3)), key=weight)
    return "+" + "xyz"[up], "+" + "xyz"[along]


def _weigh(evidence: Floats, full: tuple[float, ...], weights: tuple[float, ...]) -> float:
    return float(((evidence / full).clip(-1, 1) * weights).sum())


def _agreement(offsets: list[float]) -> float:
    """Gives 1 if all these pieces lie well to the positive side of the middle, and −1 if all to the other."""
    return float((np.array(offsets) / 0.25).clip(-1, 1).sum() / max(len(offsets), 1))


def _likelier(direction: str, weight: float, usual: dict[str, float]) -> tuple[str, float]:
    """Chooses a direction or its opposite, given the `weight` of evidence for it, and gives the margin."""
    weight += usual.get(direction, 0) - usual.get(opposite(direction), 0)
    return direction if weight >= 0 else opposite(direction), abs(weight)


def _words(name: str) -> str:
    return _WORD_BREAK.sub(" ", unicodedata.normalize("NFKC", name)).lower()


def _named_end(words: str) -> int:
    """Gives 1 for a name from the front of a car, −1 for one from its rear, and otherwise 0."""
    return next((end for pattern, end in _NAMED_ENDS.items() if re.search(pattern, words)), 0)


def _named_places(source: Source) -> Iterator[tuple[str, Floats]]:
    """Yields the words and the middle of each piece with a telling name: its look's, its own or its group's."""

    def words_of(node: Node, look_name: str | None = None) -> str:
        names = map(_words, (look_name or "", node.name, node.parent or ""))
        return " ".join(words for words in names if _named_end(words) or _WHEEL.search(words))

    for node in source.mesh_nodes[:_MOST_NAMED]:
        assert node.mesh is not None
        for primitive in node.mesh.primitives if node.mesh.instances is None else ():
            if primitive.triangles.size and (words := words_of(node, primitive.look_name)):
                some = primitive.positions[primitive.triangles[:: len(primitive.triangles) // 256 + 1].ravel()]
                placed = apply(source.world_matrix(node.name), some)
                if np.isfinite(placed).all():
                    yield words, (placed.min(axis=0) + placed.max(axis=0)) / 2
    # Mounts that lie as the template does may have been added to a model that faced any way.
    ignored = {node.parent for node in source.nodes} | {node.name for node in forward_mounts(source)}
    for node in source.empties[:_MOST_NAMED]:
        if node.name not in ignored and (words := words_of(node)):
            yield words, source.world_matrix(node.name)[:3, 3]
