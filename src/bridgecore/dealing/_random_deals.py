"""Gathering what is asked of each seat, and what a view has seen."""

from collections.abc import Iterator
from itertools import repeat
from random import Random, SystemRandom
from typing import Final

from bridgecore._errors import BridgeError
from bridgecore._rules.view import View
from bridgecore._values.card_sets import WHOLE_DECK, WHOLE_SUIT, CardSet, card_set, cards_in
from bridgecore._values.checks import check_type, wrong_type
from bridgecore._values.contracts import Contract
from bridgecore._values.deals import Deal
from bridgecore._values.hands import HAND_SIZE, Hand, hand_of
from bridgecore._values.layouts import Layout
from bridgecore._values.seats import SEATS, Seat, seat_name
from bridgecore.dealing._dealer import dealer
from bridgecore.dealing._hand_type import HandType
from bridgecore.dealing._needs import Need, share_points

_MOST_ALTERNATIVES: Final = 100


def random_deals(
    rng: Random | None = None,
    *,
    north: Hand | HandType | tuple[HandType, ...] | None = None,
    east: Hand | HandType | tuple[HandType, ...] | None = None,
    south: Hand | HandType | tuple[HandType, ...] | None = None,
    west: Hand | HandType | tuple[HandType, ...] | None = None,
    view: View | None = None,
) -> Iterator[Deal]:
    """Return an endless iterator of the deals that fit, each as likely as another.

    A seat takes cards that it must hold, a type, or up to 100 types of which any may fit. With a
    `view`, each deal also fits all that the view has seen, and types describe the hands as they
    were dealt. The default `rng` is the system's.

    It raises `BridgeError`, naming the seat, if it can tell that no deal fits. So does `next` if
    500,000 tries do not find one, which cannot happen with a view alone.

    >>> from bridgecore.dealing import HandType, random_deals
    >>> deal = next(random_deals(north=HandType.parse("22+ 4441")))
    >>> deal.north.hcp >= 22, sorted(deal.north.shape)
    (True, [1, 4, 4, 4])
    """
    check_type("rng", rng, Random, type(None))
    check_type("view", view, View, type(None))
    orders = zip(SEATS, (north, east, south, west), strict=True)
    types = {seat: _alternatives(seat, order) for seat, order in orders}
    seen = _seen(view) if view else dict.fromkeys(SEATS, 0)
    barred = {
        seat: sum(WHOLE_SUIT[suit] for suit in view.shown_out(seat)) & ~seen[seat] if view else 0
        for seat in SEATS
    }
    known = {seat: _known(seat, types[seat], seen[seat], barred[seat]) for seat in SEATS}
    Layout(*map(hand_of, known.values()))  # It refuses a card in two hands.
    pack = WHOLE_DECK - sum(known.values())
    needs = [Need(seat, known[seat], types[seat], pack, barred[seat]) for seat in SEATS]
    share_points(needs, pack)
    # Unlike a generator, this can be asked again after an error.
    return map(dealer(known, pack, needs), repeat(SystemRandom() if rng is None else rng))


def _alternatives(seat: Seat, order: object) -> tuple[HandType, ...]:
    if order is None or isinstance(order, Hand):
        return (HandType(cards=order or ()),)
    if isinstance(order, HandType):
        return (order,)
    if not isinstance(order, tuple | list):
        expected = "a Hand, a HandType, a tuple of HandTypes or None"
        raise wrong_type(seat.name.lower(), expected, order, "HandType.parse or Hand.parse")
    for alternative in order:
        check_type(f"an alternative for {seat_name(seat)}", alternative, HandType)
    if not 1 <= len(order) <= _MOST_ALTERNATIVES:
        limits = f"from 1 to {_MOST_ALTERNATIVES} alternatives, not {len(order)}"
        raise BridgeError(f"{seat_name(seat)} can have {limits}")
    return tuple(order)


def _seen(view: View) -> dict[Seat, CardSet]:
    """Return the cards that the view knows each seat to have been dealt."""
    seen = dict.fromkeys(SEATS, 0) | {view.seat: view.hand._held}
    if isinstance(view.contract, Contract) and view.dummy_hand:
        seen[view.contract.dummy] = view.dummy_hand._held
    for trick in view._every_trick:
        for seat, card in trick.plays:
            seen[seat] |= card._alone
    return seen


def _known(seat: Seat, types: tuple[HandType, ...], seen: CardSet, barred: CardSet) -> CardSet:
    """Return the cards that a seat holds, whichever of its types it fits."""
    known = seen | card_set(set(types[0].cards).intersection(*(other.cards for other in types)))
    for card in cards_in(known & barred):
        suit = card.suit.name.lower()
        raise BridgeError(f"{seat_name(seat)} has shown out of {suit}, so cannot hold {card}")
    if known.bit_count() > HAND_SIZE:
        extra = " ".join(map(str, cards_in(known & ~seen)))
        raise BridgeError(f"{seat_name(seat)} has no room for {extra} beside the cards seen")
    return known
