"""The `osr` rule set: opposed d20 rolls, Fighting Spirit and morale."""
