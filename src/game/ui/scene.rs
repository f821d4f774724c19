//! What a screen puts round the board. It says what there is, and `shell/layout.rs` decides where.

use super::builder::Drawing;
use super::button::Button;
use super::page::Page;
use super::{Color, Icon};
use crate::board::{Mood, Portrait};
use crate::save::Stars;
use mancala_coach::Value;
use mancala_core::rules::Hole;
use mancala_core::rules::Side;

#[derive(Default)]
pub struct Scene {
    pub headline: String,
    pub detail: String,
    /// One button beside the message, for what the player most likely wants next.
    pub offer: Option<Button>,
    /// Nothing else can be done on the board, so the keyboard goes to the offer.
    pub offer_takes_focus: bool,
    /// It is one way on among others, and should not catch the eye.
    pub offer_is_quiet: bool,
    pub tools: Vec<Button>,
    /// An icon in the corner across from the way home.
    pub corner: Option<Button>,
    /// What follows each side's name on its plate.
    pub remarks: [Vec<String>; 2],
    pub clocks: [Option<ClockFace>; 2],
    /// What each player has just said, which stands in the place of their name.
    pub speech: [Option<String>; 2],
    pub marks: Vec<(Hole, Mark)>,
    /// This side's pits show their numbers, because the words name them so.
    pub numbered: Option<Side>,
    /// Shows what this pit would do, as if it were held.
    pub preview: Option<Hole>,
    /// The id of the element that a hand points at.
    pub hand: Option<String>,
    /// The hand is the speaker's paw, which shows a move and asks for none.
    pub is_paw: bool,
    /// How many steps of how many are done, for a bar under the speaker's words.
    pub progress: Option<(usize, usize)>,
    /// The detail is said by this face, in large letters.
    pub speaker: Option<(Portrait, Mood)>,
    /// A strip under the board.
    pub chart: Option<Drawing>,
    pub card: Option<Card>,
    /// Beside the board, on a screen that is wide enough.
    pub panel: Option<Drawing>,
    /// Takes the board's place on a screen that has no room for the panel, and cuts its height off its column.
    pub in_place_of_board: Option<Drawing>,
    /// The far player sits across the table, so their words are turned to face them.
    pub face_to_face: bool,
    /// Covers the board while nothing can be done on it. Any open sheet takes its place.
    pub cover: Option<Page>,
    /// Takes the place of the board and all round it. Sheets open over it.
    pub stage: Option<Drawing>,
}

pub struct ClockFace {
    pub text: String,
    pub is_low: bool,
}

/// Something pointed out on a hole, with what a screen reader adds to the hole's name.
#[derive(Clone, Debug)]
pub enum Mark {
    Best(String),
    /// The move that was or is to be played, or the hole being edited.
    Chosen(String),
    /// What went wrong, or is in danger.
    Trouble(String),
    Value(Value, String),
    /// A ring, and a badge that says without words what it means.
    Sign(Icon, Color, String),
}

/// The card over a game that has ended.
pub struct Card {
    pub title: String,
    pub body: CardBody,
    pub remark: String,
    /// The remark is what the game was played for, such as a new rating.
    pub remark_stands_out: bool,
    /// The stars that the game has earned, on the ladder.
    pub stars: Option<Stars>,
    /// What the rival says, or a kind word after a loss.
    pub speech: String,
    /// Its label says what else the game has earned, a line for each.
    pub news: Option<Button>,
    pub buttons: Vec<Button>,
}

pub enum CardBody {
    /// Each player's name and seeds, the near one first.
    Score([(String, u8); 2]),
    /// Why the game ended early. The stores then say nothing of who won.
    Reason(String),
}
