"""Works the Part workspace as its user does: with clicks, drags and keys."""

import time

import numpy as np
from PySide6.QtCore import QCoreApplication, QEventLoop, QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QMessageBox, QPushButton

from bake.support import progress
from editor.workspaces.part.nodes.node_tree import MATERIAL, NAME

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
PATIENCE_S = 60


def wait_until(condition):
    """`QTest.qWait` would keep Python's lock, and so starve the workers."""
    deadline, tick = time.monotonic() + PATIENCE_S, QTimer(interval=10)
    tick.start()
    QCoreApplication.processEvents()
    while not condition():
        assert time.monotonic() < deadline, "the window never got there"
        QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    QCoreApplication.processEvents()  # layouts follow one turn later


def choose(picker, key):
    """Opens the list, unless it is open, and walks to an entry."""
    if not picker.view().isVisible():
        QTest.mouseClick(picker, LEFT)
    QTest.keyClick(picker.view(), Qt.Key.Key_Home)
    for _ in range(picker.findData(key)):
        QTest.keyClick(picker.view(), Qt.Key.Key_Down)
    QTest.keyClick(picker.view(), Qt.Key.Key_Return)


def enter(field, text):
    field.setFocus()
    field.selectAll()
    QTest.keyClicks(field, text)
    QTest.keyClick(field, Qt.Key.Key_Return)


def dismiss_message(window):
    box = next(box for box in window.findChildren(QMessageBox) if box.isVisible())
    text = box.text()
    QTest.mouseClick(box.buttons()[0], LEFT)
    return text


class Author:
    def __init__(self, window, reference=""):
        self.window = window
        self.workspace = window.show_workspace("part", str(reference))
        self.document, self.panels = self.workspace.document, self.workspace.panels
        self.view = self.panels.physics.view
        window.setUpdatesEnabled(False)  # software drawing would take most of the time; switch it on to look
        self.wait()

    @property
    def result(self):
        return self.document.baker.shown.result

    @property
    def roles(self):
        return {row.node_name: row.role for row in self.result.enclosure}

    @property
    def mass_g(self):
        return self.result.manifest.geometry.mass_grams

    @property
    def note(self):
        return self.workspace.follower.notice.text()

    def proxy(self, name):
        return next(proxy for proxy in self.result.manifest.proxies if proxy.node_name == name)

    def wait(self, condition=lambda: True):
        wait_until(lambda: condition() and not self.workspace.is_busy())

    def open(self, reference):
        self.window.open(str(reference))
        self.wait()

    def confirm_import(self):
        self.click(self.workspace.opener.dialog.confirm)

    def export(self, path, data):
        """Writes as a modelling program would, and waits until the editor has dealt with it."""
        seen, watcher = [], self.workspace.follower.watcher
        connections = [signal.connect(seen.append) for signal in (watcher.changed, watcher.vanished)]
        path.unlink() if data is None else path.write_bytes(data)
        self.wait(lambda: seen)
        for connection in connections:
            watcher.disconnect(connection)

    def press(self, keys):
        self.window.activateWindow()
        wait_until(self.window.isActiveWindow)
        QTest.keySequence(self.window.focusWidget() or self.window, keys)
        self.wait()

    def trigger(self, action):
        """Through the menu bar, which must hold it."""
        menus = list(self.window.menus.by_key.values())
        for menu in menus:
            menus += [each.menu() for each in menu.actions() if each.menu()]
        holder = next(menu for menu in menus if action in menu.actions())
        holder.popup(QPoint(50, 50))
        QTest.mouseClick(holder, LEFT, pos=holder.actionGeometry(action).center())
        self.wait()

    def click(self, widget):
        assert widget.isVisible() and widget.isEnabled()
        QTest.mouseClick(widget, LEFT)
        self.wait()

    def click_button(self, holder, text):
        self.click(next(each for each in holder.findChildren(QPushButton) if each.text() == text and each.isVisible()))

    def click_row(self, table, row):
        QTest.mouseClick(table.viewport(), LEFT, pos=table.visualRect(table.model().index(row, 0)).center())
        self.wait()

    def click_node(self, name, modifier=PLAIN, column=NAME):
        tree = self.panels.tree
        cell = tree.visualRect(tree.indexFromItem(tree.items_by_name[name], column))
        QTest.mouseClick(tree.viewport(), LEFT, modifier, QPoint(cell.left() + 30, cell.center().y()))
        self.wait()

    def set_material(self, name, material):
        self.click_node(name, column=MATERIAL)
        wait_until(QApplication.activePopupWidget)
        self.choose([each for each in self.panels.tree.findChildren(QComboBox) if each.isVisible()][-1], material)

    def choose(self, picker, key):
        choose(picker, key)
        self.wait()

    def enter(self, field, text):
        enter(field, text)
        self.wait()

    def type_number(self, kind, axis, text):
        self.enter(self.panels.selection_card.transform.fields[kind]["xyz".index(axis)], text)

    def handle(self, axis):
        """Where to grab the gizmo's handle, and one pixel's step along it."""
        outline = next(each.outline for each in self.view.gizmo.handles(self.view.projection) if each.axes == (axis,))
        return outline[-1], (outline[-1] - outline[0]) / np.linalg.norm(outline[-1] - outline[0])

    def grab(self, axis):
        self._at, self._step = self.handle(axis)
        QTest.mousePress(self.view, LEFT, pos=QPoint(*self._at.round().astype(int)))

    def slide(self, pixels):
        self._at = self._at + pixels * self._step
        QTest.mouseMove(self.view, QPoint(*self._at.round().astype(int)))

    def release(self):
        QTest.mouseRelease(self.view, LEFT, pos=QPoint(*self._at.round().astype(int)))
        self.wait()

    def dismiss_message(self):
        return dismiss_message(self.window)


def endless_read(*_):
    """Stands in for a reader, and only ends by being cancelled."""
    while True:
        progress.report("Reading the file", 0.5)
        time.sleep(0.01)
