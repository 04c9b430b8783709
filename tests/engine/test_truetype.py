from fontTools.ttLib import TTFont

from apriori_lab.engine.fonts import FOLDER
from apriori_lab.engine.truetype import widths


def test_every_width_in_every_face_is_what_fonttools_reads():
    faces = sorted(FOLDER.glob("*.ttf"))
    assert len(faces) == 4
    for face in faces:
        with TTFont(face) as font:
            em, metrics = font["head"].unitsPerEm, font["hmtx"].metrics
            expected = {code: metrics[name][0] / em for code, name in font.getBestCmap().items()}
        assert widths(face.read_bytes()) == expected
