"""Which parts a STEP file has, and how often each is used."""

import re
from collections import Counter, defaultdict
from collections.abc import Container
from graphlib import CycleError, TopologicalSorter

from bake.files import limits
from bake.formats.step.entities import Entities

USE = "NEXT_ASSEMBLY_USAGE_OCCURRENCE"
PLACEMENT = "CONTEXT_DEPENDENT_SHAPE_REPRESENTATION"
RELATIONS = ("SHAPE_REPRESENTATION_RELATIONSHIP", "REPRESENTATION_RELATIONSHIP")
MAPPING = re.compile(r"\w*SHAPE_REPRESENTATION|MAPPED_ITEM|REPRESENTATION_MAP")
TAG = re.compile(r"^<(part|use) (\d+)>")  # put before a name, to find the entity of a converted node
_SHAPE_OF = "SHAPE_DEFINITION_REPRESENTATION"
_PRODUCT = re.compile(r"PRODUCT(_DEFINITION(_FORMATION\w*|_WITH\w*)?)?")


class StepAssembly:
    """A part is known by its product definition, and a use is one place of a part in another.

    `uses` gives each use's outer and inner part. `shapes` gives the representations of each part, and of a use that
    has its own. `instances` counts how often each part and representation appears in the whole model.
    """

    def __init__(self, entities: Entities) -> None:
        self._entities = entities
        self.uses = entities.pairs(USE)
        self.outer_parts = {outer for outer, _ in self.uses.values()}
        related = defaultdict[int, list[int]](list)
        for number, (first, second) in entities.pairs(*RELATIONS).items():
            if len(entities[number].references) == 2:  # a third is a transformation
                related[first].append(second)
                related[second].append(first)
        self.shapes = defaultdict[int, list[int]](list)
        for aspect, shape in entities.pairs(_SHAPE_OF).values():
            for owner in entities[aspect].references[:1]:
                self.shapes[owner] += [shape, *related[shape]]
        self.parts = [each for each in self.shapes if _PRODUCT.fullmatch(entities[each].kind)]
        self.instances = self._count_instances()
        self._tag_parts()

    def _count_instances(self) -> Counter[int]:
        """Refuses a file past the limits. Each reference is followed once, however often its part is repeated."""
        entities = self._entities
        inner = defaultdict[int, list[int]](list)
        for outer, part in self.uses.values():
            inner[outer].append(part)
        # A use may be told a second time as a mapped item, so only the innermost parts' shapes are followed.
        inner |= {part: list(dict.fromkeys(self.shapes[part])) for part in self.parts if part not in inner}
        shapes = [shape for part in self.parts for shape in self.shapes[part]]
        for number in entities.below(shapes, MAPPING):
            inner[number] = [each for each in entities[number].references if MAPPING.fullmatch(entities[each].kind)]
        try:
            order = list(TopologicalSorter(inner).static_order())[::-1]
        except CycleError:
            raise limits.cycle() from None
        is_part = {*self.parts, *self.outer_parts}
        instances = Counter(is_part - {part for _, part in self.uses.values()})
        depths = Counter[int]()
        node_count = 0
        for number in order:
            is_node = number in is_part or entities[number].kind == "MAPPED_ITEM"
            node_count += instances[number] * is_node
            limits.check_nodes(node_count)
            if depths[number] + is_node > limits.MAX_DEPTH:
                raise limits.too_deep()
            for each in inner[number]:
                instances[each] += instances[number]
                depths[each] = max(depths[each], depths[number] + is_node)
        return instances

    def side_by_side(self, parts: Container[int]) -> bytes:
        """Returns the file with only these parts, once each and in no assembly."""
        entities = self._entities
        removed = [each for number, pair in entities.pairs(PLACEMENT).items() for each in (number, *pair)]
        for number, (aspect, _) in entities.pairs(_SHAPE_OF).items():
            if not any(each in parts for each in entities[aspect].references):
                removed.append(number)
        return entities.text(without=[*removed, *self.uses])

    def _tag_parts(self) -> None:
        entities = self._entities
        for part in self.parts:
            for product in entities.below([part], _PRODUCT):
                if entities[product].kind == "PRODUCT":
                    name = next(filter(bytes.strip, entities[product].strings[1::-1]), b"")  # or else its id
                    contexts = b",".join(b"#%d" % each for each in entities[product].references)
                    entities.change(product, b"PRODUCT('','<part %d>%b','',(%b))" % (part, name, contexts))
