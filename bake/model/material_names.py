"""Finds the game's material behind a name as people write it: "Aluminium 6061", "Black Rubber.001" or "鋁合金"."""

import re
import unicodedata
from functools import lru_cache

from bake.model.materials import MATERIALS, material_id

# Other names of the same substance, without spaces. One that is only like it, as brass is like copper, is not here.
_OTHER_NAMES = {
    "abs": "absplastic plasticabs abs塑膠 abs塑料 abs樹脂 abs树脂",
    "pc": "polycarbonate pcplastic lexan 聚碳酸酯 聚碳酸脂 pc塑膠 pc塑料",
    "pe": "polyethylene polythene hdpe ldpe uhmwpe 聚乙烯 pe塑膠 pe塑料",
    "wood": "wooden timber plywood 木 木材 木頭 木头 木質 木质",
    "carbon": "carbonfiber carbonfibre carbonfibercomposite carbonfibrecomposite cfrp "
    "碳纖 碳纖維 碳纖維複合 碳纤 碳纤维",
    "glass_fiber": "glassfibre fiberglass fibreglass frp gfrp grp 玻纖 玻璃纖維 玻纤 玻璃纤维",
    "silicone": "siliconerubber siliconrubber rubbersilicone 矽膠 矽橡膠 硅膠 硅胶 硅橡胶",
    "rubber": "softrubber naturalrubber 橡膠 橡胶 軟橡膠 软橡胶 橡皮",
    "hard_rubber": "rubberhard ebonite 硬橡膠 硬橡胶 硬質橡膠 硬质橡胶",
    "ceramic": "ceramics porcelain 陶瓷",
    "magnesium": "鎂 镁",
    "aluminum": "aluminium alu alum alumin aluminuim alluminium alluminum duralumin 鋁 铝 鋁製 铝制",
    "titanium": "鈦 钛",
    "copper": "銅 铜 紅銅 红铜 紫銅 紫铜 純銅 纯铜",
    "steel": "stainless stainlesssteel steelstainless carbonsteel mildsteel springsteel toolsteel inox "
    "鋼 钢 鋼鐵 钢铁 碳鋼 碳钢 不鏽鋼 不銹鋼 不锈钢 白鐵",
    "asphalt": "tarmac 柏油 瀝青 沥青",
    "concrete": "cement 水泥 混凝土",
    "dirt": "soil 泥地 泥土",
    "grass": "草 草地 草皮",
    "gravel": "碎石 礫石 砾石",
    "sand": "沙 沙地 沙子",
    "mud": "泥沼 泥巴",
    "snow": "雪 積雪 积雪",
    "ice_sheet": "ice 冰 冰面",
    "moss": "青苔",
    "water_surface": "水面",
    "magnet_floor": "磁鐵地板 磁铁地板",
    "water": "水",
    "oil": "油",
    "freezing_fluid": "結凍液 结冻液",
    "lava": "熔岩",
    "acid": "酸 酸液",
}
_BY_NAME = {name: each for each in MATERIALS for name in (each.replace("_", ""), *_OTHER_NAMES[each].split())}

# Words that tell a colour, a finish, a grade or a use, and leave the substance as it is.
_PLAIN_WORD = re.compile(
    "black|white|gr[ae]y|red|orange|yellow|green|blue|purple|pink|brown|silver|gold|dark|light|clear|transparent|"
    "mat|matte?|gloss|glossy|satin|polished|brushed|anodi[sz]ed|rough|smooth|shiny|cast|machined|raw|"
    r"alloy|metal|grade|aisi|sus|material|mtl|mi?|t|l|\d+|tire|tyre|tread|wheel|rim|hub|roller|body|chassis"
)
_PLAIN_CHINESE = re.compile(
    "[黑白灰紅红橙黃黄綠绿藍蓝紫銀银金]色|透明|霧面|雾面|亮面|消光|拋光|抛光|陽極|阳极|合金|材質|材质|材料|輪胎|轮胎|輪框|輪轂|轮毂"
)
_COLOURS = {"steelblue", "steelgray", "steelgrey", "titaniumwhite", "carbonblack", "snowwhite", "iceblue", "grassgreen"}
_LABEL = re.compile(r" ?\(([a-z_]+)\)(\.\d{3,})?$")
_LONGEST_BLENDER_NAME_BYTES = 63


def name_key(name: str) -> str:
    """Drops what does not tell two names apart: case, character width, separators and Blender's `.001`."""
    return "_".join(filter(None, material_id(unicodedata.normalize("NFKC", name)).split("_")))


def exact_material(name: str) -> str | None:
    """Returns the material whose id is `name`, or ends it in brackets, as in "White Paint (aluminum)"."""
    label = _LABEL.search(name.strip())
    return next((each for each in (material_id(name), label and label[1]) if each in MATERIALS), None)


@lru_cache(maxsize=4096)
def matched_material(name: str) -> str | None:
    """Finds the material that `name` stands for beyond doubt. "Copper Paint" and "Steel Blue" stand for none."""
    if exact := exact_material(name):
        return exact
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unicodedata.normalize("NFKC", name)).lower()
    words = re.findall(r"[a-z]+|\d+|[^\W\da-z_]+", spaced)
    if "".join(word for word in words if not word.isdigit()) in _COLOURS:
        return None
    substance = "".join(_PLAIN_CHINESE.sub("", word) for word in words if not _PLAIN_WORD.fullmatch(word))
    return _BY_NAME.get(substance)


def spelled_material(name: str) -> str:
    """Returns the id for a material that an author declares, known or not."""
    return matched_material(name) or material_id(name)


def is_labelled(name: str) -> bool:
    label = _LABEL.search(name)
    return label is not None and label[1] in MATERIALS


def add_material_label(name: str | None, material: str) -> str:
    """Adds to a look's `name` the id that `exact_material` finds, short enough for Blender to keep whole."""
    stem = _LABEL.sub("", name) if name and is_labelled(name) else name or "Material"
    label = f" ({material})"
    room = _LONGEST_BLENDER_NAME_BYTES - len(label + ".001")
    return stem.encode(errors="replace")[:room].decode(errors="ignore") + label
