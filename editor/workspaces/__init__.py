"""The window's tabs. They meet only in `editor.ui.session`."""
