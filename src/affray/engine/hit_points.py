"""What splitting and reviving do to HP, which is the same under any rules that have them."""

from typing import Protocol

from affray.engine.sheet import Effect


class Mortal(Protocol):
    hp: int
    max_hp: int
    scars: int

    @property
    def lost_health(self) -> int: ...


def split(who: Mortal, piece: Mortal) -> None:
    piece.hp = piece.max_hp = max(1, who.hp // 2)
    who.hp = who.max_hp = max(1, who.hp - piece.hp)


def revive_with(who: Mortal, effect: Effect, rolled: int) -> None:
    """A share of its HP is rounded up, and it has at least 1."""
    hp = -(-who.max_hp // effect.share) if effect.full else rolled
    who.hp = max(who.hp, min(max(1, hp), who.max_hp))
    who.scars = min(who.scars, who.lost_health)
