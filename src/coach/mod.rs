//! Hints, review, analysis, lessons and puzzles.
