"""Decides which copies of a repeated face count, and which faces bound no solid.

With each face taken once, the faces form patches, which meet three or more at a junction. A patch counts twice only
where it is the wall between two solids. Patches that meet form a cluster, which divides space into cells.
"""

from dataclasses import dataclass

import numpy as np

from bake.geometry.arrays import SKEW, Integers, components, cross, dot, length, rank_in_run, renumber, run_starts
from bake.geometry.faces import Faces, Rims, faces_of
from bake.geometry.shells import nesting
from bake.geometry.topology import wind
from bake.geometry.types import Floats, Indices, Mask


@dataclass(frozen=True, eq=False)
class Roles:
    """Each role is a mask of triangles. Those `apart` hang on a solid without bounding it, and must not close with it.

    `partitions` lie within a solid. `two_sided` ones form open surfaces that were stored once for each side.
    `miswound` ones, once `turned`, still face the wrong way among solids that touch. `spare_backs` are the copies that
    are not kept, though they face the other way on a surface that is otherwise single-sided.
    """

    kept: Mask
    turned: Mask
    apart: Mask
    partitions: Mask
    two_sided: Mask
    miswound: Mask
    spare_backs: Mask


@dataclass(frozen=True, eq=False)
class _Patches:
    """`of_face` and `is_against` give each face's patch, and whether its first copy faces against that patch.

    `crowded` are the half-edges where three or more faces meet, and `junctions` those at which a patch ends. `senses`
    is +1 or −1 for the way in which most of a patch was stored, and 0 if all of it was stored both ways.
    """

    of_face: Integers
    is_against: Mask
    crowded: Rims
    junctions: Rims
    is_open: Mask
    is_repeated: Mask
    senses: Floats
    volumes: Floats


def _patches_of(faces: Faces, rims: Rims) -> _Patches:
    a, b = rims.pairs()
    roots, is_against = wind(len(faces.areas), rims.owners[a], rims.owners[b], rims.rises[a] == rims.rises[b])
    of_face, signs = renumber(roots), np.where(is_against, -1.0, 1.0)
    count = int(of_face.max()) + 1
    rims = Rims(rims.halves, rims.edges, of_face[rims.owners], rims.rises ^ is_against[rims.owners])
    degrees = rims.degrees()
    crowded = rims.select(degrees > 2)
    places, uses = np.unique(crowded.edges * count + crowded.owners, return_index=True, return_counts=True)[1:]
    is_one_sided = np.bincount(faces.face_of, faces.is_back) == 0
    votes = np.bincount(of_face, faces.areas * signs * is_one_sided)
    return _Patches(
        of_face=of_face,
        is_against=is_against,
        crowded=crowded,
        junctions=crowded.select(places[uses % 2 == 1]),  # otherwise the patch only passes by
        is_open=np.bincount(rims.owners[degrees == 1], minlength=count) > 0,
        is_repeated=np.bincount(of_face, np.bincount(faces.face_of) == 1) == 0,
        senses=np.where(votes < 0, -1.0, 1.0) * (np.bincount(of_face, is_one_sided) > 0),
        volumes=np.bincount(of_face, faces.volumes * signs).astype(np.float64),
    )


def _is_uneven(patches: _Patches) -> Mask:
    """Tells whether a surface is left over at each junction, if every repeated patch is taken for a wall."""
    junctions = patches.junctions
    is_wall = patches.is_repeated & ~patches.is_open
    uneven: Mask = np.bincount(junctions.edges, ~is_wall[junctions.owners]).take(junctions.edges) % 2 == 1
    return uneven


def _is_one_flat_face(faces: Faces, patches: _Patches) -> Mask:
    flat: Mask = (np.bincount(patches.of_face) == 1) & (np.bincount(patches.of_face, faces.is_flat) == 1)
    return flat


def _fins(faces: Faces, patches: _Patches) -> Mask:
    """Marks the open patches that hang on others which need no help to close."""
    junctions = patches.junctions
    several = np.bincount(junctions.edges, patches.is_open[junctions.owners]).take(junctions.edges) > 1
    closed = np.bincount(junctions.edges, ~patches.is_open[junctions.owners]).take(junctions.edges)
    is_flat = _is_one_flat_face(faces, patches)[junctions.owners]
    spare = _is_uneven(patches) | (several & (closed != 1)) | (junctions.degrees() == 1) | (is_flat & (closed > 2))
    return patches.is_open & (np.bincount(junctions.owners, spare, len(patches.senses)) > 0)


def _clusters(patches: _Patches) -> Integers:
    junctions = patches.junctions
    later = np.flatnonzero(~run_starts(junctions.edges))
    return renumber(components(len(patches.senses), junctions.owners[later - 1], junctions.owners[later]))


def _cells(columns: Floats, triangles: Indices, patches: _Patches, clusters: Integers) -> Integers:
    """Finds the cells before and behind each patch, as two rows, from the patches' order round each junction."""
    junctions = patches.crowded.part_by(clusters)
    rows, corner = np.divmod(junctions.halves, 3)
    tails, heads, tips = (triangles[rows, (corner + step) % 3] for step in range(3))
    start = columns[:, np.minimum(tails, heads)]
    along, wing = columns[:, np.maximum(tails, heads)] - start, columns[:, tips] - start
    across = cross(along, SKEW)
    x, y = dot(wing, across) * length(along), dot(wing, cross(along, across))
    slope = x / np.maximum(np.abs(x) + np.abs(y), 1e-300)
    junctions = junctions.select(np.lexsort((np.where(y < 0, 3 + slope, 1 - slope), junctions.edges)))
    rank = rank_in_run(run_starts(junctions.edges))
    following = np.arange(len(rank)) - rank + (rank + 1) % junctions.degrees()
    ahead = 2 * junctions.owners + ~junctions.rises  # a rising half-edge has its front towards the next patch
    return components(2 * len(patches.senses), ahead, ahead[following] ^ 1).reshape(-1, 2).T


def _outside_cells(cells: Integers, patches: _Patches, clusters: Integers) -> Mask:
    """Marks the entries of `cells` that lie outside their cluster, whose volume therefore counts as the least."""
    volumes = np.bincount(cells[1], patches.volumes, cells.size) - np.bincount(cells[0], patches.volumes, cells.size)
    least = np.full(clusters.max() + 1, np.inf)
    np.minimum.at(least, clusters, volumes[cells].min(axis=0))
    is_outside: Mask = volumes[cells] == least[clusters]
    return is_outside


def _material_sides(cells: Integers, patches: _Patches, clusters: Integers, is_one_way: Mask) -> tuple[Mask, Mask]:
    """Tells whether material lies before and behind each patch, and marks the walls of voids that have no single wall.

    An inner cell is a void if a wall of it is single, or was stored only facing into it. One whose walls were all
    stored both ways is filled, because a solid that touches its neighbours all round is stored in just that way.
    """
    count = cells.size
    is_outside = _outside_cells(cells, patches, clusters)
    borders_outside = np.bincount(cells[is_outside[::-1]], minlength=count) > 0
    has_single_wall = np.bincount(cells[:, ~patches.is_repeated].ravel(), minlength=count) > 0
    is_inside_out = np.bincount(clusters, patches.senses * is_outside[0] - patches.senses * is_outside[1]) < 0
    fronts = np.where((patches.senses < 0) ^ is_inside_out[clusters], cells[1], cells[0])
    is_faced = np.bincount(fronts[is_one_way], minlength=count) > 0
    is_void = ~is_outside & (~borders_outside & (has_single_wall | is_faced))[cells]
    return ~is_outside & ~is_void, np.asarray((is_void & ~has_single_wall[cells]).any(axis=0))


def _senses_by_crossing(cells: Integers, patches: _Patches, clusters: Integers, bounds: Mask, is_wall: Mask) -> Floats:
    """Gives each patch the sense, +1 or −1, that faces it out of the material, however it was stored.

    Material starts or ends at each patch that `bounds`. Where that contradicts itself, or leaves a wall without
    material, solids overlap rather than touch, and their whole cluster gets 0.
    """
    is_across = wind(cells.size, cells[0], cells[1], bounds)[1][cells]
    is_outside_across = np.bincount(clusters, (is_across & _outside_cells(cells, patches, clusters)).any(axis=0)) > 0
    before, behind = is_across ^ is_outside_across[clusters]
    is_unsound = ((before != behind) != bounds) | (is_wall & ~behind)
    return np.where((np.bincount(clusters, is_unsound) > 0)[clusters], 0.0, np.where(behind, 1.0, -1.0))


def _two_sided_cavities(
    columns: Floats, triangles: Indices, faces: Faces, patches: _Patches, clusters: Integers, senses: Floats
) -> tuple[Mask, Mask]:
    """Marks the cavities, and the cores that fill a plain solid's cavity, among clusters stored both ways."""
    count = int(clusters.max()) + 1
    is_two_sided = np.bincount(clusters, patches.senses != 0) == 0
    if count == 1 or not is_two_sided.any():
        return np.zeros(count, bool), np.zeros(count, bool)
    face_of = faces.face_of[faces.copy_of]
    patch_of = patches.of_face[face_of]
    is_first = faces.is_first[faces.copy_of]
    sense = senses[patch_of] * np.where(patches.is_against[face_of], -1, 1)
    chosen = is_first & (sense != 0)
    sizes = np.abs(np.bincount(clusters, senses * patches.volumes))
    wound = np.where(sense[:, None] < 0, triangles[:, ::-1], triangles)[chosen]
    present, shells = np.unique(clusters[patch_of[chosen]], return_inverse=True)
    if len(present) < 2:
        return np.zeros(count, bool), np.zeros(count, bool)
    inner, outer = (present[each] for each in nesting(columns, wound, shells, sizes[present]))
    in_material = is_two_sided & (np.bincount(inner, minlength=count) % 2 == 1)
    is_core = in_material & (np.bincount(inner, is_two_sided[outer], count) == 0)
    return in_material & ~is_core, is_core


def _kept_copies(
    columns: Floats, triangles: Indices, faces: Faces, wants_back: Mask, is_wall: Mask
) -> tuple[Mask, Mask]:
    """Marks the triangles to keep, and those to turn over so that each wall has one copy for each side.

    Each face keeps a copy that faces the wanted way if it can. Ties go by the corners' positions.
    """
    places = np.empty(columns.shape[1])
    places[np.lexsort(columns)] = np.arange(columns.shape[1])
    ties = np.bincount(faces.copy_of, places[triangles].sum(axis=1))
    order = np.lexsort((ties, faces.is_back != wants_back[faces.face_of], faces.face_of))
    is_best, is_worst = np.zeros((2, len(order)), bool)
    is_best[order] = run_starts(faces.face_of[order])
    is_worst[order] = np.roll(is_best[order], -1)
    in_wall = is_wall[faces.face_of]
    is_wrong = faces.is_back ^ wants_back[faces.face_of] ^ is_worst
    turned = in_wall[faces.copy_of] & (is_wrong[faces.copy_of] ^ faces.is_turned)
    return (is_best | (is_worst & in_wall))[faces.copy_of], turned


def _wall_sides(faces: Faces, kept: Mask, is_reversed: Mask) -> Mask:
    """Tells which triangles to have reversed, so that the two kept copies of each face look opposite ways."""
    face_of = faces.face_of[faces.copy_of]
    last = np.zeros(len(faces.areas), np.intp)
    np.maximum.at(last, face_of[kept], faces.copy_of[kept])
    is_last_reversed = np.bincount(faces.copy_of, np.where(is_reversed, 1, -1))[last] > 0
    sides: Mask = is_last_reversed[face_of] ^ (faces.copy_of != last[face_of])
    return sides


def _copies_under_another_cut(columns: Floats, triangles: Indices, faces: Faces, patches: _Patches) -> Mask:
    """Marks the repeats that split a face into pieces, and so hide that it is stored yet again with another cut."""
    surplus = np.zeros(len(triangles), bool)
    copies, backs = np.bincount(faces.face_of), np.bincount(faces.face_of, faces.is_back)
    is_plain = (copies == backs + 1).all() and copies.max() <= 2 and not _is_uneven(patches).any()
    rim_sums = np.bincount(patches.junctions.owners, patches.junctions.edges + 1, len(patches.senses))
    is_pieced = patches.is_repeated & (np.bincount(patches.of_face) > 1)
    spans_a_wall = np.isin(rim_sums[_is_one_flat_face(faces, patches)], rim_sums[is_pieced])
    if copies.max() > 1 and (spans_a_wall.any() or not is_plain):
        first = faces.is_first[faces.copy_of]
        coarse = faces_of(columns, triangles[first])
        is_repeated = (np.bincount(coarse.face_of) > 1)[coarse.face_of[coarse.copy_of]]
        face_of = faces.face_of[faces.copy_of]
        surplus = ~first & (np.bincount(face_of[first], is_repeated) > 0)[face_of]
    return surplus


def roles_of(columns: Floats, triangles: Indices, *, keep_backs: bool, lost_backs: Mask | None = None) -> Roles:
    """Sorts out a welded mesh in which some edge has more than two triangles.

    `lost_backs` is given once repeats have been taken out, and marks the triangles that were also stored the other way.
    """
    faces = faces_of(columns, triangles)
    patches = _patches_of(faces, faces.rims)
    face_of, is_mended = faces.face_of[faces.copy_of], lost_backs is not None
    has_back = (np.bincount(faces.face_of, faces.is_back) > 0)[face_of]
    if lost_backs is not None:
        has_back |= (np.bincount(face_of, lost_backs) > 0)[face_of]
    if (surplus := _copies_under_another_cut(columns, triangles, faces, patches)).any():
        rest = roles_of(columns, triangles[~surplus], keep_backs=keep_backs, lost_backs=has_back[~surplus])
        masks = np.zeros((7, len(triangles)), bool)
        masks[:, ~surplus] = list(vars(rest).values())
        return Roles(*masks)
    two_sided = (patches.is_open & (patches.senses == 0))[patches.of_face]
    fins = _fins(faces, patches)[patches.of_face]
    if fins.any():
        patches = _patches_of(faces, faces.rims.part_by(np.where(fins, patches.of_face + 1, 0)))
    clusters = _clusters(patches)

    def in_cluster_with(mask: Mask) -> Mask:
        return (np.bincount(clusters, mask) > 0)[clusters]

    is_uneven = in_cluster_with(np.bincount(patches.junctions.owners, _is_uneven(patches), len(clusters)) > 0)
    has_single = in_cluster_with(~patches.is_repeated)
    is_wall = patches.is_repeated & ~patches.is_open & has_single & (~is_uneven | (patches.senses == 0))
    is_partition = np.zeros(len(clusters), bool)
    outward = np.where(patches.volumes < 0, -1.0, 1.0)
    is_closed = ~in_cluster_with(patches.is_open)
    is_one_way = np.bincount(patches.of_face[face_of], ~has_back) > 0
    if (is_closed & (is_uneven | ~has_single | (is_wall & is_one_way))).any():
        cells = _cells(columns, triangles, patches, clusters)
        (before, behind), lines_void = _material_sides(cells, patches, clusters, is_one_way)
        by_cells = is_closed & (is_uneven | ~has_single | in_cluster_with(lines_void))
        is_wall = np.where(by_cells, before & behind & patches.is_repeated, is_wall)
        is_partition = by_cells & (before == behind) & ~is_wall
        outward = np.where(by_cells & (before != behind), np.where(behind, 1.0, -1.0), outward)
    bounds = ~is_wall & ~is_partition
    is_inside_out = np.bincount(clusters, bounds * patches.senses * outward * np.abs(patches.volumes)) < 0
    senses = np.where(patches.senses != 0, patches.senses, np.where(is_inside_out[clusters], -outward, outward))
    is_cavity, is_core = _two_sided_cavities(columns, triangles, faces, patches, clusters, senses * bounds)
    wants_back = ((senses < 0) ^ is_cavity[clusters])[patches.of_face] ^ patches.is_against
    is_wall |= np.where(patches.is_open, keep_backs & (patches.senses == 0), is_core[clusters])
    kept, turned = np.ones(len(triangles), bool), np.zeros(len(triangles), bool)
    if is_mended or len(faces.face_of) > len(faces.areas) + is_wall[patches.of_face].sum():
        kept, turned = _kept_copies(columns, triangles, faces, wants_back, is_wall[patches.of_face])
    partitions = is_partition[patches.of_face]
    junctions, patch_of = patches.junctions, patches.of_face[face_of]
    flows = np.bincount(junctions.edges, (bounds * senses)[junctions.owners] * np.where(junctions.rises, 1, -1))
    clashes = np.bincount(junctions.owners, flows[junctions.edges] != 0, len(clusters)) > 0
    is_suspect = is_closed & in_cluster_with(clashes | (is_wall & is_one_way))
    miswound = np.zeros(len(triangles), bool)
    if is_suspect.any():
        right = _senses_by_crossing(_cells(columns, triangles, patches, clusters), patches, clusters, bounds, is_wall)
        agreement = np.bincount(clusters[patches.of_face], faces.areas * (bounds * senses * right)[patches.of_face])
        right *= np.where(agreement < 0, -1, 1)[clusters] * is_suspect * ~is_partition  # a cavity faces inwards
        is_reversed = faces.is_turned ^ faces.is_back[faces.copy_of] ^ patches.is_against[face_of] ^ turned
        wanted = np.where(is_wall[patch_of], _wall_sides(faces, kept, is_reversed), right[patch_of] < 0)
        miswound = kept & (right[patch_of] != 0) & (is_reversed != wanted)
    spare_backs = ~kept & has_back & (patches.senses != 0)[patch_of]
    apart = (fins | partitions)[face_of]
    return Roles(kept, turned, apart, partitions[face_of], two_sided[face_of], miswound, spare_backs)
