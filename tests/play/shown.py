"""What a user sees of a fight or a party, as plain data. It uses only what docs/python.md makes public.

The scripts in saved/ record this from a release, and the tests ask the same of today's code.
"""


def cards(listed):
    return [
        {
            "label": card.label,
            "name": card.name,
            "state": card.state,
            "tags": list(card.tags),
            "gauges": [[gauge.name, gauge.now, gauge.most] for gauge in card.gauges],
            "arms": card.arms,
            "gear": list(card.gear),
        }
        for card in listed
    ]


def question(asked):
    if not asked:
        return None
    words = [choice.word for choice in asked.choices]
    return {"kind": asked.kind, "who": asked.who, "sides": asked.sides, "suggestion": asked.suggestion, "words": words}


def screen(tracker):
    board = tracker.board
    return {
        "prompt": tracker.prompt,
        "question": question(tracker.question),
        "outcome": tracker.outcome,
        "clock": board.clock,
        "order": [[place.name, place.current] for place in board.order],
        "notices": list(board.notices),
        "party": cards(board.party),
        "enemies": cards(board.enemies),
        "story": [[passage.kind, passage.text, *passage.working] for passage in tracker.story],
    }


def screens(tracker, lines):
    """The screen after each line."""
    seen = []
    for line in lines:
        tracker.enter(line)
        seen.append(screen(tracker))
    return seen
