//! What an activity puts round the board. It says what there is, and `view` decides where.

use super::action::Action;
use super::button::Button;
use super::page::Page;
use crate::features::Projector;
use crate::save::Stars;
use mancala_coach::{Accuracy, Quality, Value};
use mancala_core::record::Record;
use mancala_core::rules::Hole;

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
    /// The mover's pits show their numbers, because the words name them so.
    pub numbers_pits: bool,
    pub chart: Option<Chart>,
    pub card: Option<Card>,
    pub review: Option<ReviewPanel>,
    /// The far player sits across the table, so their words are turned to face them.
    pub face_to_face: bool,
    /// Covers the board while nothing can be done on it. Any open sheet takes its place.
    pub cover: Option<Page>,
    /// Takes the place of the board and all round it. Sheets open over it.
    pub projector: Option<Box<Projector>>,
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
    /// What else it has earned, a line for each.
    pub news: String,
    pub buttons: Vec<Button>,
}

pub enum CardBody {
    /// Each player's name and seeds, the near one first.
    Score([(String, u8); 2]),
    /// Why the game ended early. The stores then say nothing of who won.
    Reason(String),
}

/// The margin over a game.
pub struct Chart {
    pub name: String,
    /// If there are estimates, what explains their bars: hollow ones, and faint ones.
    pub keys: Option<[String; 2]>,
    /// The near player's margin in each position, where it is known, and what shows that position.
    pub bars: Vec<(Option<Value>, Action)>,
    pub cursor: usize,
    pub turning_point: Option<usize>,
    /// From 0 to 1, while the review is at work.
    pub progress: Option<f32>,
    /// The one before the chart, and those after it.
    pub buttons: Vec<Button>,
}

/// What a review has to say of the whole game. A wide screen shows it beside the board.
pub struct ReviewPanel {
    /// On a narrow screen the verdict now takes the board's place.
    pub leads: bool,
    /// The near side's, and then the other's.
    pub accuracies: [Option<Accuracy>; 2],
    /// Each has a moment in words as its label.
    pub moments: Vec<Button>,
    /// What stands in the place of the moments if there are none.
    pub no_moments: String,
    pub record: Record,
    pub moves: Vec<ReviewedMove>,
    /// The move about to be played on the board.
    pub cursor: usize,
    pub analyse: Button,
}

pub struct ReviewedMove {
    pub quality: Option<Quality>,
    /// What it lost, if anything, while the game was open.
    pub lost: Option<Value>,
    /// Why that is not all that its quality rests on: it changed the result, or is not judged.
    pub exception: Option<String>,
    pub show: Action,
}
