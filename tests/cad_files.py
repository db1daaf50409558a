"""Small STEP, COLLADA and slicer files, written without the product."""

import re
from itertools import count
from math import cos, sin

from tests.model_files import BRICK, group_object, mesh_object, model_xml, three_mf
from tests.shapes import joined

_STEP_UNITS = {
    "mm": "(LENGTH_UNIT() NAMED_UNIT(*) SI_UNIT(.MILLI.,.METRE.))",
    "m": "(LENGTH_UNIT() NAMED_UNIT(*) SI_UNIT($,.METRE.))",
}


class Step:
    """Parts made of tubes along Z, each given as (inner radius, outer radius, height)."""

    def __init__(self, unit="mm"):
        self._lines = []
        self._numbers = count(1)
        add = self.add
        length = add(_STEP_UNITS.get(unit, _STEP_UNITS["mm"]))
        if unit == "in":
            factor = add(f"LENGTH_MEASURE_WITH_UNIT(LENGTH_MEASURE(25.4),{length})")
            dimensions = add("DIMENSIONAL_EXPONENTS(1.,0.,0.,0.,0.,0.,0.)")
            length = add(f"(CONVERSION_BASED_UNIT('INCH',{factor}) LENGTH_UNIT() NAMED_UNIT({dimensions}))")
        angle = add("(NAMED_UNIT(*) PLANE_ANGLE_UNIT() SI_UNIT($,.RADIAN.))")
        self.space = add(
            f"(GEOMETRIC_REPRESENTATION_CONTEXT(3) GLOBAL_UNIT_ASSIGNED_CONTEXT(({length},{angle}))"
            " REPRESENTATION_CONTEXT('',''))"
        )
        self._application = add("APPLICATION_CONTEXT('design')")

    def add(self, entity):
        label = f"#{next(self._numbers)}"
        self._lines.append(f"{label}={entity};")
        return label

    def _point(self, x, z):
        return self.add(f"CARTESIAN_POINT('',({x:f},0.,{z:f}))")

    def frame(self, z, x=0):
        axes = self.add("DIRECTION('',(0.,0.,1.))"), self.add("DIRECTION('',(1.,0.,0.))")
        return self.add(f"AXIS2_PLACEMENT_3D('',{self._point(x, z)},{axes[0]},{axes[1]})")

    def _circle(self, radius, z):
        vertex = self.add(f"VERTEX_POINT('',{self._point(radius, z)})")
        curve = self.add(f"CIRCLE('',{self.frame(z)},{radius:f})")
        return self.add(f"EDGE_CURVE('',{vertex},{vertex},{curve},.T.)")

    def _face(self, surface, sense, *edges):
        bounds = []
        for edge, forwards in edges:
            loop = self.add(f"""EDGE_LOOP('',({self.add(f"ORIENTED_EDGE('',*,*,{edge},.{forwards}.)")}))""")
            bounds.append(self.add(f"FACE_BOUND('',{loop},.T.)"))
        return self.add(f"ADVANCED_FACE('',({','.join(bounds)}),{self.add(surface)},.{sense}.)")

    def tube(self, inner, outer, height):
        low_in, high_in, low_out, high_out = (self._circle(r, z) for r in (inner, outer) for z in (0, height))
        faces = [
            self._face(f"CYLINDRICAL_SURFACE('',{self.frame(0)},{outer:f})", "T", (low_out, "T"), (high_out, "F")),
            self._face(f"CYLINDRICAL_SURFACE('',{self.frame(0)},{inner:f})", "F", (low_in, "F"), (high_in, "T")),
            self._face(f"PLANE('',{self.frame(0)})", "F", (low_out, "F"), (low_in, "T")),
            self._face(f"PLANE('',{self.frame(height)})", "T", (high_out, "T"), (high_in, "F")),
        ]
        shell = self.add(f"CLOSED_SHELL('',({','.join(faces)}))")
        return self.add(f"MANIFOLD_SOLID_BREP('',{shell})")

    def part(self, name, *tubes, items=()):
        """Without tubes or other items, an assembly. Returns what `place` takes."""
        add = self.add
        context = add(f"PRODUCT_CONTEXT('',{self._application},'mechanical')")
        product = add(f"PRODUCT('{name}','{name}','',({context}))")
        version = add(f"PRODUCT_DEFINITION_FORMATION('','',{product})")
        stage = add(f"PRODUCT_DEFINITION_CONTEXT('part definition',{self._application},'design')")
        definition = add(f"PRODUCT_DEFINITION('','',{version},{stage})")
        origin = self.frame(0)
        items = ",".join([origin, *(self.tube(*each) for each in tubes), *items])
        shape = add(f"{'ADVANCED_BREP_' * bool(tubes and not items)}SHAPE_REPRESENTATION('',({items}),{self.space})")
        add(f"""SHAPE_DEFINITION_REPRESENTATION({add(f"PRODUCT_DEFINITION_SHAPE('','',{definition})")},{shape})""")
        return definition, shape, origin

    def place(self, assembly, part, z):
        add = self.add
        use = add(f"NEXT_ASSEMBLY_USAGE_OCCURRENCE('1','NAUO1','',{assembly[0]},{part[0]},$)")
        move = add(f"ITEM_DEFINED_TRANSFORMATION('','',{part[2]},{self.frame(z)})")
        relation = add(
            f"(REPRESENTATION_RELATIONSHIP('','',{part[1]},{assembly[1]})"
            f" REPRESENTATION_RELATIONSHIP_WITH_TRANSFORMATION({move}) SHAPE_REPRESENTATION_RELATIONSHIP())"
        )
        aspect = add(f"PRODUCT_DEFINITION_SHAPE('','',{use})")
        add(f"CONTEXT_DEPENDENT_SHAPE_REPRESENTATION({relation},{aspect})")
        return relation, aspect

    def _references(self, label):
        return re.findall(r"#\d+", self._lines[int(label[1:]) - 1])[1:]

    def solids(self, part):
        return self._references(part[1])[1:-1]

    def faces(self, solid):
        return self._references(self._references(solid)[0])

    def surface(self, tube, face_count):
        """The first faces of a tube, as a surface model. All four close it."""
        faces = ",".join(self.faces(tube)[:face_count])
        shell = self.add(f"{'CLOSED' if face_count == 4 else 'OPEN'}_SHELL('',({faces}))")
        return self.add(f"SHELL_BASED_SURFACE_MODEL('',({shell}))")

    def segment(self, radius, angle, height):
        """The solid between an arc about Z, whose middle is on +Y, and its chord."""
        add = self.add
        x, y = radius * sin(angle / 2), radius * cos(angle / 2)
        places = [(x, y, 0), (-x, y, 0), (x, y, height), (-x, y, height)]
        points = [add("CARTESIAN_POINT('',({:.9f},{:.9f},{:f}))".format(*each)) for each in places]
        vertices = [add(f"VERTEX_POINT('',{each})") for each in points]
        left, up, back = (add(f"DIRECTION('',({each}))") for each in ("-1.,0.,0.", "0.,0.,1.", "0.,-1.,0."))

        def edge(start, end, curve):
            return add(f"EDGE_CURVE('',{vertices[start]},{vertices[end]},{add(curve)},.T.)")

        def line(start, end, direction):
            return edge(start, end, f"""LINE('',{points[start]},{add(f"VECTOR('',{direction},1.)")})""")

        def face(surface, sense, edges, senses):
            loop = ",".join(add(f"ORIENTED_EDGE('',*,*,{e},.{s}.)") for e, s in zip(edges, senses, strict=True))
            bound = add(f"""FACE_BOUND('',{add(f"EDGE_LOOP('',({loop}))")},.T.)""")
            return add(f"ADVANCED_FACE('',({bound}),{add(surface)},.{sense}.)")

        arcs = [edge(k, k + 1, f"CIRCLE('',{self.frame(places[k][2])},{radius:f})") for k in (0, 2)]
        chords, posts = [line(k, k + 1, left) for k in (0, 2)], [line(k, k + 2, up) for k in (0, 1)]
        flat = add(f"AXIS2_PLACEMENT_3D('',{points[0]},{back},{left})")
        faces = [
            face(
                f"CYLINDRICAL_SURFACE('',{self.frame(0)},{radius:f})",
                "T",
                [arcs[0], posts[1], arcs[1], posts[0]],
                "TTFF",
            ),
            face(f"PLANE('',{flat})", "T", [posts[0], chords[1], posts[1], chords[0]], "TTFF"),
            face(f"PLANE('',{self.frame(0)})", "F", [chords[0], arcs[0]], "TF"),
            face(f"PLANE('',{self.frame(height)})", "T", [arcs[1], chords[1]], "TF"),
        ]
        return add(f"""MANIFOLD_SOLID_BREP('',{add(f"CLOSED_SHELL('',({','.join(faces)}))")})""")

    def colour(self):
        label = self.add("COLOUR_RGB('',0.8,0.1,0.1)")
        kinds = "FILL_AREA_STYLE_COLOUR('',@) FILL_AREA_STYLE('',(@)) SURFACE_STYLE_FILL_AREA(@)"
        kinds += " SURFACE_SIDE_STYLE('',(@)) SURFACE_STYLE_USAGE(.BOTH.,@) PRESENTATION_STYLE_ASSIGNMENT((@))"
        for kind in kinds.split():
            label = self.add(kind.replace("@", label))
        return label

    def style(self, item):
        styled = self.add(f"STYLED_ITEM('',({self.colour()}),{item})")
        self.add(f"MECHANICAL_DESIGN_GEOMETRIC_PRESENTATION_REPRESENTATION('',({styled}),{self.space})")
        return styled

    def hide(self, *items):
        self.add(f"INVISIBILITY(({','.join(items)}))")

    def text(self):
        header = "FILE_DESCRIPTION((''),'2;1');FILE_NAME('','',(''),(''),'','','');FILE_SCHEMA(('AUTOMOTIVE_DESIGN'));"
        lines = ["ISO-10303-21;", "HEADER;", header, "ENDSEC;", "DATA;", *self._lines, "ENDSEC;", "END-ISO-10303-21;"]
        return "\n".join(lines)


BRICK_NODE = '<node name="Brick"><instance_geometry url="#shape"/></node>'


def collada(nodes=BRICK_NODE, shape=BRICK, asset="", libraries=""):
    vertices, faces = shape
    numbers = " ".join(str(float(value)) for vertex in vertices for value in vertex)
    params = "".join(f'<param name="{axis}" type="float"/>' for axis in "XYZ")
    sizes = " ".join(str(len(face)) for face in faces)
    corners = " ".join(str(corner) for face in faces for corner in face)
    return f"""<?xml version="1.0" encoding="utf-8"?>
<COLLADA xmlns="http://www.collada.org/2005/11/COLLADASchema" version="1.4.1"><asset>{asset}</asset>{libraries}
<library_geometries><geometry id="shape"><mesh>
<source id="points"><float_array id="numbers" count="{3 * len(vertices)}">{numbers}</float_array><technique_common>
<accessor source="#numbers" count="{len(vertices)}" stride="3">{params}</accessor></technique_common></source>
<vertices id="vertices"><input semantic="POSITION" source="#points"/></vertices>
<polylist material="paint" count="{len(faces)}"><input semantic="VERTEX" source="#vertices" offset="0"/>
<vcount>{sizes}</vcount><p>{corners}</p></polylist></mesh></geometry></library_geometries>
<library_visual_scenes><visual_scene id="scene">{nodes}</visual_scene></library_visual_scenes>
<scene><instance_visual_scene url="#scene"/></scene></COLLADA>"""


def prusa_project(volumes, items=('objectid="1"',), others=""):
    """One mesh, shared out by ranges of triangles. Each volume is (name, type, shape)."""
    config = ""
    first = 0
    for name, kind, shape in volumes:
        keys = f'<metadata type="volume" key="name" value="{name}"/>'
        keys += f'<metadata type="volume" key="volume_type" value="{kind}"/>'
        text = '<slic3rpe:text text="R"/>'  # the prefix is never declared
        config += f'<volume firstid="{first}" lastid="{first + len(shape[1]) - 1}">{keys}{text}</volume>'
        first += len(shape[1])
    whole = mesh_object(1, 'type="model"', joined(*(shape for _, _, shape in volumes)))
    settings = {"Metadata/Slic3r_PE_model.config": f'<config><object id="1">{config}</object></config>'}
    return three_mf(model_xml(whole + others, items), settings)


def bambu_project(parts, meshes):
    """A component for each part: (name, subtype, the number of its mesh from 1, its transform)."""
    kinds = {number: "model" if kind == "normal_part" else "other" for _, kind, number, _ in reversed(parts)}
    objects = "".join(mesh_object(number, f'type="{kinds[number]}"', each) for number, each in enumerate(meshes, 1))
    components = [f'p:path="/3D/Objects/a.model" objectid="{number}" transform="{at}"' for _, _, number, at in parts]
    config = "".join(
        f'<part id="{number}" subtype="{kind}"><metadata key="name" value="{name}"/></part>'
        for name, kind, number, _ in parts
    )
    others = {
        "3D/Objects/a.model": model_xml(objects, []),
        "Metadata/model_settings.config": f'<config><object id="9">{config}</object></config>',
    }
    return three_mf(model_xml(group_object(9, *components), ['objectid="9"']), others)
