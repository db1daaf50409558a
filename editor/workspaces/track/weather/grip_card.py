"""A chosen tire's grip and rolling resistance on a chosen ground, dry and in a patch."""

from collections.abc import Iterable
from functools import cache

from bake.loading.builtins import ids_of
from bake.loading.load import load
from bake.model.manifest import PartManifest
from bake.model.materials import MATERIALS, choices
from bake.part.derive import derive_part
from bake.part.figures import colliders
from bake.track.manifest import TrackManifest
from editor.present.i18n import tr
from editor.present.units import FACTOR, NO_VALUE, PERCENT
from editor.present.words.references import short_name
from editor.present.words.terms import MATERIAL_NAMES, material_label
from editor.ui.session import Session
from editor.ui.widgets.layout import Card
from editor.ui.widgets.pickers import Picker
from editor.ui.widgets.slider_form import SliderForm
from editor.ui.widgets.table import Row, Table
from editor.ui.worker import Worker
from sim.weather_contact import combined_grip


def tread_material(tire: PartManifest | None) -> str | None:
    """Returns the material that meets the ground: the widest cylinder's or, without one, the largest hull's."""
    tread = max(
        colliders(tire) if tire else (),
        key=lambda proxy: (proxy.shape.radius_m if proxy.shape else 0, proxy.volume_m3),
        default=None,
    )
    return tread.material if tread else None


@cache
def _builtin_treads() -> dict[str, str | None]:
    return {reference: tread_material(derive_part(load(reference)).manifest) for reference in ids_of("tire")}


class GripCard(Card):
    def __init__(self, session: Session) -> None:
        self.tire = Picker(tr("Tire"))
        self.ground = Picker(tr("Ground"))
        form = SliderForm()
        form.add_row(tr("Tire"), self.tire, tr("A tire, or any material that a tread could be made of."))
        form.add_row(tr("Ground"), self.ground, tr("The materials of this track's fixed solids."))
        headers = ("", tr("Dry"), tr("In a patch"), "")
        self.table = Table(tr("Grip"), headers, right=(1, 2, 3), shows_all_rows=True)
        super().__init__(tr("Grip"), form, self.table)
        self.worker = Worker(self)
        self._session = session
        self._builtin_treads: dict[str, str | None] = {}
        self._tires: dict[str, tuple[str, str]] = {}  # each key's label and tread material
        self._track: TrackManifest | None = None
        self.tire.picked.connect(self._show_grip)
        self.ground.picked.connect(self._show_grip)
        session.part_changed.connect(self._offer_tires)
        session.vehicle_changed.connect(self._offer_tires)
        self.worker.submit(_builtin_treads, self._take_builtins, lambda _: self._offer_tires())

    def show_track(self, track: TrackManifest | None, grounds: Iterable[str]) -> None:
        self._track = track
        self.ground.renew({material: material_label(material) for material in grounds})
        self._show_grip()

    def _take_builtins(self, treads: dict[str, str | None]) -> None:
        self._builtin_treads = treads
        self._offer_tires()

    def _offer_tires(self) -> None:
        if self.worker.is_busy:
            return
        part = self._session.part
        vehicle = self._session.vehicle
        treads = {}
        if part and part.manifest and part.manifest.type == "tire":
            treads[tr("Tire in Part")] = tread_material(part.manifest)
        if vehicle and (front_tire := vehicle.part("tire:FL")):
            treads[tr("Tire in Vehicle")] = tread_material(front_tire.manifest)
        treads |= {short_name(reference): material for reference, material in self._builtin_treads.items()}
        self._tires = {
            name: (f"{name} · {tr(MATERIAL_NAMES[material])}", material)
            for name, material in treads.items()
            if material
        }
        self._tires |= {each.id: (material_label(each.id), each.id) for each in choices("tire")}
        self.tire.renew({key: label for key, (label, _) in self._tires.items()})
        self._show_grip()

    def _show_grip(self) -> None:
        tire = self._tires.get(self.tire.currentData())
        ground = self.ground.currentData()
        if not (self._track and tire and ground):
            self.table.show_rows([])
            return
        rules = self._track.weather.patch
        wheel = MATERIALS[tire[1]]
        surface = MATERIALS[ground]
        dry = combined_grip(wheel, surface)
        wet = combined_grip(wheel, surface, rules)
        named = (
            (tr("Grip"), tr("Friction: the mean of the tire's and the ground's.")),
            (tr("Rolling"), tr("Rolling resistance: the tire's times the ground's.")),
        )
        rows = []
        for (name, tip), before, after in zip(named, dry, wet, strict=False):
            change = ("+" if after > before else "") + PERCENT(after / before - 1, 0)
            rows.append(Row((name, FACTOR(before), *((FACTOR(after), change) if rules else (NO_VALUE, ""))), tip=tip))
        self.table.show_rows(rows)
