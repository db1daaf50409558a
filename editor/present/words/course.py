"""The course builder's pieces and values, and the names of the stock courses."""

from bake.generators.course_design import CoursePiece, PieceKind
from editor.present.i18n import phrase, tr
from editor.present.units import MINUS

KINDS: dict[PieceKind, str] = {
    "straight": phrase("Straight"),
    "curve": phrase("Curve"),
    "bank": phrase("Banked"),
    "slope": phrase("Slope"),
    "jump": phrase("Jump ramp"),
}
FIELDS = {
    "length_m": (phrase("Length"), phrase("Seen from above. Of a jump, the ramp's.")),
    "turn_deg": (phrase("Turn"), phrase("Positive is to the left, and negative to the right.")),
    "radius_m": (phrase("Radius"), phrase("Of the middle of the road.")),
    "bank_deg": (phrase("Bank"), phrase("How far the road leans inward, halfway round.")),
    "rise_m": (phrase("Rise"), phrase("How much higher the piece ends. Of a jump, the height of the ramp's lip.")),
    "gap_m": (phrase("Gap"), phrase("Without road, after the ramp. A slow car falls in.")),
}


def piece_summary(piece: CoursePiece) -> str:
    if piece.is_bend:
        template = tr("{turn}° left") if piece.turn_deg >= 0 else tr("{turn}° right")
        words = [template.format(turn=f"{abs(piece.turn_deg):g}"), f"R {piece.radius_m:g} m"]
    else:
        words = [f"{piece.length_m:g} m"]
    if piece.rise_m:
        words.append(f"{piece.rise_m:+g} m".replace("-", MINUS))
    return ", ".join(words)
