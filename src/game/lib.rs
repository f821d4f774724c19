//! The game with no window: events and the time in, widgets and effects out.

pub mod app;
pub mod save;
pub mod view;
