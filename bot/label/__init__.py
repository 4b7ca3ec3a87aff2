"""Records in, labels out, by the rules of a config. Pure."""

from bot.label.assessment import assess_record, reassess
from bot.label.engine import label_record
from bot.label.types import Assessment, Label, Measured

__all__ = ["Assessment", "Label", "Measured", "assess_record", "label_record", "reassess"]
