"""Every deal that fits is equally likely: the deals are compared with plain rejection's."""

from collections import Counter
from functools import cache
from itertools import combinations, islice
from random import Random

import pytest

from bridgecore import DECK, Deal, Hand, Seat, Suit, Table
from bridgecore._basics.card_sets import card_set, random_cards
from bridgecore.analysis import losers
from bridgecore.dealing import random_deals
from tests.dealing.orders import deal_fits, dealt, orders, plainly_fits
from tests.helpers import N, S, cards, table

SAMPLE = 1_000
WATCHED = cards("SA S2 HJ DT CA C7")


def limit(freedom):
    """Return what chi-square passes once in 30,000 times, by Wilson and Hilferty's formula."""
    spread = 2 / (9 * freedom)
    return freedom * (1 - spread + 4 * spread**0.5) ** 3


def differ(ours, theirs):
    """Return whether chi-square tells two samples of one size apart. Rare values are pooled."""
    both = Counter(ours + theirs)
    ours, theirs = (Counter(v if both[v] >= 20 else None for v in s) for s in (ours, theirs))
    values = ours + theirs
    statistic = sum((ours[v] - theirs[v]) ** 2 / total for v, total in values.items())
    return len(values) > 1 and statistic > limit(len(values) - 1)


def features(deal, wanted):
    found = {}
    for seat in Seat:
        hand = deal[seat]
        found |= {(seat, "hcp"): hand.hcp, (seat, "losers"): losers(hand)}
        found |= {(seat, suit): n for suit, n in zip("SHDC", hand.shape, strict=True)}
        found |= {card: seat for card in WATCHED if card in hand}
        if isinstance(types := wanted.get(seat.name.lower()), tuple):
            found[seat, "alternatives"] = tuple(plainly_fits(hand, each) for each in types)
    return found


def differences(ours, theirs, wanted):
    ours, theirs = ([features(deal, wanted) for deal in deals] for deals in (ours, theirs))
    return [key for key in ours[0] if differ([f[key] for f in ours], [f[key] for f in theirs])]


def shuffles(known):
    """Yield deals for ever, with the cards that are not known shuffled among the seats."""
    rng = Random(2)
    rest = [card for card in DECK if not any(card in held for held in known.values())]
    while True:
        rng.shuffle(rest)
        pack = iter(rest)
        held = (known.get(seat, ()) for seat in Seat)
        yield Deal(*(Hand([*own, *islice(pack, 13 - len(own))]) for own in held))


@cache
def by_rejection(**texts):
    wanted, rng = orders(**texts), Random(2)
    known = {Seat[seat.upper()]: own for seat, own in wanted.items() if isinstance(own, Hand)}
    deals = shuffles(known) if known else iter(lambda: Deal.random(rng), None)
    return list(islice((deal for deal in deals if deal_fits(deal, wanted)), SAMPLE))


TWO_SEATS = {"north": "12+, 3+ spades", "south": "6+, 2+ spades"}
OVERLAPPING = {"east": "4+ spades, 9+|4+ hearts, 6-12|has CA"}
CASES = {
    "two seats": TWO_SEATS,
    "overlapping alternatives": OVERLAPPING,
    "alternatives for the commoner seat": {"north": "12+", "west": "has SA|5+ hearts|0-6"},
    "known hands": {"north": "KJ84.A73.Q62.K95", "south": "AQ9...", "west": "8+, 0-2 spades"},
    "shapes alone": {"north": "balanced", "east": "4+ hearts", "west": "0-3 hearts"},
    "losers and controls": {"north": "6-7 losers, 3+ controls", "south": "8+ losers, 4-card major"},
    "suit quality": {
        "east": "1 of the top 2 spades, unbalanced|4+ hcp in hearts|7 losers",
        "south": "AK.Q..",
        "west": "<4 controls, not 4333",
    },
    "four seats": {"north": "9+", "east": "3+ S, 0-13", "south": "0-11", "west": "2-4 spades"},
}


@pytest.mark.parametrize("case", CASES)
def test_against_plain_rejection(case):
    wanted = orders(**CASES[case])
    assert differences(dealt(SAMPLE, **wanted), by_rejection(**CASES[case]), wanted) == []


def test_retrying_only_the_other_hands_is_caught():
    wanted, rng = orders(**TWO_SEATS), Random(1)
    biased = []
    for first in dealt(SAMPLE, south=wanted["south"]):
        tries = islice(random_deals(rng, south=first.south), 200)
        biased.append(next((d for d in tries if plainly_fits(d.north, wanted["north"])), first))
    assert (S, "hcp") in differences(biased, by_rejection(**TWO_SEATS), wanted)


def test_counting_a_hand_twice_is_caught():
    wanted, rng = orders(**OVERLAPPING), Random(1)
    types = wanted["east"]
    each = [random_deals(rng, east=hand_type) for hand_type in types]
    chosen = rng.choices(each, [hand_type.combinations for hand_type in types], k=SAMPLE)
    assert differences(list(map(next, chosen)), by_rejection(**OVERLAPPING), wanted)


# West shows out on the third heart, and North, the declarer, on the fourth.
VOIDS = table(
    "1NT P P P",
    "HA H8 H5 H2 HK H9 H6 H3 HQ HT D8 H4 HJ C8 D9 C2",
    Deal.parse("N:AKQJ.432.432.432 T98.AKQJ7.76.765 765.T98.AKQJ.T98 432.65.T985.AKQJ"),
)
ONE_VOID = Table(VOIDS.deal, VOIDS.dealer, VOIDS.vulnerability, VOIDS.moves[:-4])


@pytest.mark.parametrize(
    ("at", "seat", "texts"),
    [
        (ONE_VOID, S, {}),
        (ONE_VOID, S, {"west": "7+, 3+ spades"}),
        (ONE_VOID, S, {"west": "7-9 losers, 1 of the top 2 clubs", "east": "3+ controls"}),
        (VOIDS, N, {"east": "12+|4+ clubs"}),
    ],
)
def test_a_view_against_plain_rejection(at, seat, texts):
    wanted = orders(**texts)
    plays = [play for trick in at.play.tricks for play in trick.plays]
    known = {s: [card for player, card in plays if player is s] for s in Seat}
    known |= {seat: at.deal[seat], S: at.deal[S]}
    out = {player for player, card in plays if card.suit is not Suit.HEARTS}

    def fits(deal):
        hearts = all(deal[s].shape[1] == at.deal[s].shape[1] for s in out)
        return hearts and deal_fits(deal, wanted)

    theirs = list(islice(filter(fits, shuffles(known)), SAMPLE))
    assert differences(dealt(SAMPLE, view=at.view(seat), **wanted), theirs, wanted) == []


def check_even(found, every):
    counts, expected = Counter(found), len(found) / len(every)
    assert set(counts) == set(every)
    assert sum((n - expected) ** 2 / expected for n in counts.values()) < limit(len(every) - 1)


@pytest.mark.parametrize(
    "west", ["0-4, 4+ C|5+ D, 3+", "10 losers|1+ control, 5-card minor|3 of the top 9 spades"]
)
def test_each_of_a_few_deals_comes_as_often_as_another(west):
    hands = {"north": "Q32.AK2.AKQ2.AKQ", "south": "7654.QJ3.J43.J32"}
    wanted = orders(**hands, east="has SJ ST S9 HT H9 H8 DT D9 CT C9", west=west)
    east = wanted["east"].cards
    rest = set(DECK).difference(wanted["north"], wanted["south"], east)
    every = (
        Deal(wanted["north"], Hand(east + more), wanted["south"], Hand(rest.difference(more)))
        for more in combinations(rest, 3)
    )
    check_even(
        [str(deal.west) for deal in dealt(10_000, **wanted)],
        [str(deal.west) for deal in every if deal_fits(deal, wanted)],
    )


@pytest.mark.parametrize("count", [1, 3, 6])
def test_any_cards_from_a_set_are_as_likely_as_others(count):
    pack, rng = cards("C2 C3 CA D7 HT S2 SA"), Random(1)
    found = [random_cards(card_set(pack), count, rng) for _ in range(5_000)]
    check_even(found, list(map(card_set, combinations(pack, count))))
