"""A room as a pure state machine, with no I/O and no clock of its own.

`decisions` and `hosting` turn a command into `events`, and `room` and `seating` apply them. `agenda` says what happens
if nobody acts, `judging` gives a finished game its outcome, and `views` and `table_views` say what a socket may see.
The only chance is in `dealing`, and the cards that it deals are written into the event.
"""
