"""The left-hand column and the gizmo, which select and edit nodes."""
