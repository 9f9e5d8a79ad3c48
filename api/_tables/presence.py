"""Who is still there. It matters for the host between games and for voters, and is stored only then."""

from dataclasses import replace

from .table import Moment, Table

_LEAST_ABSENCE = 1.0  # seconds; with none, the host's role would go round and round
_RENEWALS = 4  # within one absence: being heard from is stored no more often than this


def absence(patience: float) -> float:
    return max(patience, _LEAST_ABSENCE)


def renewal_period(patience: float) -> float:
    return absence(patience) / _RENEWALS


def minded_seats(table: Table) -> tuple[int, ...]:
    if table.playing or table.host is None:
        return table.voters
    return (table.host,) if len(table.people) > 1 else ()


def minding(table: Table, moment: Moment) -> Table:
    """Start and stop the seats' timers of absence: this same object if all are as they should be."""
    minded = minded_seats(table)
    for number, seat in enumerate(table.seats):
        if (number in minded) == (seat.absent_at is None):
            absent_at = moment.now + absence(moment.patience) if number in minded else None
            table = table.with_seat(number, replace(seat, absent_at=absent_at))
    return table


def heard_from(table: Table, number: int, moment: Moment) -> Table:
    """A person is there, and takes over from a host who is not: this same object if there is nothing to store."""
    table = minding(table, moment)
    seat, host, latest = table.seats[number], table.host, moment.now + absence(moment.patience)
    if seat.absent_at is not None:
        is_fresh = latest - seat.absent_at < renewal_period(moment.patience)
        return table if is_fresh else table.with_seat(number, replace(seat, absent_at=latest))
    if table.playing or host is None or not is_absent(table, host, moment):
        return table
    seats = tuple(replace(each, is_host=at == number) for at, each in enumerate(table.seats))
    return minding(replace(table, seats=seats, version=table.version + 1), moment)


def is_absent(table: Table, number: int, moment: Moment) -> bool:
    absent_at = table.seats[number].absent_at
    return absent_at is not None and absent_at <= moment.now
