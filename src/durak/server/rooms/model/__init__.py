"""A room as a pure state machine, with no I/O and no clock of its own.

`decisions` turns a command into `events`, `room` applies them, `agenda` says what happens next if nobody acts, and
`views` says what each socket may see. The only chance is in `dealing`, and its outcome is written into the event.
"""
