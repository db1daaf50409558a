"""Clicks and drags at random all over the window, dialogs and menus included. It types nothing and picks no file."""

import logging
import random
import re
import sys
import traceback
from unittest.mock import patch

from PySide6.QtCore import QEventLoop, QPoint, Qt, QTimer
from PySide6.QtGui import QDesktopServices
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QMenu,
    QMessageBox,
    QTabBar,
    QWidget,
)

from editor.shell.tabs import TABS
from viewport.view import View

LEFT = Qt.MouseButton.LeftButton
CLICKABLE = (QAbstractButton, QAbstractItemView, QAbstractSlider, QComboBox, QTabBar, View)
CLICKS_PER_VISIT = 25
MENU_SHARE = 0.3
PAUSE_MS = 20
MODELS = [f"builtin:{name}" for name in ("tire-01", "roller-02", "body-01", "chassis-01", "motor-01", "weapon-01")]


class RandomClicker:
    """The seed fixes the choices. What they hit also depends on how far the workers have got."""

    def __init__(self, window, seed, workspaces=tuple(TABS)):
        self.window = window
        self.clicks = 0
        self.faults = []  # uncaught exceptions, and errors that were logged
        self.messages = set()  # the texts of the message boxes that came up
        self._random = random.Random(seed)
        self._workspaces = workspaces
        self._last_click = 0
        self._loop = QEventLoop()

    def click(self, count):
        self._last_click = self.clicks + count
        with (
            patch.object(sys, "excepthook", lambda _, error, __: self._note(error)),
            patch.object(logging.Logger, "error", lambda _, text, *__, **___: self.faults.append(text)),
            patch.object(QFileDialog, "getOpenFileName", return_value=("", "")),
            patch.object(QFileDialog, "getOpenFileNames", return_value=([], "")),
            patch.object(QFileDialog, "getSaveFileName", return_value=("", "")),
            patch.object(QFileDialog, "getExistingDirectory", return_value=""),
            patch.object(QDesktopServices, "openUrl"),
        ):
            QTimer.singleShot(0, self._step)
            self._loop.exec()

    def _note(self, error):
        self.faults.append("".join(traceback.format_exception(error)))

    def _step(self):
        holder = QApplication.activePopupWidget() or QApplication.activeModalWidget()
        if self.clicks >= self._last_click and holder is None:
            self._loop.quit()
            return
        QTimer.singleShot(PAUSE_MS, self._step)  # first, since a click may open a dialog and not return
        self.clicks += 1
        if isinstance(holder, QMessageBox):
            self.messages.add(holder.text())
        if holder and (self.clicks > self._last_click or self._random.random() < 0.2):
            holder.close()
        elif isinstance(holder, QMenu):
            self._click_in_menu(holder)
        elif holder is None and self.clicks % CLICKS_PER_VISIT == 1:
            self._visit()
        elif holder is None and self._random.random() < MENU_SHARE:
            self._use_menu_bar()
        else:
            self._click_in(holder or self.window.current)

    def _visit(self):
        for dialog in self.window.findChildren(QDialog):
            dialog.close()
        key = self._workspaces[self.clicks // CLICKS_PER_VISIT % len(self._workspaces)]
        self.window.show_workspace(key, self._random.choice(MODELS) if key == "part" else "")

    def _use_menu_bar(self):
        """Not to quit, nor to choose a language, which replaces the window."""
        actions, menus = [], [self.window.menus]
        for menu in menus:
            menus += [each.menu() for each in menu.actions() if each.menu()]
            actions += [each for each in menu.actions() if each.text() and each.isEnabled() and not each.menu()]
        spared = self.window.menus.languages.actions()
        actions = [each for each in actions if each not in spared and not re.search("Blender|Quit", each.iconText())]
        self._random.choice(actions).trigger()

    def _click_in_menu(self, menu):
        if actions := [each for each in menu.actions() if "Blender" not in each.text()]:
            QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(self._random.choice(actions)).center())

    def _click_in(self, holder):
        widgets = [each for each in holder.findChildren(QWidget) if _may_click(each)]
        if not widgets:
            return
        widget = self._random.choice(widgets)
        if isinstance(widget, QAbstractItemView):
            widget = widget.viewport()
        if isinstance(widget, View):
            QTest.mousePress(widget, LEFT, pos=self._point_in(widget))
            QTest.mouseMove(widget, end := self._point_in(widget))
            QTest.mouseRelease(widget, LEFT, pos=end)
        elif isinstance(widget, QAbstractButton):
            widget.click()
        else:
            QTest.mouseClick(widget, LEFT, pos=self._point_in(widget))

    def _point_in(self, widget):
        return QPoint(self._random.randint(0, widget.width()), self._random.randint(0, widget.height()))


def _may_click(widget):
    """Not what would start Blender."""
    if isinstance(widget, QAbstractButton) and "Blender" in widget.text():
        return False
    return isinstance(widget, CLICKABLE) and widget.isVisible() and widget.isEnabled()
