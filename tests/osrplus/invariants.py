"""What must hold between any two steps of an `osrplus` fight."""


def check(fight):
    for who in fight.combatants:
        assert 0 <= who.hp <= who.max_hp
        assert 0 <= who.mp <= who.max_mp
        assert 0 <= who.armor_points <= who.max_armor_points
        assert 0 <= who.penalty <= who.wounds - who.bruises <= who.wounds
        assert 0 <= who.turn.actions <= who.actions_per_round
        assert 1 <= who.position <= fight.spaces
        assert min(who.fate, who.turn.spare_attacks) >= 0
        assert all(power.uses == power.ability.uses or 0 <= power.uses < power.ability.uses for power in who.powers)
        assert who.fighting == (who.id in fight.allies(who).standing)
        assert who.fallen == (who.id in fight.fallen)
        assert fight.tied or not (who.fighting and (who.doomed or who.incoming or who.routed))
    queued = fight.waiting + fight.slot + fight.holding + fight.declared
    assert len(queued) == len(set(queued))
    assert fight.shortlist == fight.aimed_at == fight.suffered == fight.casters == fight.have_countered == []
