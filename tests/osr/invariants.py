"""What must hold between any two steps of an `osr` fight."""

from affray.rulesets.osr.rules.state import ACTION_POINTS


def check(fight):
    for who in fight.combatants:
        assert 0 <= who.hp <= who.max_hp
        assert 0 <= who.fs <= who.max_fs
        assert 0 <= who.turn.actions <= ACTION_POINTS
        assert 0 <= who.turn.reactions <= fight.rules.reactions_per_round
        assert min(who.turn.moves, who.turn.bonus_actions, who.turn.blows) >= 0
        assert all(power.uses == power.ability.uses or 0 <= power.uses < power.ability.uses for power in who.powers)
        assert who.fighting == (who.id in fight.allies(who).standing)
        assert who.fallen == (who.id in fight.fallen)
    assert fight.shortlist == fight.aimed_at == []
