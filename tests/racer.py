"""Starts a race from one of the dialogs that hand the Lab a study."""

from PySide6.QtTest import QTest

from editor.ui.race_options import OPEN
from tests.author import LEFT, choose, wait_until


def race(window, options, button, starts=2):
    """Races on the Weather tab's track. Gives the Lab, once it has finished."""
    choose(options.track, OPEN)
    options.starts.selectAll()
    QTest.keyClicks(options.starts, str(starts))
    assert button.isEnabled()
    QTest.mouseClick(button, LEFT)
    wait_until(lambda: window.current is window.workspaces.get("lab"))
    lab = window.workspaces["lab"]
    wait_until(lambda: not lab.is_busy())
    assert not lab.notice.text()
    return lab
