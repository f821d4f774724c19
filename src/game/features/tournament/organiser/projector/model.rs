//! What the organiser's screen shows to a whole room. `draw` decides how much fits on a page.

use crate::ui::Button;
use mancala_core::rules::{HOLES, Side};

pub struct Projector {
    pub title: String,
    pub status: String,
    /// The status is a warning.
    pub is_urgent: bool,
    /// Its label is the tournament's code.
    pub code: Button,
    pub main: ProjectorMain,
    pub list_heading: String,
    pub list: Vec<ListedEntrant>,
    /// How ties are broken.
    pub footnote: String,
    /// Counts up for ever, and so goes round and round the screen's pages.
    pub page: usize,
    pub next_page: Button,
    /// The last is what the organiser most likely wants next.
    pub buttons: Vec<Button>,
}

/// What stands beside the list.
pub enum ProjectorMain {
    Nothing,
    Invitation {
        link: String,
        advice: String,
    },
    Tables(Vec<ProjectedGame>),
    /// The first three places of the list.
    Podium,
}

pub struct ListedEntrant {
    pub id: String,
    pub face: u8,
    pub name: String,
    /// Their place and their points, once there are any.
    pub score: Option<(usize, u32)>,
    /// They have yet to come, or sit out.
    pub is_faint: bool,
    pub spoken: String,
}

pub struct ProjectedGame {
    /// Its label is the table's number.
    pub button: Button,
    /// By side, as are the next two.
    pub names: [String; 2],
    /// A clock, or the points won.
    pub asides: [String; 2],
    pub is_away: [bool; 2],
    /// Who is to move, or has won.
    pub marked: Option<Side>,
    pub counts: Option<[u8; HOLES]>,
    /// Stands in the place of a board.
    pub verdict: String,
}
