import json

import pytest


def test_a_list_gives_the_same_track_from_the_line_and_from_a_notepad_file(cli, tmp_path):
    typed, listed, pieces = tmp_path / "a.glb", tmp_path / "b.glb", tmp_path / "pieces.txt"
    pieces.write_text("straight 2 # 起點\r\ncurve -180 1.5\r\nstraight 3\r\n", "utf-16", newline="")
    words = ["straight", "2,", "curve", "-180", "1.5,", "straight", "3"]
    assert "added, to close the loop" in cli("new", "track", "--pieces", *words, "--lanes", 2, "-o", typed)[1]
    assert cli("new", "track", "--from", pieces, "--lanes", 2, "-o", listed)[0] == 0
    assert typed.read_bytes() == listed.read_bytes()
    assert cli("verify", typed)[0] == 0


def test_a_stock_course_is_a_starting_point(cli, tmp_path):
    options = ["--from", "builtin:course-01", "--weather", "rain", "--material", "Dirt", "--no-loop", "--json"]
    made = json.loads(cli("new", "track", "-o", tmp_path / "a.glb", *options)[1])
    manifest = made["manifest"]
    assert (manifest["weather"]["type"], manifest["route"]["lapMode"]) == ("rain", "linear")
    assert manifest["solids"][0]["material"] == "dirt" and made["design"]["pieces"][1]["kind"] == "jump"


def test_a_road_width_takes_the_dividers_out_and_lanes_bring_them_back(cli, tmp_path):
    def widths_m(*options):
        made = json.loads(cli("new", "track", "--json", *options)[1])
        return {point["widthM"] for point in made["manifest"]["route"]["points"]}, made["design"]["format"]

    assert widths_m("-o", tmp_path / "a.glb", "--road-width", "4.5m") == ({4.5}, 2)
    assert widths_m("-o", tmp_path / "b.glb", "--from", tmp_path / "a.glb") == ({4.5}, 2)
    assert widths_m("-o", tmp_path / "c.glb", "--from", tmp_path / "a.glb", "--lanes", 3) == ({0.54}, 1)


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("track --pieces jumb", "Did you mean jump"),
        ("track --lanes 9", "Give 2 to 8"),
        ("track --road-width 4500", "Give 0.36 to 100"),
        ("track --road-width 4 --lanes 2", "either it or --lanes"),
        ("track --width 4", "Give --road-width"),
        ("track --wall-height nan", "Give 10 to 200"),
        ("track --material water", "cannot be made of"),
        ("track --from builtin:track-01", "holds no list of pieces"),
        ("track --diameter 20", "does not apply to a track"),
        ("tire --no-loop", "does not apply to a tire"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_written(cli, tmp_path, words, said):
    status, _, error = cli("new", *words.split(), "-o", tmp_path / "a.glb")
    assert status == 2 and said in error and not list(tmp_path.iterdir())
