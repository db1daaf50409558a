"""The Part tab at 1366 × 768: what is in sight, and that no figure is cut short."""

import re
from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtWidgets import QFileDialog, QLabel

from bake.editing.edits.nodes import Rename
from bake.editing.edits.placing import ScaleModel
from bake.model.findings import Finding
from editor.present.figures.figure import with_short_numbers
from editor.present.words.terms import ROLE_SYMBOLS, SEVERITY_SYMBOLS
from editor.shell.window import MainWindow
from editor.ui import language, theme
from editor.ui.widgets.findings import FindingsList
from editor.ui.widgets.icons import symbol_icon, tool_icon
from editor.ui.widgets.table import Table
from editor.ui.widgets.text import YieldingLabel
from tests.author import Author

LAPTOP_ROOM_PX = QSize(1366, 728)  # above a task bar


@pytest.fixture(params=["en", "zh-TW"])
def each_language(qapp, request):
    language.install(request.param)
    language.choose_fonts()
    yield
    language.install("en")
    language.choose_fonts()


def is_in_sight(widget):
    holder = widget
    while holder := holder.parentWidget():
        if not holder.rect().contains(QRect(widget.mapTo(holder, QPoint()), widget.size())):
            return False
    return widget.isVisible()


def clipped_figures(panel):
    for label in panel.findChildren(QLabel):
        if label.isVisible() and re.search(r"\d", label.text()) and not isinstance(label, YieldingLabel):
            lines = label.text().split(" ") if label.wordWrap() else label.text().splitlines()
            right_px = label.mapTo(panel, label.rect().bottomRight()).x()
            is_narrow = max(map(label.fontMetrics().horizontalAdvance, lines)) > label.width()
            if is_narrow or label.heightForWidth(label.width()) > label.height() or right_px > panel.width():
                yield label.text()
    for table in filter(Table.isVisible, panel.findChildren(Table)):
        for column in range(1, table.columnCount()):
            right_px = table.columnViewportPosition(column) + table.columnWidth(column)
            if table.sizeHintForColumn(column) > table.columnWidth(column) or right_px > table.viewport().width():
                yield [table.topLevelItem(row).text(column) for row in range(len(table.rows))]


def test_the_main_figures_are_in_sight_and_none_is_clipped(each_language, window):
    window.restyle()
    author = Author(window)
    window.resize(LAPTOP_ROOM_PX - QSize(0, 32))
    author.wait(lambda: author.panels.figures.aero.rows)
    figures = author.panels.figures
    lists = figures.enclosure.enclosed, figures.enclosure.colliding
    for widget in (figures.mass, figures.summary, *lists, figures.inertia, figures.aero, author.panels.game.card):
        assert is_in_sight(widget), widget.accessibleName()
    for factor in (1000, 1000, 1e-7):
        author.document.perform(ScaleModel(factor))
        author.wait()
        assert figures.mass_change.text()
        assert [*clipped_figures(figures), *clipped_figures(author.panels.game.card)] == []


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("−8142973500.00 g", "−8.14e9 g"),
        ("0.0000123, 0.000000000 mm", "1.23e−5, 0 mm"),
        ("13.58, undone by 0.0736377", "13.58, undone by 0.0736377"),  # every digit is there to be typed
        ("4135330648", "4135330648"),
    ],
)
def test_only_an_extreme_measure_gets_an_exponent(text, shown):
    assert with_short_numbers(text) == shown


def test_the_first_window_fits_a_laptop_and_leaves_a_large_screen_free(qtbot):
    window = MainWindow(interactive=False)
    qtbot.addWidget(window)
    window.fit_into(QSize(1920, 1040))
    assert window.size() == QSize(1366, 768) and not window.isMaximized()
    window.fit_into(LAPTOP_ROOM_PX)
    assert window.height() < LAPTOP_ROOM_PX.height() and window.isMaximized()


def test_renaming_is_no_change_of_mass(author):
    author.document.perform(Rename("Hub", "Centre"))
    author.wait()
    changes = {row.cells[0]: row.cells[-1] for row in author.panels.figures.nodes.rows}
    assert changes["Centre"] == "" and not any(changes.values())


def test_a_tool_leaves_findings_its_room_and_forgets_its_tick_with_the_document(author):
    bar, height_px = author.panels.shape_bar, author.panels.findings.height()
    author.trigger(bar.tool_actions["subtract"])
    assert bar.isVisible() and author.panels.findings.height() == height_px
    bar.tool.keeps_cutters.setChecked(True)
    author.open("builtin:tire-01")
    assert not bar.tools["subtract"].keeps_cutters.isChecked()


def test_the_snap_steps_show_in_their_menu(author):
    author.panels.tools.steps_menu.show()
    assert all(field.isVisible() for field in author.panels.tools.steps.values())


def test_every_tool_role_and_severity_has_an_icon_that_draws(author):
    tools = [*author.panels.tools.tools.values(), *author.panels.shape_bar.tool_actions.values()]
    icons = [each.icon() for each in (*tools, author.window.menus.open)]
    icons += [symbol_icon(each, "#000") for each in (*ROLE_SYMBOLS.values(), *SEVERITY_SYMBOLS.values(), "✦", "⊘")]
    pictures = [each.pixmap(20).toImage() for each in icons]
    assert not any(each.isNull() for each in pictures)
    assert len({bytes(each.constBits()) for each in pictures}) == len(pictures)


def test_an_icon_follows_a_change_of_theme(qapp):
    palette = qapp.palette()
    for name, is_light in (("light", False), ("dark", True)):
        theme.apply(name)
        assert (tool_icon("square").pixmap(20).toImage().pixelColor(10, 10).lightness() > 128) == is_light
    qapp.setPalette(palette)


def test_notes_that_need_nothing_share_one_row(qtbot):
    findings = FindingsList(is_dismissed=lambda _: False)
    qtbot.addWidget(findings)
    slivers = Finding("warning", "degenerate-triangles", "Tire", {"count": 900, "variant": "many"})
    instance = Finding("info", "name-repeated", "Lug.001", {"name": "Lug"})
    namesake = replace(instance, severity="warning", node="Hub.001")
    findings.show_findings([slivers, Finding("info", "axle-found", values={"axis": "Z"}), instance, namesake])
    rows = [findings.topLevelItem(index).text(0) for index in range(findings.topLevelItemCount())]
    assert len(rows) == 2 and "Hub.001" in rows[0] and rows[1].endswith(": 3")


def test_a_file_dialog_speaks_chinese(qtbot):
    language.install("zh-TW")
    try:
        qtbot.addWidget(dialog := QFileDialog(options=QFileDialog.Option.DontUseNativeDialog))
        assert [each.text() for each in dialog.findChildren(QLabel) if each.text().isascii()] == []
    finally:
        language.install("en")
