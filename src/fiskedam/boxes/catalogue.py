"""The games on offer."""

from collections.abc import Mapping

from fiskedam.boxes.box import Box
from fiskedam.boxes.salmon import SalmonBox
from fiskedam.boxes.wishes import WishesBox

BOXES: Mapping[str, Box] = {box.game.name: box for box in (SalmonBox(), WishesBox())}
