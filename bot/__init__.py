"""The running service."""

import sys

from bot.old_names import OldNames

sys.meta_path.insert(0, OldNames())
