"""Admission"""

from editor.present.i18n import phrase

MESSAGES = {
    "manifest-missing": phrase("The file has no physics manifest, so it is not baked. Run: {command}"),
    "version-refused": phrase("{field} is {stored}, but only version {rebuilt} is admitted. Run: {command}"),
    "stale": phrase("The file is stale: baker revision {stored} made it, and this is {rebuilt}. Run: {command}"),
    "later-revision": phrase("Baker revision {stored} made the file, and this is {rebuilt}. Update the editor."),
    "digest-mismatch": phrase("physics_manifest_digest is not the digest of the stored manifest."),
    "editor-marker": phrase("The file is marked both as baked and as editable (open4wd_editor)."),
    "unfinished/matrix": phrase("{node} is placed by a matrix, which a baked asset may not use. Run: {command}"),
    "unfinished/names": phrase("Some nodes have no name or share one. Run: {command}"),
    "unfinished/uri": phrase("The file refers to {uri}, but a baked asset must hold all its data. Run: {command}"),
    "mount-not-saved": phrase("The file lacks the mounts {mounts}."),
    "no-collider": phrase("No proxy of the stored manifest has a collider."),
    "contact-forbidden": phrase("{node} has “contact”, which only the nodes of tires and rollers may have."),
    "unknown-key": phrase("{field} is a key that baking does not write."),
    "altered": phrase("{figure} is stored as {stored}, but the file bakes to {rebuilt} (field {field})."),
    "altered/missing": phrase("{field} is not stored, but the file bakes to {rebuilt}."),
    "altered/order": phrase("The stored manifest has its nodes in another order than baking gives."),
    "altered/more": phrase("Further values differ: {count}."),
}
DETAILS = {"version-refused": "Only version 5 is admitted."}
