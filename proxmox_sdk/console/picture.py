"""A screen as a PNG."""

from __future__ import annotations

from io import BytesIO
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL import Image


class Screenshot(bytes):
    """The bytes of a PNG.

    Attributes:
        width: In pixels.
        height: In pixels.
        is_blank: Whether it is all of one colour, as when the guest has turned its screen off.
    """

    width: int
    height: int
    is_blank: bool

    @classmethod
    def _of(cls, image: Image.Image) -> Screenshot:
        file = BytesIO()
        image.save(file, "PNG")
        made = cls(file.getvalue())
        made.width, made.height = image.size
        made.is_blank = image.getcolors(1) is not None
        return made

    def __repr__(self) -> str:
        return f"<Screenshot: {self.width}x{self.height}, {len(self)} bytes>"

    def scaled(self, longest_side: int) -> Screenshot:
        """A smaller copy in the same proportions, or this one if it fits."""
        from PIL import Image

        if max(self.width, self.height) <= longest_side:
            return self
        with Image.open(BytesIO(self)) as image:
            image.thumbnail((longest_side, longest_side), Image.Resampling.LANCZOS)
            return self._of(image)
