"""A room as a pure state machine, with no I/O and no clock of its own.

`decisions` turns a command into `events`, `room` applies them, `agenda` says what happens next if nobody acts,
`judging` gives a finished game its outcome, and `views` says what each socket may see. The only chance is in `dealing`,
and the cards that it deals are written into the event.
"""
