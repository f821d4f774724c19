//! Games of Oware that come in as text, from a file or the clipboard.

use crate::App;
use crate::features::review;
use crate::shell::Message;
use crate::ui::{Action, Sheet};
use mancala_core::record::ogn;

pub const OGN_FIELD: &str = "ogn-text";

impl App {
    /// Opens the review of the text's game. If it has several, the sheet lists them.
    pub fn open_ogn(&mut self, text: &str) {
        self.context.ogn_games = match ogn::read(text) {
            Ok(games) => games,
            Err(error) => vec![Err(error)],
        };
        if self.context.ogn_games.iter().all(Result::is_err) {
            self.context.ogn_games.truncate(1);
        }
        if self.context.ogn_games.len() == 1 {
            self.review_ogn_game(0);
        } else if !matches!(self.sheet(), Some(Sheet::OpenGame)) {
            self.open_sheet(Sheet::OpenGame);
        }
    }

    pub fn review_ogn_game(&mut self, index: usize) {
        let (say, context) = (self.context.language, &mut self.context);
        match context.ogn_games.get(index) {
            Some(Ok(game)) => {
                let (route, left_out) = (review::route_of_ogn(game), game.moves_after_end);
                context.post(Message::Do(Action::Open(route)));
                if left_out > 0 {
                    context.remark(say.moves_left_out(left_out));
                }
            }
            Some(Err(error)) => context.warn(say.ogn_error(error)),
            None => {}
        }
    }
}
