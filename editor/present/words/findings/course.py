"""Courses"""

from editor.present.i18n import phrase

MESSAGES = {
    "course-too-long": phrase("The course is too long to build past piece {count}. Remove or shorten some pieces."),
    "course-not-closed": phrase(
        "The last piece ends {height_m} above or below the start, and the way back is too short to make that up. "
        "Add a slope, or end farther from the start."
    ),
    "course-crosses-itself/itself": phrase("Piece {first} runs into itself. Turn less, or give it a rise."),
    "course-crosses-itself/pieces": phrase(
        "Piece {second} runs into piece {first}. Move one aside, or raise it to make a bridge."
    ),
    "course-crosses-itself/closing": phrase(
        "The way back to the start runs into piece {first}. Add pieces that lead round to behind the start."
    ),
}
