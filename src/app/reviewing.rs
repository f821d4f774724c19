//! A finished game on the board, to be stepped through while the coach prices its moves.

use super::{Activity, App, ReviewAction};
use crate::coach::{Review, TurningPoint, Value};
use crate::engine::Level;
use crate::game::Record;
use crate::rules::{PITS, Position, Side};
use crate::save::{Game, Rival};

pub struct Reviewing {
    pub review: Review,
    pub side: Side,
    pub rival: Option<Rival>,
    /// The game up to the position on the board.
    pub(super) shown: Record,
}

impl Reviewing {
    /// The move about to be played on the board, or the number of moves at the end.
    pub fn cursor(&self) -> usize {
        self.shown.moves().len()
    }

    /// The final margin from the reviewer's side, under best play from a position.
    pub fn margin(&self, ply: usize) -> Option<Value> {
        let sign = if self.side == Side::South { 1 } else { -1 };
        self.review.value(ply).map(|value| value.times(sign))
    }

    /// The reviewer's move that lost the most, or anyone's where neither side is theirs.
    pub fn costliest(&self) -> Option<usize> {
        let is_personal = !matches!(self.rival, None | Some(Rival::Friend));
        let prices = (0..self.review.record().moves().len())
            .filter_map(|ply| Some((ply, self.review.price(ply)?)));
        let mistakes = prices.filter(|(_, price)| {
            price.better.is_some() && (price.mover == self.side || !is_personal)
        });
        mistakes.max_by_key(|(_, price)| price.lost.seeds()).map(|(ply, _)| ply)
    }

    pub(super) fn message(&self, app: &App) -> (String, String) {
        let (say, ply, moves) = (app.language, self.cursor(), self.review.record().moves().len());
        let turning = self.review.turning_point();
        if ply == moves {
            let summary = match turning {
                _ if !self.review.is_finished() => say.reviewing(self.review.progress()),
                Some(TurningPoint { ply: Some(ply), proven: true }) => say.turned_at(ply + 1),
                Some(TurningPoint { ply: Some(ply), proven: false }) => {
                    say.seems_turned_at(ply + 1)
                }
                Some(TurningPoint { proven: true, .. }) => say.never_turned(),
                _ => say.seems_never_turned(),
            };
            let costliest = self.costliest().filter(|_| {
                self.review.is_finished() && turning.is_none_or(|point| point.ply.is_none())
            });
            let summary = costliest
                .map_or(summary.clone(), |ply| format!("{summary} {}", say.costliest(ply + 1)));
            return (say.review_title(), summary);
        }
        let headline = say.move_of(ply + 1, moves);
        let Some(price) = self.review.price(ply) else {
            return (headline, say.reviewing(self.review.progress()));
        };
        let mut detail = say.price(&app.name(price.mover), price);
        if let Some(TurningPoint { proven, .. }) = turning.filter(|point| point.ply == Some(ply)) {
            detail = format!(
                "{} {detail}",
                if proven { say.turned_here() } else { say.seems_turned_here() }
            );
        }
        (headline, detail)
    }

    /// The game from the position shown, with the reviewer as South against the computer.
    fn retry(&self) -> Option<Game> {
        let mover = self.shown.position().to_move()?;
        let (rival, side) = match self.rival {
            Some(Rival::Online) => (Rival::Computer(Level::Hard), self.side),
            Some(rival) => (rival, Side::South),
            None => (Rival::Computer(Level::Hard), mover),
        };
        let mut record = self.shown.clone();
        if side == Side::North {
            let mut counts = record.start().counts();
            counts.rotate_left(PITS + 1);
            let start = Position::new(counts, record.start().to_move()?.other()).ok()?;
            record = Record::from_position(record.rules(), start);
            self.shown.moves().iter().try_for_each(|&pit| record.play(pit)).ok()?;
        }
        Some(Game { retried: true, ..Game::new(rival, record) })
    }
}

impl App {
    pub(super) fn act_in_review(&mut self, action: ReviewAction) {
        match (action, &mut self.activity) {
            (ReviewAction::Open(record, side, rival), _) => {
                let (shown, review) = (record.clone(), Review::new(record));
                let reviewing = Reviewing { review, side, rival, shown };
                self.switch_to(Activity::Review(Box::new(reviewing)));
            }
            (ReviewAction::Go(ply), Activity::Review(reviewing)) => {
                let is_next = ply == reviewing.cursor() + 1;
                reviewing.shown.clone_from(reviewing.review.record());
                reviewing.shown.truncate(ply);
                // One step forward is played out. Anything else is shown at once.
                match is_next {
                    true => self.table.skip(self.now),
                    false => self.table.jump(&reviewing.shown, self.now),
                }
            }
            (ReviewAction::Retry, Activity::Review(reviewing)) => {
                if let Some(mut game) = reviewing.retry() {
                    if game.rival == Rival::Friend && self.game().rival == Rival::Friend {
                        game.series = self.series();
                    }
                    self.start(game);
                }
            }
            _ => {}
        }
    }
}
