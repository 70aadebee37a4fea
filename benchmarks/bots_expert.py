"""What `expert` wins from `strong`, heads-up, with far less noise than a match has.

The two differ on few moves, and luck swamps those in a match. So `expert` plays `strong`, and
wherever `strong` would have moved otherwise, both moves are played out many times on fresh
cards, by the network for both seats. The differences of a hand add up to what `expert` gains
in it. Last streets, where `expert` is exact, count as no gain.

    python benchmarks/bots_expert.py pineapple --hands 300
"""

import time

import numpy as np
import typer

from ofc.bots.advice import best_move
from ofc.bots.rows import bits_of, row_tables
from ofc.bots.search import BUDGET
from ofc.bots.simulation import finish
from ofc.bots.turn import ME, Turn
from ofc.engine.cards import shuffled_deck
from ofc.engine.hand import Hand
from ofc.engine.moves import Move
from ofc.rulebook.loading import load_rules


def played_out(hand: Hand, seat: int, move: Move, playouts: int, seed: int) -> float:
    """Mean points after a move. Unlike the bots, this knows which cards the other seat threw."""
    turn, other = Turn(hand.view(seat)), hand.view(1 - seat)
    stub = [card for card in hand.view(seat).unseen if card not in other.discards]
    tables = turn.tables.take(np.zeros(playouts, dtype=int))
    tables.unseen[1 - ME] = bits_of(other.unseen)
    tables.deck = np.random.default_rng(seed).permuted(np.tile(stub, (playouts, 1)), axis=1)
    moves = np.full(playouts, turn.moves[turn.option(move)])
    tables.place(ME, turn.street, turn.cards.repeat(playouts, axis=0), moves)
    for street, player in turn.later_turns():
        if street == turn.last_street:
            finish(turn.payoff, tables, player)
        else:
            cards = tables.draw(player, street)
            best = turn.policy.options(tables, player, street, cards).gain.argmax(axis=1)
            tables.place(player, street, cards, best)
    mine, theirs = row_tables().level[tables.boards]
    return float(np.mean(turn.payoff.gain(mine, theirs) - turn.payoff.holding(theirs)))


def main(
    rules: str, hands: int = 300, budget: int = BUDGET, playouts: int = 400, seed: int = 1
) -> None:
    game = load_rules(rules)
    gains, differing = np.zeros((hands, len(game.deal.streets))), 0
    slowest = 0.0
    for number in range(hands):
        hand, expert = Hand.deal(game, 2, deck=shuffled_deck(f"{seed} {number}")), number % 2
        while hand.to_act:
            view = hand.view(seat := hand.to_act[0])
            move = plain = best_move(view, "strong")
            if seat == expert and view.to_place < sum(view.board.room):
                start = time.process_time()
                move = best_move(view, "expert", number, budget)
                slowest = max(slowest, time.process_time() - start)
            if move != plain:
                fresh = 10**6 + 100 * number + len(hand.moves)
                ours, theirs = (played_out(hand, seat, m, playouts, fresh) for m in (move, plain))
                gains[number, Turn(view).street] = ours - theirs
                differing += 1
            hand = hand.play(seat, move)
        if (done := number + 1) % 20 == 0 or done == hands:
            total = gains[:done].sum(axis=1)
            print(
                f"{done} hands, {differing} moves differ, slowest {slowest:.2f} s: expert gains",
                f"{total.mean():+.3f} ± {1.96 * total.std(ddof=1) / done**0.5:.3f}; by street",
                *(f"{gain:+.3f}" for gain in gains[:done].mean(axis=0)),
                flush=True,
            )


if __name__ == "__main__":
    typer.run(main)
