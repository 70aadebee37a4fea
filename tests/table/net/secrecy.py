"""What a seat may know, worked out from the rules' text and not by the engine's own filter."""

import json
import re

_CARD = re.compile(r"\b[2-9TJQKA][cdhs]\b")


def cards_in(value):
    return set(_CARD.findall(json.dumps(value)))


def _turns(record):
    """The cards dealt for each move of a whole record."""
    deck, dealt = iter(record["deck"].split()), []
    for owed in record["fantasyland"]:
        sizes = [owed] if owed else [s["deal"] for s in record["rules"]["deal"]["streets"]]
        dealt.append([{next(deck) for _ in range(size)} for size in sizes])
    return [dealt[move["seat"]].pop(0) for move in record["moves"]]


def may_know(record, seat, state=None):
    """The cards open to a seat at the moment of a hand's `state`, or else after the showdown."""

    def face_down(player):
        return record["rules"]["deal"]["face_down"] or record["fantasyland"][player] > 0

    moves = list(zip(record["moves"], _turns(record), strict=True))
    if state is None or state["results"]:
        own_or_declared = (turn for m, turn in moves if m["seat"] == seat or "declare" in m)
        return cards_in(record["moves"]).union(*own_or_declared)

    # The seat's own board tells how far the hand has got: later moves are still secret.
    own_board, own_done = cards_in(state["seats"][seat]), state["seats"][seat]["done"]
    known = set()
    for move, turn in moves:
        if move["seat"] == seat:
            if own_done or (cards_in(move) and cards_in(move) <= own_board):
                known |= turn
            elif face_down(seat):
                return turn
            else:
                return known | (turn if seat in state["to_act"] else set())
        elif not face_down(move["seat"]):
            known |= cards_in(move)
    return known


def check_secrecy(heard, name, records):
    """Fail if a message held a card that `name` could not know. Returns how many held cards."""
    checked = 0
    for text in heard:
        message = json.loads(text)
        allowed = set()
        assert "seed" not in text
        if message["type"] == "record" or (message["type"] == "state" and message["hand"]):
            state = message["hand"] if message["type"] == "state" else None
            number = message["hands_played"] + (not state["results"]) if state else message["hand"]
            record = records[number - 1]
            seat = [player["name"] for player in record["players"]].index(name)
            allowed = may_know(record, seat, state)
            checked += 1
        assert cards_in(message) <= allowed, text
    return checked
