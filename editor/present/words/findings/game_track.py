"""A track in the game"""

from editor.present.i18n import phrase

MESSAGES = {
    "game-route-off-surface/near": phrase(
        "{node} is {gap_m} from the nearest surface, and the game allows {limit_m}. Snap it onto the road."
    ),
    "game-route-off-surface/far": phrase(
        "{node} has no surface within {gap_m}, and the game allows {limit_m}. Snap it onto the road."
    ),
    "game-route-steep": phrase(
        "The surface under {node} leans {lean_deg} from level, and the game warns above {limit_deg}. "
        "Move the point, or flip the faces if they look down."
    ),
    "game-route-too-close": phrase(
        "{node} is {gap_m} from {other}, and the game needs {limit_m} between route points. Move or remove one."
    ),
    "game-loop-too-short": phrase(
        "A loop needs 3 or more route points, and this one has {count}. Add one, or set track.lap_mode to linear."
    ),
    "game-start-too-narrow": phrase(
        "The start, {node}, is {width_m} wide, and the game needs {limit_m} for two cars. Raise its width_m."
    ),
    "game-empty-unlisted": phrase(
        "{node} is not listed in {field}, which the game refuses. List, rename or delete it."
    ),
    "game-empty-mirrored": phrase(
        "{node} is mirrored by a negative scale, its own or a parent's, which the game refuses. Apply the scale."
    ),
    "game-outside-bounds/box": phrase(
        "The box {node}, {size} m, reaches {beyond} m outside the track's bounds. Shrink it, or extend the ground."
    ),
    "game-outside-bounds/point": phrase("{node} lies {beyond} m outside the track's bounds. Move it onto the road."),
    "game-checkpoint-mesh": phrase(
        "The checkpoint {node} is a mesh. The game needs an empty, scaled to the box's size."
    ),
    "game-checkpoint-size/small": phrase(
        "The checkpoint {node} measures {size} m, and the game needs at least {limit} m. Its scale is its full size."
    ),
    "game-checkpoint-size/large": phrase(
        "The checkpoint {node} measures {size} m, and the game allows {limit} m, a tenth of the track. Scale it down."
    ),
    "game-kill-zone-mesh": phrase(
        "{node} is a mesh, and the game knows a kill zone only as an empty. Replace it with one, scaled to its size."
    ),
    "game-track-budget/regions": phrase(
        "The track has {count} solid mesh nodes, and the game allows {limit}. Join those of one material."
    ),
    "game-track-budget/entities": phrase("The track has {count} entities, and the game allows {limit}. Join some."),
    "game-track-budget/destructibles": phrase(
        "The track has {count} destructible entities, and the game allows {limit}. Make some of them fixed."
    ),
    "game-track-budget/magnets": phrase(
        "The track has {count} static magnets, and the game allows {limit}. Join some."
    ),
    "game-track-budget/entity-magnets": phrase(
        "{node} carries {count} magnets, and the game allows {limit} on one entity. Join some."
    ),
    "game-track-textures": phrase(
        "The track has {count} textures of up to {largest} px. The game allows 16 of 1,024 px, or 4 of 4,096 px. "
        "Shrink or combine them."
    ),
}
