"""The way into the game"""

from editor.present.i18n import phrase

MESSAGES = {
    "material-overruled": phrase(
        "{node} names the material {own}, but the file's materials list says {listed}, and the list wins. Pick the "
        "material here, or remove the entry."
    ),
    "degenerate-triangles/many": phrase(
        "{node} has triangles with almost no area ({count}), and the game refuses a part with over 5% of them. "
        "Exporting for the game removes them."
    ),
    "game-file-limit/size": phrase(
        "The file is {count} MiB, and the game takes {limit} MiB. Shrink its textures or reduce it."
    ),
    "game-file-limit/json": phrase(
        "The file's JSON is {count} MiB, and the game takes {limit} MiB. Remove large extras."
    ),
    "game-file-limit/entries": phrase(
        "The file's JSON has {count} entries, and the game takes {limit}. Join nodes, or remove large extras."
    ),
    "game-file-limit/levels": phrase(
        "The file's JSON is nested {count} deep, and the game takes {limit}. Flatten its extras."
    ),
    "game-file-limit/triangles": phrase("The file has {count} triangles, and the game takes {limit}. Reduce it."),
    "game-extras/depth": phrase(
        "{place} is nested {count} deep, and the game takes {limit}. Flatten or remove that custom property."
    ),
    "game-extras/text": phrase(
        "{place} holds the text “{text}”, which the game refuses. Remove it from that custom property."
    ),
    "game-baked-asset": phrase(
        "This is a baked asset, which is not for upload: the game would refuse it or lose its materials. Export it "
        "for the game from here (open4wd export --for game)."
    ),
    "game-version": phrase(
        "The file has open4wd_version {version}, which is not the game's. Export it for the game from here (open4wd "
        "export --for game)."
    ),
    "game-name-repeated": phrase(
        "{count} nodes are called {node}, and the game needs unique names. Export it for the game from here (open4wd "
        "export --for game)."
    ),
    "game-declared-twice": phrase(
        "{node} has a material of its own and one in the list, which the game refuses. Export it for the game from "
        "here (open4wd export --for game)."
    ),
    "game-declaration": phrase(
        "The declaration {place} has a value of the wrong kind: {value:.60}. Correct it in the file's extras."
    ),
    "game-external-file": phrase(
        "The file refers to {file}, and the game takes one self-contained GLB. Export it for the game from here "
        "(open4wd export --for game)."
    ),
    "game-image-type": phrase(
        "The texture {file} is not a readable PNG, JPEG or KTX2. Exporting for the game converts WebP and AVIF; "
        "replace any other."
    ),
    "game-image-too-large": phrase(
        "The texture {file} is {width} × {height} px, and the game takes {limit}. Shrink it when you export for the "
        "game (--shrink-textures)."
    ),
    "game-image-shrunk": phrase("The texture {file} is {width} × {height} px. The game shrinks it to {limit}."),
    "game-geometry/packed": phrase(
        "{node} has quantised, sparse or meshopt geometry, which the game cannot read. Export it for the game from "
        "here (open4wd export --for game)."
    ),
    "game-geometry/outside": phrase(
        "The geometry of {node} is not in the file's binary chunk. Export it for the game from here (open4wd export "
        "--for game)."
    ),
    "game-geometry/not-finite": phrase(
        "{node} has a position that is NaN or infinite. Mend it in your modelling program."
    ),
    "game-geometry/indices": phrase(
        "The indices of {node} do not make whole triangles of its vertices. Export it again from your modelling "
        "program."
    ),
    "game-strips-ignored": phrase(
        "{node} has triangle strips or fans, which the game does not see. Export it for the game from here (open4wd "
        "export --for game)."
    ),
    "game-degenerate": phrase(
        "{found_share} of the triangles have almost no area, most of them in {node}, and the game takes "
        "{limit_share}. Export it for the game, or give the smallest details fewer triangles."
    ),
    "game-cleaned": phrase("Exporting for the game removes {count} triangles with almost no area."),
    "game-paths-removed": phrase(
        "An upload is public, so the export removes the paths of your computer from: {places}."
    ),
    "game-simplified": phrase(
        "The game simplifies these {count} triangles to {limit} triangles and vertices, which changes the mass a "
        "little."
    ),
    "game-not-covered": phrase(
        "{node} stands {beyond_m} outside the collider of {other}, and the game allows {limit_m}. The physics view "
        "gives it a collider of its own, but the game gives a wheel only one."
    ),
    "game-second-rim": phrase(
        "{node} is a second rim beside {other}. The physics view shows two cylinders, but the game gives a wheel only "
        "one. Join them into one node."
    ),
    "game-collider-loose": phrase(
        "{node} is not round, so its collider is its convex hull. That lies at least {gap_m} from the wheel, and the "
        "game allows {limit_m}. Fill or narrow the marked hollows, or make the wheel round."
    ),
    "game-collider-loose/single": phrase(
        "{node} moves alone, so the game gives it one convex piece. That lies {gap_m} from it, and the game allows "
        "{limit_m}. Fill or narrow the marked hollows."
    ),
    "game-no-cover": phrase(
        "No {limit} convex pieces were found that cover the part: {node} stands {beyond_m} outside them at the mark, "
        "and the game allows {limit_m}. The game's own cutting may differ. Join nodes, since no piece spans two, or "
        "cut off what sticks out."
    ),
    "game-no-cover/hull": phrase(
        "{node} stands {beyond_m} outside the part's one hull, which has at most 98 points, and the game allows "
        "{limit_m}. Give the outline fewer corners."
    ),
    "game-weapon-nodes": phrase(
        "The weapon has {count} mesh nodes. Each needs a convex piece, and the game allows {limit}. Join some."
    ),
    "game-mass-only": phrase(
        "{node} keeps collision in the physics view, but is mass only in the game, where the collider of {other} is "
        "near enough to cover it."
    ),
    "game-rescaled": phrase(
        "The game rescales it by {scale}, from {from_m} to {to_m}. Scale it by {undo} there to get it back."
    ),
    "game-rescaled/track": phrase(
        "The game rescales it by {scale}, from {from} m to {to} m. Scale it by {undo} there to get it back."
    ),
    "game-size-matters/arrival": phrase(
        "The rule “{rule}” is broken only at the size that it arrives in. Scaled by {undo} in the game, it would pass "
        "that rule."
    ),
    "game-size-matters/designed": phrase(
        "It passes the rule “{rule}” only at the size that it arrives in. Scaled back to its designed size, it would "
        "be refused."
    ),
    "game-mass-differs": phrase(
        "The game would read {read_g} where the editor shows {shown_g}, before any rescaling, since it does not see "
        "the same materials or triangles. Export it for the game from here (open4wd export --for game)."
    ),
    "game-mass-differs/cleaned": phrase(
        "Removing degenerate triangles changes the mass from {shown_g} to {read_g}, before any rescaling."
    ),
    "game-mass-differs/closed": phrase(
        "With its holes closed, the export measures {read_g} where the estimate is {shown_g}, before any rescaling."
    ),
    "game-axle-turned": phrase(
        "The game turns a wheel about X, which is {tilt_deg} off this wheel's axle. Export it for the game from here "
        "(open4wd export --for game)."
    ),
    "game-wobble": phrase(
        "The game turns a wheel about the centre of its box, which is {offset_m} off this wheel's axle, so it will "
        "wobble by that much. An outline with an even number of sides or lugs keeps the box centred."
    ),
}

DETAILS = {
    "game-paths-removed": "A file keeps its name and loses its folders. See [The way into the game](game.md#paths).",
    "game-no-cover": "See [The way into the game](game.md#colliders).",
    "game-not-covered": "Lengths are at the size that the wheel arrives in.",
}
