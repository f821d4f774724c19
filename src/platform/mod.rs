//! The loop, and all that differs between targets.
