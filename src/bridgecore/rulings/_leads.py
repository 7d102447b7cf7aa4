"""The ruling on a lead out of turn (Laws 53 to 56), and on the penalty card that it may leave."""

from __future__ import annotations

from bridgecore._basics.cards import Card
from bridgecore._basics.checks import check_type
from bridgecore._basics.seats import Seat, seat_name
from bridgecore._rules.play import Play
from bridgecore._rules.violations import CardViolation
from bridgecore.rulings._as_played import AsPlayed, Known, Playing
from bridgecore.rulings._ruling import Choice, Option, Ruling


def lead_ruling(play: Play | AsPlayed, card: Card, *, seat: Seat) -> Ruling | None:
    """Return the ruling on a card led from a seat's hand, or `None` if it is legal and in turn.

    It raises `IllegalPlayError` if the hand does not hold the card, if no card can be played now,
    if it is an illegal card inside a trick, which is no lead, or if declarer has spread the hand
    and it is not the opening lead that allowed that.

    >>> from bridgecore import Card, Contract, Deal, Play, Seat
    >>> from bridgecore.rulings import lead_ruling
    >>> deal = Deal.parse("N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432")
    >>> play = Play(deal, Contract.parse("4S by N"))
    >>> ruling = lead_ruling(play, Card.parse("CA"), seat=Seat.WEST)
    >>> [option.choice.name for option in ruling.options]
    ['SPREAD', 'ACCEPT', 'REFUSE']
    """
    check_type("play", play, Play, AsPlayed)
    check_type("a card", card, Card)
    check_type("seat", seat, Seat)
    playing = play._playing_for(seat, card) if isinstance(play, AsPlayed) else _replayed(play)
    playing.check_held(seat, card)
    if playing.trick.cards:
        _check_legal_inside_a_trick(playing, seat, card)
    if seat is playing.turn():
        return None
    if playing.known.spread and not playing.tricks:  # That lead has had its ruling already.
        playing.check_may_stand_out_of_turn(seat, card)

    text = (
        f"{seat_name(seat)}'s {card} is led out of turn: it was {seat_name(playing.turn())}'s lead."
    )
    if playing.is_opening_lead_by_declarers_side(seat):
        exposed = "Declarer's side cannot make the opening lead, so it is only an exposed card."
        return Ruling("54E", f"{text} {exposed}")
    if playing.is_last_trick():
        return Ruling("53A", f"{text} This is the last trick, so it is taken back.")
    if seat.side is playing.contract.declarer.side:
        return _by_declarer(playing, seat, card, text)
    return _by_a_defender(playing, seat, card, text)


def _replayed(play: Play) -> Playing:
    playing = Playing.start(play.contract, Known(play.deal))
    for card in play.cards:
        playing = playing.after(playing.turn(), card)
    return playing


def _check_legal_inside_a_trick(playing: Playing, seat: Seat, card: Card) -> None:
    if seat is not playing.turn():
        why = "a card out of turn inside a trick (Law 57) is not covered"
        raise playing.refusal(seat, card, CardViolation.OUT_OF_TURN, why)
    if any(revoke.move is card for revoke in playing.after(seat, card).revokes()):
        why = "this is a revoke (Law 61) and not a lead: once it stands, see revoke_ruling"
        raise playing.refusal(seat, card, CardViolation.REVOKE, why)


def _accepted(clause: str, seat: Seat, card: Card, first: str = "") -> Option:
    text = f"{first}{card} stands as the lead, and {seat_name(seat.left)} plays next."
    return Option(Choice.ACCEPT, clause, text)


def _by_declarer(playing: Playing, seat: Seat, card: Card, text: str) -> Ruling:
    either = f"Either defender may choose; if they differ, {seat_name(seat.left)}'s choice holds."
    refused = f"{card} is taken back, {seat_name(playing.turn())} leads, and nothing more follows."
    options = _accepted("55A", seat, card), Option(Choice.REFUSE, "55B", refused)
    return Ruling("55", f"{text} {either}", seat.left, options)


def _by_a_defender(playing: Playing, seat: Seat, card: Card, text: str) -> Ruling:
    declarer, dummy = playing.contract.declarer, playing.contract.dummy
    refused = Option(
        Choice.REFUSE,
        "56B" if playing.tricks else "54D",
        f"It is {seat_name(playing.turn())}'s lead. {card} stays face up as a major penalty card,"
        f" which {seat_name(seat)} must play at the first legal chance.",
        is_penalty_card=True,
        then=_partner_on_lead(declarer, seat, card) if playing.turn() is seat.partner else None,
    )
    if playing.tricks:
        return Ruling("56", text, declarer, (_accepted("56A", seat, card), refused))
    spread = Option(
        Choice.SPREAD,
        "54A",
        f"{card} stands as the lead. {seat_name(declarer)}'s hand goes down as dummy, and"
        f" {seat_name(dummy)} becomes declarer.",
    )
    accepted = _accepted("54B", seat, card, f"{seat_name(dummy)}'s hand goes down as dummy. ")
    return Ruling("54", text, declarer, (spread, accepted, refused))


def _partner_on_lead(declarer: Seat, seat: Seat, card: Card) -> Ruling:
    offender, partner, suit = seat_name(seat), seat_name(seat.partner), card.suit.name.lower()
    picked_up = f"{offender} picks up {card}, which is no longer a penalty card."
    required = f"{partner} must lead {suit}, if able. {picked_up}"
    forbidden = (
        f"{partner} must not lead {suit} until the lead is lost, unless no other card is left."
        f" {picked_up}"
    )
    left = (
        f"{partner} may lead any card, and {card} stays a penalty card. While it does, declarer"
        f" chooses again each time that {partner} is to lead."
    )
    return Ruling(
        "50D2",
        f"{partner} is to lead while {offender} has a major penalty card, and must wait.",
        declarer,
        (
            Option(Choice.REQUIRE_SUIT, "50D2", required, has_lead_restriction=True),
            Option(Choice.FORBID_SUIT, "50D2", forbidden, has_lead_restriction=True),
            Option(Choice.LEAVE_CARD, "50D2", left, is_penalty_card=True),
        ),
    )
