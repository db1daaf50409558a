"""The names that people see for roles, severities, asset types, skills, mechanisms, sides, weather and materials."""

from bake.model import materials
from editor.present.i18n import phrase, tr

ROLE_LABELS = {
    "enclosed": phrase("Enclosed by outer rim, mass only"),
    "grazing": phrase("Grazes the rim, keeps collision"),
    "protruding": phrase("Protrudes, keeps collision"),
    "rim": phrase("Outer rim"),
    "exposed": phrase("Collides"),
}
ROLE_SYMBOLS = {"enclosed": "○", "grazing": "▲", "protruding": "◆", "rim": "●", "exposed": "■"}

SEVERITY_LABELS = {"error": phrase("Error"), "warning": phrase("Warning"), "info": phrase("Note")}
SEVERITY_SYMBOLS = {"error": "✖", "warning": "⚠", "info": "ⓘ"}

TYPE_LABELS = {
    "chassis": phrase("Chassis"),
    "body": phrase("Body"),
    "tire": phrase("Tire"),
    "motor": phrase("Motor"),
    "battery": phrase("Battery"),
    "roller": phrase("Roller"),
    "chip": phrase("Chip"),
    "weapon": phrase("Weapon"),
    "track": phrase("Track"),
}

SKILL_NAMES = {
    "boost": phrase("Boost"),
    "brake": phrase("Brake"),
    "swerve_left": phrase("Swerve left"),
    "swerve_right": phrase("Swerve right"),
    "jump": phrase("Jump"),
    "slam": phrase("Slam"),
    "stabilize": phrase("Stabilize"),
    "weapon": phrase("Weapon"),
}

MECHANISM_LABELS = {
    "passive": phrase("Passive"),
    "general": phrase("Moving parts (general)"),
    "magnet": phrase("Magnet (magnet)"),
    "launch": phrase("Launcher (launch)"),
}

DIRECTION_LABELS = {
    "positiveX": phrase("From the left (+X)"),
    "negativeX": phrase("From the right (−X)"),
    "positiveY": phrase("From below (+Y)"),
    "negativeY": phrase("From above (−Y)"),
    "positiveZ": phrase("From the front (+Z)"),
    "negativeZ": phrase("From behind (−Z)"),
}
FACE_LABELS = {
    "front": phrase("Front"),
    "back": phrase("Back"),
    "right": phrase("Right"),
    "left": phrase("Left"),
    "top": phrase("Top"),
    "bottom": phrase("Bottom"),
}
WEATHER_LABELS = {"normal": phrase("Normal"), "rain": phrase("Rain"), "snow": phrase("Snowfall")}
WIND_DIRECTION_TIP = phrase("Where the wind blows to: 0° is +X (right), 90° is −Z (ahead), 270° is a head wind.")
MATERIAL_NAMES = {
    "abs": phrase("ABS plastic"),
    "pc": phrase("Polycarbonate"),
    "pe": phrase("Polyethylene"),
    "wood": phrase("Wood"),
    "carbon": phrase("Carbon fiber composite"),
    "glass_fiber": phrase("Glass fiber"),
    "silicone": phrase("Silicone"),
    "rubber": phrase("Rubber"),
    "hard_rubber": phrase("Hard rubber"),
    "ceramic": phrase("Ceramic"),
    "magnesium": phrase("Magnesium alloy"),
    "aluminum": phrase("Aluminum"),
    "titanium": phrase("Titanium"),
    "copper": phrase("Copper"),
    "steel": phrase("Steel"),
    "asphalt": phrase("Asphalt"),
    "concrete": phrase("Concrete"),
    "dirt": phrase("Dirt"),
    "grass": phrase("Grass"),
    "gravel": phrase("Gravel"),
    "sand": phrase("Sand"),
    "mud": phrase("Mud"),
    "snow": phrase("Snow"),
    "ice_sheet": phrase("Ice sheet"),
    "moss": phrase("Moss"),
    "water_surface": phrase("Water surface"),
    "magnet_floor": phrase("Magnet floor"),
    "water": phrase("Water"),
    "oil": phrase("Oil"),
    "freezing_fluid": phrase("Freezing fluid"),
    "lava": phrase("Lava"),
    "acid": phrase("Acid"),
}


def material_label(material_id: str) -> str:
    """Names a material as pickers do: "Rubber", or "Polycarbonate (pc)" where the name does not spell the id."""
    name = tr(MATERIAL_NAMES.get(material_id, material_id))
    return name if material_id in (name, materials.material_id(name)) else f"{name} ({material_id})"
