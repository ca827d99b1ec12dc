"""Photographs drawn in the terminal, two pixels to a character."""

from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageOps
from rich.color import Color
from rich.columns import Columns
from rich.style import Style
from rich.text import Text

from app.messages import printable
from models.visad.mapping import VisualImpression

_WIDTH, _HEIGHT = 24, 16


def gallery(impressions: Sequence[VisualImpression], folder: Path) -> Columns:
    """Each impression that is somewhere under the folder, with its word beneath."""
    wanted = {impression.image for impression in impressions}
    paths = {path.name: path for path in folder.rglob("*") if path.name in wanted}
    return Columns(
        _drawn(paths[impression.image]).append(printable(impression.word))
        for impression in impressions
        if impression.image in paths
    )


def _drawn(path: Path) -> Text:
    try:
        with Image.open(path) as image:
            pixels = ImageOps.fit(image.convert("RGB"), (_WIDTH, _HEIGHT)).tobytes()
    except OSError:
        return Text("(unreadable)\n")
    colours = [Color.from_rgb(*pixels[i : i + 3]) for i in range(0, len(pixels), 3)]
    drawing = Text()
    for top in range(0, len(colours), 2 * _WIDTH):
        for upper in range(top, top + _WIDTH):
            drawing.append("▀", Style(color=colours[upper], bgcolor=colours[upper + _WIDTH]))
        drawing.append("\n")
    return drawing
