"""The forms of a motor and of a battery."""

from bake.model.manifest import Battery, PartManifest
from bake.part.rules.declarations import energy_capacity_mj, most_power_mw
from editor.present.colours import Tone
from editor.present.figures.figure import Figure
from editor.present.i18n import tr
from editor.present.units import KILOJOULES, MPS, NEWTONS, WATTS, Unit
from editor.ui.widgets.numbers import NumberSlider
from editor.workspaces.part.declarations.form import Form, number_in, volume_figure
from sim.drive.powertrain import drive_of

MINUTES = Unit("min", 1 / 60, 1, digits=2)


class MotorForm(Form):
    def __init__(self) -> None:
        super().__init__()
        self.ratio = NumberSlider(tr("Torque ratio"), 0, 100, 1, 1)
        self.rows.add(self.ratio, tr("Higher gives more thrust and less top speed."))
        self.connect_slider(self.ratio, lambda ratio: {"torque_ratio": ratio})

    def show_declared(self) -> None:
        self.ratio.show_value(number_in(self.source.extras, "torque_ratio", 0))

    def show_derived(self, manifest: PartManifest) -> None:
        power_mw = most_power_mw(manifest.geometry.volume_m3)
        figures = [
            volume_figure(manifest),
            Figure(tr("Input power"), WATTS(power_mw), tr("A motor draws 80 W per cm³.")),
        ]
        if manifest.motor:
            drive = drive_of(manifest.motor, Battery(power_mw, 1))
            tip = tr("With a battery that can supply all of the input power.")
            figures += [
                Figure(tr("Thrust"), NEWTONS(drive.thrust_n), tip),
                Figure(tr("Top speed"), MPS(drive.top_speed_mps), tip),
            ]
        self.figures.show_figures(figures)


class BatteryForm(Form):
    def __init__(self) -> None:
        super().__init__()
        self._most_w = 1.0
        self.output = NumberSlider(tr("Output"), 0, 1000, 1, 3, "W")
        self.rows.add(self.output, tr("What a full battery supplies. It falls as the charge does."))
        self.connect_slider(self.output, lambda watts: {"configured_output_w": max(watts, 0.001)})

    def show_declared(self) -> None:
        if not self.output.slider.isSliderDown():
            declared_w = number_in(self.source.extras, "configured_output_w", 0)
            # A value over the limit is shown as it is. A slider's range is a 32-bit integer.
            self.output.set_range(0, min(max(self._most_w, declared_w), 1e9))
            self.output.show_value(declared_w)

    def show_derived(self, manifest: PartManifest) -> None:
        volume_m3, battery = manifest.geometry.volume_m3, manifest.battery
        most_mw, capacity_mj = most_power_mw(volume_m3), energy_capacity_mj(volume_m3)
        self._most_w = most_mw / 1000
        self.show_declared()
        tone: Tone = "error" if battery and battery.configured_output_mw > most_mw else ""
        figures = [
            volume_figure(manifest),
            Figure(tr("Highest output"), WATTS(most_mw), tr("A battery may give 80 W per cm³."), tone=tone),
            Figure(tr("Energy capacity"), KILOJOULES(capacity_mj), tr("A battery holds 90 kJ per cm³.")),
        ]
        if battery and battery.configured_output_mw:
            lasts = MINUTES(capacity_mj / battery.configured_output_mw)
            figures.append(Figure(tr("Lasts at least"), lasts, tr("The capacity divided by the output.")))
        self.figures.show_figures(figures)
