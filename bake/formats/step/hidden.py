"""Finds what a STEP file hides, and the surfaces beside its solids.

The converter joins a part's bodies into one mesh and tells nothing of visibility. It does pass on colours and names,
so each such body gets a colour that stands for its number, and each such use a tag in its name.
"""

import re
from collections.abc import Collection
from dataclasses import dataclass

from bake.formats.common.reading import LeftOutReason
from bake.formats.step.assembly import MAPPING, PLACEMENT, USE, StepAssembly
from bake.formats.step.entities import Entities
from bake.model.source import Primitive

_SURFACE = re.compile(r"(SHELL|FACE)_BASED_SURFACE_MODEL")
_BODY = re.compile(rf"MANIFOLD_SOLID_BREP|BREP_WITH_VOIDS|FACETED_BREP|{_SURFACE.pattern}")
_FACE = re.compile(r"(\w+_)?FACE(_SURFACE)?")
_TOPOLOGY = re.compile(rf"{_BODY.pattern}|\w+_SHELL|CONNECTED_FACE_SET|{_FACE.pattern}")
_SHAPE = re.compile(rf"{MAPPING.pattern}|{_TOPOLOGY.pattern}")
_LIST = re.compile(r"INVISIBILITY|PRESENTATION_LAYER_ASSIGNMENT|MECHANICAL_DESIGN_GEOMETRIC_PRESENTATION_\w+")
_USE_PATH = re.compile(rf"{USE}|SPECIFIED_HIGHER_USAGE_OCCURRENCE")
_STYLED = ("STYLED_ITEM", "OVER_RIDING_STYLED_ITEM", "CONTEXT_DEPENDENT_OVER_RIDING_STYLED_ITEM")

# A colour's channels are the three digits of a number. No 8-bit colour lies this near to the lowest digit.
_DIGITS = 64
_LOWEST_SRGB = 0.3013
_STEP_SRGB = 0.01


@dataclass(frozen=True)
class StepBody:
    """A body is a solid or a surface model. `place` counts from 0 among the solids of its part."""

    number: int
    is_surface: bool
    place: int


class Hidden:
    """Marks `entities` for the converter, and reads the marks in its result."""

    def __init__(self, entities: Entities, assembly: StepAssembly) -> None:
        self._entities = entities
        self._assembly = assembly
        self._uses_of = self._uses_by_context()
        self._faces_by_path: dict[frozenset[int], set[int]] = {}  # those hidden below all of these uses
        self._paths: set[frozenset[int]] = set()  # everything below all of these uses is hidden
        self._marked: list[StepBody] = []
        self._loose_surfaces = set[StepBody]()
        self._hidden_paths: dict[StepBody, list[frozenset[int]]] = {}
        # A CONTEXT_DEPENDENT_INVISIBILITY holds for one saved view, and not for the model.
        for each in entities.below(entities.of_kind("INVISIBILITY"), _LIST):
            for item in entities[each].references:
                self._hide(item)
        for each in entities.of_kind("INVISIBILITY", "CONTEXT_DEPENDENT_INVISIBILITY"):
            entities.change(each, b"")  # or the converter might drop a face, or what --only asks for
        self._judge_bodies()
        self._mark()

    def body_of(self, primitive: Primitive) -> StepBody | None:
        """Returns the marked body that a primitive belongs to, if any."""
        if primitive.colour is None:
            return None
        srgb = (1.055 * linear ** (1 / 2.4) - 0.055 for linear in primitive.colour[:3])
        digits = [(each - _LOWEST_SRGB) / _STEP_SRGB for each in srgb]
        if not all(0 <= round(each) < _DIGITS and abs(each - round(each)) < 0.01 for each in digits):
            return None
        index = sum(round(digit) * _DIGITS**power for power, digit in enumerate(digits))
        return self._marked[index] if index < len(self._marked) else None

    def reason(self, body: StepBody | None, uses: Collection[int]) -> LeftOutReason | None:
        """Says why a body, or the unmarked rest of a part, is left out where it lies below these uses."""
        paths = (*self._paths, *(self._hidden_paths[body] if body else ()))
        if any(path.issubset(uses) for path in paths):
            return "hidden"
        return "surface" if body in self._loose_surfaces else None

    def _uses_by_context(self) -> dict[int, list[int]]:
        """Maps each entity by which a style can name one instance to the uses that lead to that instance."""
        entities = self._entities
        found = {use: [use] for use in self._assembly.uses}
        for placement, (relation, aspect) in entities.pairs(PLACEMENT).items():
            found[placement] = found[relation] = entities[aspect].references[:1]
        for owner, shapes in self._assembly.shapes.items():
            if path := [each for each in entities.below([owner], _USE_PATH) if each in self._assembly.uses]:
                mapped = [each for shape in shapes for each in entities[shape].references]
                found |= dict.fromkeys(
                    [*shapes, *(each for each in mapped if entities[each].kind == "MAPPED_ITEM")], path
                )
        return found

    def _hide(self, item: int) -> None:
        entities = self._entities
        path = frozenset[int]()
        if entities[item].kind in _STYLED:
            references = entities[item].references
            styles = [each for each in references if entities[each].kind.startswith("PRESENTATION_STYLE")]
            item, *contexts = references[len(styles) :] or [0]
            # OpenCASCADE hides a whole instance by a style that it puts on the first of its solids.
            whole = [
                use for style in styles for each in entities[style].references for use in self._uses_of.get(each, ())
            ]
            path = frozenset(use for each in contexts for use in self._uses_of.get(each, ()))
            if whole or (path and self._is_all_of_a_part(item, path)):
                self._paths.add(path.union(whole))
                return
        if item in self._uses_of:
            self._paths.add(path.union(self._uses_of[item]))
            return
        if entities[item].kind.endswith("SHAPE_REPRESENTATION"):
            uses = self._assembly.uses.items()
            self._paths |= {
                path | {use} for use, (_, part) in uses if self._assembly.shapes.get(part, ())[:1] == [item]
            }
        if entities[item].kind == "MAPPED_ITEM":
            self._unshare(item)
        self._faces_by_path.setdefault(path, set()).update(self._faces([item]))

    def _is_all_of_a_part(self, item: int, path: frozenset[int]) -> bool:
        """An item without faces, such as a placement, stands for its instance too."""
        faces = self._faces([item])
        parts = (self._assembly.uses[use][1] for use in path if use in self._assembly.uses)
        return not faces or any(faces == self._faces(self._assembly.shapes.get(part, ())) for part in parts)

    def _faces(self, items: Collection[int]) -> set[int]:
        return {each for each in self._entities.below(items, _SHAPE) if _FACE.fullmatch(self._entities[each].kind)}

    def _unshare(self, mapped_item: int) -> None:
        """Gives a mapped item its own copy of what it shows, which can be marked apart from the other instances."""
        entities = self._entities
        copies = {each: entities.add("") for each in entities.below([mapped_item], _SHAPE)[1:]}
        for each in (*copies, mapped_item):
            entities.redirect(each, copies, into=copies.get(each))

    def _judge_bodies(self) -> None:
        """A body is hidden if all of its faces are. One hidden face only lets the author look inside."""
        entities = self._entities
        for part in self._assembly.parts:
            shapes = self._assembly.shapes[part]
            numbers = [each for each in entities.below(shapes, _SHAPE) if _BODY.fullmatch(entities[each].kind)]
            solids = [each for each in numbers if not _SURFACE.fullmatch(entities[each].kind)]
            places = {number: place for place, number in enumerate(solids)}
            for number in numbers:
                body = StepBody(number, number not in places, places.get(number, 0))
                faces = self._faces([number])
                paths = [path for path, hidden in self._faces_by_path.items() if faces <= hidden]
                is_closed = all(entities[each].kind == "CLOSED_SHELL" for each in entities[number].references)
                # A closed surface that is a part by itself is how some programs write a solid that was a mesh.
                if body.is_surface and (solids or not is_closed):
                    self._loose_surfaces.add(body)
                self._hidden_paths[body] = paths
        if all(body.is_surface for body in self._hidden_paths):
            self._loose_surfaces.clear()
        marked = {
            body.number: body for body, paths in self._hidden_paths.items() if paths or body in self._loose_surfaces
        }
        self._marked = list(marked.values())

    def _mark(self) -> None:
        entities = self._entities
        for use in {use for path in (*self._paths, *self._faces_by_path) for use in path if use in self._assembly.uses}:
            name = next(filter(None, entities[use].strings[2::-1]), b"")  # the converter's order of preference
            text = b"%b('','','<use %d>%b',#%d,#%d,$)" % (USE.encode(), use, name, *self._assembly.uses[use])
            entities.change(use, text)
        styles: dict[int, int] = {}
        for index, body in enumerate(self._marked):
            styles |= dict.fromkeys(self._faces([body.number]), self._add_style(index))
        if not styles:
            return
        for number in entities.of_kind(*_STYLED):  # a face's own colour would win
            for face in styles.keys() & entities[number].references:
                entities.change(number, b"STYLED_ITEM('',(#%d),#%d)" % (styles[face], face))
        styled = [entities.add(f"STYLED_ITEM('',(#{style}),#{face})") for face, style in styles.items()]
        items = ",".join(f"#{each}" for each in styled)
        context = entities.add("GEOMETRIC_REPRESENTATION_CONTEXT('','',3)")
        entities.add(f"MECHANICAL_DESIGN_GEOMETRIC_PRESENTATION_REPRESENTATION('',({items}),#{context})")

    def _add_style(self, index: int) -> int:
        channels = (_LOWEST_SRGB + _STEP_SRGB * (index // _DIGITS**power % _DIGITS) for power in range(3))
        number = self._entities.add("COLOUR_RGB('',{:f},{:f},{:f})".format(*channels))
        for wrapper in (
            "FILL_AREA_STYLE_COLOUR('',#{})",
            "FILL_AREA_STYLE('',(#{}))",
            "SURFACE_STYLE_FILL_AREA(#{})",
            "SURFACE_SIDE_STYLE('',(#{}))",
            "SURFACE_STYLE_USAGE(.BOTH.,#{})",
            "PRESENTATION_STYLE_ASSIGNMENT((#{}))",
        ):
            number = self._entities.add(wrapper.format(number))
        return number
