"""The light and the dark look. Widgets that paint for themselves read `colours()` again on `signals.changed`.

A label's `tone` property (heading, headline, muted, error, warning, good) and a button's `primary` pick their style.
"""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from editor.present.colours import DARK, LIGHT, Colours


class _Signals(QObject):
    changed = Signal()


signals = _Signals()
_colours = DARK


def colours() -> Colours:
    return _colours


def apply(name: str) -> None:
    """Applies "light", "dark" or "system". A system that has no preference gets the dark theme."""
    global _colours
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    system_is_light = application.styleHints().colorScheme() == Qt.ColorScheme.Light
    _colours = LIGHT if name == "light" or (name == "system" and system_is_light) else DARK
    application.setPalette(_palette(_colours))
    signals.changed.emit()


def _palette(c: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(c.control), QColor(c.window))
    for roles, colour in (
        ((role.Base, role.ToolTipBase), c.panel),
        ((role.AlternateBase,), c.control),
        ((role.Text, role.WindowText, role.ButtonText, role.ToolTipText, role.HighlightedText), c.text),
        ((role.PlaceholderText,), c.muted),
        ((role.Highlight,), c.selection),
        ((role.Accent, role.Link), c.accent),
        ((role.Mid,), c.border),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    faded = QColor(c.muted)
    faded.setAlphaF(0.6)
    for each in (role.Text, role.WindowText, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, faded)
    return palette


def style_sheet() -> str:
    """This is for the window. On the application it would restyle each widget whenever a layout adopts its parent."""
    c = _colours
    return f"""
        QLabel[tone="heading"] {{ color: {c.muted}; font-weight: 600; }}
        QLabel[tone="headline"] {{ font-size: 17pt; font-weight: 600; }}
        QLabel[tone="muted"] {{ color: {c.muted}; }}
        QLabel[tone="error"] {{ color: {c.error}; }}
        QLabel[tone="warning"] {{ color: {c.warning}; }}
        QLabel[tone="good"] {{ color: {c.good}; }}
        QFrame[card="true"] {{ background: {c.panel}; border: 1px solid {c.border}; border-radius: 6px; }}
        QFrame[card="true"] QTreeView {{ border: none; }}
        QPushButton[primary="true"] {{
            background: {c.accent}; color: {c.window}; border: none; border-radius: 4px;
            padding: 5px 12px; font-weight: 600;
        }}
        QPushButton[primary="true"]:hover, QPushButton[primary="true"]:focus {{ background: {c.text}; }}
        QPushButton[primary="true"]:disabled {{ background: {c.control}; color: {c.muted}; }}
        QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
        QToolButton {{ border: 1px solid transparent; border-radius: 4px; padding: 2px 4px; }}
        QToolButton[framed="true"] {{ border-color: {c.border}; padding: 1px 3px; }}
        QToolButton:hover, QToolButton:focus {{ border-color: {c.border}; background: {c.control}; }}
        QToolButton:checked, QToolButton:pressed {{ background: {c.selection}; }}
        QToolBar {{ border: none; spacing: 2px; }}
        QHeaderView::section {{
            background: {c.panel}; color: {c.muted}; border: none; border-bottom: 1px solid {c.border};
            padding: 3px 4px;
        }}
        QSlider::groove:horizontal {{ height: 4px; background: {c.border}; border-radius: 2px; }}
        QSlider::sub-page:horizontal {{ background: {c.accent}; border-radius: 2px; }}
        QSlider::handle:horizontal {{ background: {c.accent}; width: 12px; margin: -4px 0; border-radius: 6px; }}
        QSlider::handle:horizontal:focus {{ background: {c.text}; }}
        QSlider::handle:horizontal:disabled, QSlider::sub-page:horizontal:disabled {{ background: {c.border}; }}
        QCheckBox::indicator:unchecked, QAbstractItemView::indicator:unchecked {{
            width: 12px; height: 12px; border: 1px solid {c.muted}; border-radius: 2px; background: {c.panel};
        }}
        QScrollBar {{ background: transparent; }}
        QScrollBar:vertical {{ width: 10px; }}
        QScrollBar:horizontal {{ height: 10px; }}
        QScrollBar::handle {{ background: {c.grid}; border-radius: 3px; margin: 2px; }}
        QScrollBar::handle:vertical {{ min-height: 24px; }}
        QScrollBar::handle:horizontal {{ min-width: 24px; }}
        QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
        QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
        QSplitter::handle {{ background: transparent; }}
        QTabWidget::pane {{ border: none; border-top: 1px solid {c.border}; }}
        QTabBar::tab {{ color: {c.muted}; padding: 5px 10px; border-bottom: 2px solid transparent; }}
        QTabBar::tab:hover {{ color: {c.text}; }}
        QTabBar::tab:selected {{ color: {c.text}; border-bottom-color: {c.accent}; }}
        QTabBar#workspaces::tab {{ padding: 5px 16px; font-weight: 600; }}
        QMenuBar {{ background: {c.window}; }}
        QMenuBar::item {{ padding: 7px 9px; }}
        QMenuBar::item:selected {{ background: {c.selection}; }}
        QStatusBar::item {{ border: none; }}
        QToolTip {{ background: {c.panel}; color: {c.text}; border: 1px solid {c.border}; padding: 4px; }}
    """
