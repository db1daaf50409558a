"""Words for a vehicle's slots and for the builtins."""

from bake.loading.builtins import PREFIX
from editor.present.i18n import phrase, tr
from editor.present.words.terms import TYPE_LABELS

SLOT_LABELS = {
    **{slot: TYPE_LABELS[slot] for slot in ("chassis", "body", "motor", "battery", "chip", "weapon")},
    "tire:FL": phrase("Front left tire"),
    "tire:FR": phrase("Front right tire"),
    "tire:RL": phrase("Rear left tire"),
    "tire:RR": phrase("Rear right tire"),
    "roller:FL": phrase("Front left roller"),
    "roller:FR": phrase("Front right roller"),
    "roller:CL": phrase("Centre left roller"),
    "roller:CR": phrase("Centre right roller"),
    "roller:RL": phrase("Rear left roller"),
    "roller:RR": phrase("Rear right roller"),
}
VARIANT_LABELS = {"01": phrase("Speed"), "02": phrase("Heavy"), "03": phrase("Control")}
_BUILTINS = {
    "chassis-01": phrase("Light, with lightening holes and four roller posts"),
    "chassis-02": phrase("Heavy and nose-weighted, with six roller posts"),
    "chassis-03": phrase("Medium, alike front and rear, with four roller posts"),
    "body-01": phrase("Low drag and slight downforce"),
    "body-02": phrase("Armoured, with high drag and a big wing"),
    "body-03": phrase("Medium drag and a small wing"),
    "tire-01": phrase("A narrow slick on an aluminum hub"),
    "tire-02": phrase("Wide off-road lugs on a steel hub"),
    "tire-03": phrase("Fine grooves on an aluminum hub"),
    "motor-01": phrase("Large, geared for top speed"),
    "motor-02": phrase("Large, geared for thrust"),
    "motor-03": phrase("Medium, between thrust and top speed"),
    "battery-01": phrase("High output"),
    "battery-02": phrase("High capacity"),
    "battery-03": phrase("Balanced output and capacity"),
    "roller-01": phrase("Small, with low friction"),
    "roller-02": phrase("Large, with medium friction"),
    "roller-03": phrase("Medium, in aluminum"),
    "chip-01": phrase("Boost, brake and weapon"),
    "chip-02": phrase("Slam, stabilize and weapon"),
    "chip-03": phrase("Stabilize, swerve both ways and weapon"),
    "weapon-01": phrase("A passive ram"),
    "weapon-02": phrase("A spinning saw"),
    "weapon-03": phrase("A launcher with three darts"),
    "track-01": phrase("Quick trial: practice, on snow"),
    "track-02": phrase("Quick trial: speed, on an urban circuit"),
    "track-03": phrase("Quick trial: combat, in jungle mud"),
    "course-01": phrase("Quick trial: a jump before a bend"),
    "course-02": phrase("Quick trial: a fast bend over a crest"),
    "course-03": phrase("Quick trial: banks, a hill and a bridge"),
    "course-04": phrase("A loop at the game's scale"),
    "course-05": phrase("A rainy sprint at the game's scale"),
    "course-06": phrase("A snowy field at the game's scale"),
}


def slot_label(slot: str) -> str:
    return tr(SLOT_LABELS[slot])


def variant_label(builtin_id: str) -> str:
    """Names the character of a builtin part or a stock car: speed, heavy or control."""
    return car_label(VARIANT_LABELS[builtin_id[-2:]])


def car_label(car_name: str) -> str:
    """A stock car is named for its character, which is translated. Any other name is the author's."""
    if car_name not in VARIANT_LABELS.values():
        return car_name
    return tr("{character}").format(character=tr(car_name))  # Chinese adds 型, or "Speed" would read as the figure


def builtin_description(builtin_id: str) -> str:
    """Describes a builtin part or track, or a stock course."""
    return tr(_BUILTINS[builtin_id.removeprefix(PREFIX)])
