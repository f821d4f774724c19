//! The online client as a state machine, with no I/O.
