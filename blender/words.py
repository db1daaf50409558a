"""The add-on's own words in Traditional Chinese. Those of figures, roles and findings come from the editor."""

import bpy

LOCALES = ("zh_TW", "zh_HANT")  # before Blender 4.0, and since
CHINESE = {
    "Start Link": "開始連線",
    "Show this part's physics while you model. Opens the editor if it is not running": (
        "建模時即時顯示零件的物理特性。若編輯器尚未開啟，會自動開啟"
    ),
    "Stop Link": "中斷連線",
    "Stop sending changes to the editor": "不再將變更傳給編輯器",
    "Live": "即時連線中",
    "Waiting for the editor…": "正在等候編輯器…",
    "Collection": "集盒",
    "The objects that make up the part. Leave it empty for the whole scene": "組成零件的物體。留空則使用整個場景",
    "Part Type": "零件類型",
    "What the game takes this part for": "遊戲將此零件視為哪一種",
    "Part Material": "零件材質",
    "For each object that has no material of its own": "用於沒有自己材質的物體",
    "Object Material": "物體材質",
    "What this object is made of in the game": "此物體在遊戲中的材質",
    "Roles": "角色",
    "Tint each object in the colour of its role": "依角色為每個物體上色",
    "Marks": "標記",
    "Draw colliders, the axle, the centres, and what sticks out": "畫出碰撞體、輪軸、各個中心與凸出的部分",
    "Labels": "標籤",
    "Name each object's role": "標出每個物體的角色",
    "With Dyntopo or Multires, the figures catch up when you leave Sculpt Mode.": (
        "使用動態拓撲或多重解析度時，數值會在離開雕塑模式後更新。"
    ),
    "Active Object": "作用中物體",
    "Select an object to set its material.": "選取物體以設定材質。",
    "Left out, as a Boolean cutter. Give it a material here to make it part of the model too.": (
        "這是布林切割用的物體，因此不計入。在此指定材質，即可同時將它算作模型的一部分。"
    ),
    "Findings": "檢查結果",
    "Nothing to report.": "沒有任何問題。",
    "Show Finding": "顯示檢查結果",
    "Select its object, and mark the place": "選取相關物體，並標出位置",
    "Fix": "修正",
    "Let the editor work out the change, and make it here as one undo step": "由編輯器算出修正並在此套用，可一步復原",
    "More Figures": "更多數值",
    "Save the Part": "儲存零件",
    "Material": "材質",
    "Bake Part": "烘焙零件",
    "Save a baked asset, with UVs and textures": "儲存烘焙資產，包含 UV 與貼圖",
    "Export for the Game": "匯出給遊戲",
    "Save the file that the game imports, with UVs and textures": "儲存供遊戲匯入的檔案，包含 UV 與貼圖",
    "These objects are hidden, and would not be saved": "這些物體已隱藏，不會存入檔案",
    "Save Without Them": "不含這些物體，繼續儲存",
    "Saving…": "正在儲存…",
    "Nothing was saved, because Blender's glTF exporter failed: {error}": (
        "Blender 的 glTF 匯出器發生錯誤，因此沒有儲存：{error}"
    ),
    "The link broke before the editor had answered. Save again.": "編輯器回覆前連線就中斷了。請再儲存一次。",
    "In the game's axes: Y is up, and Z points to the rear.": "採用遊戲的座標軸：Y 朝上，Z 朝車尾。",
    "The editor did not start. Open it yourself, and the link will find it.": (
        "無法啟動編輯器。請自行開啟，之後會自動連線。"
    ),
    "Another Blender has taken over the link.": "另一個 Blender 已接手連線。",
    "This add-on is older than the editor. In the editor, choose Help > Install Blender Add-on.": (
        "此附加元件比編輯器舊。請在編輯器中選擇「說明 > 安裝 Blender 附加元件」。"
    ),
    "The editor is older than this add-on. Update the editor.": "編輯器比此附加元件舊。請更新編輯器。",
    "The link stopped on an error: {error}": "連線因錯誤而中斷：{error}",
    "The model changed meanwhile, so nothing was done. Try again.": (
        "模型在這段期間有變動，因此未做任何修改。請再試一次。"
    ),
    "{name} exists, but is hidden or outside the collection.": "{name} 已存在，但被隱藏或不在集盒中。",
    "{name} is linked from another file, and cannot be changed here.": "{name} 連結自其他檔案，無法在此修改。",
    "{name} must be scaled across its own axes. Apply its rotation (Ctrl+A), and try again.": (
        "{name} 的縮放方向與它自己的軸不一致。請先套用旋轉（Ctrl+A），再試一次。"
    ),
    "A constraint or a parent keeps {name} from moving there.": "約束或父物體使 {name} 無法移到該處。",
}


def language() -> str:
    """Returns Blender's language, as the editor names it."""
    is_chinese = bpy.app.translations.locale in LOCALES and bpy.context.preferences.view.use_translate_interface
    return "zh-TW" if is_chinese else "en"


def tr(text: str) -> str:
    """Translates text that is put together here. Blender itself translates its panels, buttons and settings."""
    return CHINESE[text] if language() == "zh-TW" else text


def register() -> None:
    entries = {(context, english): chinese for english, chinese in CHINESE.items() for context in ("*", "Operator")}
    bpy.app.translations.register(__name__, dict.fromkeys(LOCALES, entries))


def unregister() -> None:
    bpy.app.translations.unregister(__name__)
