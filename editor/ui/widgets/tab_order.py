"""Tab follows the layout, not the order in which widgets happened to be made."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QSplitter, QTabWidget, QWidget

from editor.ui.widgets.numbers import NumberSlider


def _widgets_in(layout: QLayout | None) -> Iterator[QWidget]:
    for item in map(layout.itemAt, range(layout.count())) if layout else ():
        if item and (widget := item.widget()):
            yield widget
        elif item:
            yield from _widgets_in(item.layout())


def _is_stop(widget: QWidget) -> bool:
    if isinstance(widget, NumberSlider):  # Qt moves it with its children; left behind, it would lead Tab back to them
        return True
    return bool(widget.focusPolicy() & Qt.FocusPolicy.TabFocus) and not widget.focusProxy()


def _stops(widget: QWidget | None) -> Iterator[QWidget]:
    inside: list[QWidget | None]
    if isinstance(widget, QTabWidget):
        inside = [widget.tabBar(), *map(widget.widget, range(widget.count()))]
    elif isinstance(widget, QSplitter):
        inside = list(map(widget.widget, range(widget.count())))
    elif isinstance(widget, QScrollArea):
        inside = [widget.widget()]
    elif widget is None:
        return
    elif _is_stop(widget):
        yield widget
        return
    else:
        inside = list(_widgets_in(widget.layout()))
    for each in inside:
        yield from _stops(each)


def order_tabbing(root: QWidget) -> None:
    for tabs in root.findChildren(QTabWidget):
        # It would be a second stop for its bar, which traps Tab in a loop, or for good while the bar is hidden.
        tabs.setFocusProxy(None)  # type: ignore[arg-type]
        tabs.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    for before, after in pairwise(_stops(root)):
        QWidget.setTabOrder(before, after)
