"""Online tables.

`table` is one table's state, and `seating`, `playing` and `presence` are what may be done to it, with no I/O. `store`
keeps it, `service` orders changes to it, `clock` tells it the time, `keeper` runs its clocks and bots, `streams` tells
those who watch, and `routes` is the HTTP face of all that.
"""
