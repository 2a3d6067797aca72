"""The icon, drawn from its SVG in the forms that the packages need."""

import struct
from pathlib import Path

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from qtmines.system.installation import resource

_ICNS_SIZES = {b"ic07": 128, b"ic08": 256, b"ic09": 512}
_ICNS_RETINA_SIZES = {b"ic11": 32, b"ic12": 64, b"ic13": 256, b"ic14": 512, b"ic10": 1024}


def png(size: int) -> bytes:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    _draw_icon(image, QRectF(image.rect()))
    buffer = QBuffer()
    image.save(buffer, "PNG")
    return bytes(buffer.data().data())


def icns() -> bytes:
    def block(name: bytes, body: bytes) -> bytes:
        return name + struct.pack(">I", 8 + len(body)) + body

    sizes = _ICNS_SIZES | _ICNS_RETINA_SIZES
    return block(b"icns", b"".join(block(name, png(size)) for name, size in sizes.items()))


def write_side_picture(path: Path) -> None:
    """For the setup program's first and last pages, at twice their size for sharp screens."""
    image = QImage(328, 628, QImage.Format.Format_RGB888)
    image.fill(QColor("#2f3947"))
    _draw_icon(image, QRectF(52, 110, 224, 224))
    image.save(str(path))


def _draw_icon(image: QImage, place: QRectF) -> None:
    with QPainter(image) as painter:
        QSvgRenderer(resource("icons", "qtmines.svg")).render(painter, place)
