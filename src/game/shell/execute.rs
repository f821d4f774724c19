//! What each action does, once the player has agreed to whatever it costs.

use super::context::Message;
use super::navigator::Layer;
use crate::App;
use crate::features::{self, IMPORT_FIELD, NewGame, NewGameForm, OGN_FIELD};
use crate::io::{Effect, FileKind, Install};
use crate::parts::Part;
use crate::save::{Export, Results, Route};
use crate::ui::{Action, CLASS_LIST_FIELD, Sheet};
use mancala_core::engine::Level;
use mancala_core::record::ogn;
use mancala_net::tournament::class_list;

/// The most that a field of one line holds, in characters: a long link.
const MAX_TYPED: usize = 4_096;

/// The activities whose place a new one takes.
enum Replacing {
    Nothing,
    Front,
    FrontAndItsOpener,
}

impl App {
    pub fn execute(&mut self, action: Action) {
        if matches!(action, Action::Open(_) | Action::StartGame(_) | Action::GoOnline(_)) {
            self.pass_over_tutorial();
        }
        let context = &mut self.context;
        match action {
            Action::Tap(hole) => self.tap(hole),
            Action::Skip => self.skip_animation(),
            Action::Command(command) => self.navigator.front_mut().command(&*command, context),

            Action::Open(route) => self.open(&route, Replacing::Nothing),
            Action::Replace(route) => self.open(&route, Replacing::Front),
            Action::Return(route) => self.open(&route, Replacing::FrontAndItsOpener),
            Action::OpenSheet(sheet) => self.open_sheet(sheet),
            Action::ReplaceSheet(sheet) => {
                self.navigator.pop(context);
                self.open_sheet(sheet);
            }
            Action::CloseSheets => self.navigator.close_sheets(context),
            Action::Back => self.navigator.pop(context),
            Action::LeaveStudy => self.leave_study(),
            Action::GoHome => self.go_home(),
            Action::SetUpGame(tab) => {
                context.new_game.tab = tab;
                self.open_sheet(Sheet::NewGame);
            }
            Action::BackToGame => {
                while self.sheet().is_some() || !self.board().situation.is_game {
                    self.navigator.pop(&mut self.context);
                }
            }
            Action::BackToOfflineGame => self.navigator.pop_to(0, context),
            Action::StartGame(new_game) => self.start_game(new_game),
            Action::GoOnline(entry) => self.go_online(entry),
            Action::OnProfile(action) => self.with_extras(|app| app.act_on_profile(action)),
            Action::Agree => self.agree(),

            Action::Choose(form) => {
                context.new_game = form;
                self.watch_server();
            }
            Action::ChooseGame(variant) => {
                context.new_game = context.new_game.for_game(variant);
                self.navigator.pop(context);
            }
            Action::Set(new) => {
                context.change_settings(|settings| settings.clone_from(&new));
                self.retitle();
            }
            Action::ToggleSound => {
                let (say, muted) = (context.language, !context.saves.settings.muted);
                context.remark(if muted { say.sound_off() } else { say.sound_on() });
                context.change_settings(|settings| settings.muted = muted);
            }
            Action::ResetStatistics => {
                context.saves.change(|saves| &mut saves.results, Results::reset);
            }
            Action::Type(field, text) => context.set_typed(field, fit_to_field(field, &text)),
            Action::SubmitCode => self.submit_code(),
            Action::SubmitServer => self.submit_server(),
            Action::SubmitOgn => self.open_pasted(OGN_FIELD),
            Action::SubmitImport => self.open_pasted(IMPORT_FIELD),
            Action::Export(way) => self.with_extras(|app| app.export(way)),
            Action::Install => {
                context.install = Install::Unavailable;
                context.effects.push(Effect::Install);
            }
            Action::ReviewOgnGame(index) => self.with_extras(|app| app.review_ogn_game(index)),
            Action::PickFile => context.effects.push(Effect::PickFile),
            Action::SaveFile(text) => context.effects.push(Effect::SaveFile(FileKind::Ogn, text)),
            Action::FollowLink { link, warning } => {
                if !self.follow_link(&link) {
                    self.context.warn(warning);
                }
            }
            Action::Copy(text) => context.effects.push(Effect::Copy(text)),
            Action::Share(link) => context.effects.push(Effect::Share(link)),
            Action::Update => context.effects.push(Effect::Update),
            Action::Retry => context.retry(),
        }
    }

    fn open(&mut self, route: &Route, replacing: Replacing) {
        let Some(activity) = features::open(route, &mut self.context) else {
            // What stood in for it while its code was loading has nothing more to wait for.
            if self.navigator.front().route(&self.context) == *route {
                self.navigator.close_front(&mut self.context);
            }
            return;
        };
        let activities_to_close = match replacing {
            // A game whose clock is running must not wait unseen beneath something else.
            Replacing::Nothing => usize::from(self.board().situation.forfeits_on_leaving),
            Replacing::Front => 1,
            Replacing::FrontAndItsOpener => 2,
        };
        for _ in 0..activities_to_close {
            self.navigator.close_front(&mut self.context);
        }
        self.navigator.push(Layer::Activity(activity), &mut self.context);
    }

    pub fn open_sheet(&mut self, sheet: Sheet) {
        self.navigator.close_question(&mut self.context);
        let context = &mut self.context;
        context.download(Part::Extras);
        // The puzzles are one tap away, so they should be here by then.
        if matches!(sheet, Sheet::Learn | Sheet::Home | Sheet::Daily(_)) {
            context.download(Part::Puzzles);
        }
        // Opened from a game, these are that game's, whatever has been picked meanwhile.
        let on_board = self.navigator.front().situation(context).record;
        let (variant, has_begun) = (on_board.rules().variant(), !on_board.moves().is_empty());
        let is_of_board = match sheet {
            Sheet::Ladder | Sheet::Rival(_) => self.navigator.depth() == 0,
            Sheet::Learn => has_begun && self.navigator.sheets().next().is_none(),
            _ => false,
        };
        if is_of_board {
            context.new_game = context.new_game.for_game(variant);
        }
        match sheet {
            Sheet::Online(_) => context.name_draft = None,
            Sheet::Server => self.fill_server_field(),
            // Another window of the desktop game sends no word when it saves.
            Sheet::Statistics | Sheet::History | Sheet::Learn | Sheet::NewGame => {
                self.reload_saves()
            }
            Sheet::Home | Sheet::Progress | Sheet::Looks | Sheet::Ladder | Sheet::Daily(_) => {
                self.reload_saves();
                self.context.post(Message::Progressed);
            }
            _ => {}
        }
        self.navigator.push(Layer::Sheet(sheet), &mut self.context);
    }

    pub fn with_online(&mut self, work: impl FnOnce(&mut App)) {
        if let Some(code) = self.context.parts.online() {
            code.run(|| work(self));
        }
    }

    /// Does something that only a screen of the extras offers.
    pub fn with_extras(&mut self, work: impl FnOnce(&mut App)) {
        if let Some(extras) = self.context.parts.extras() {
            extras.run(|| work(self));
        }
    }

    fn open_pasted(&mut self, field: &str) {
        let text = self.context.typed(field).to_owned();
        self.open_file(&text);
    }

    /// Takes the text of a file or a paste, which holds progress, games of Oware or a class list.
    pub fn open_file(&mut self, text: &str) {
        self.with_extras(|app| match app.sheet() {
            Some(Sheet::Transfer) => app.import(text),
            Some(Sheet::OfActivity(name)) if name == CLASS_LIST_FIELD => {
                let context = &mut app.context;
                match class_list::check_file(text) {
                    Ok(()) => {
                        context.post(Message::Do(Action::Type(CLASS_LIST_FIELD, text.into())))
                    }
                    Err(error) => context.warn(context.language.list_error(error)),
                }
            }
            _ if Export::resembles(text) => {
                app.open_sheet(Sheet::Transfer);
                app.import(text);
            }
            _ => app.open_ogn(text),
        });
    }

    fn start_game(&mut self, new_game: NewGame) {
        let game = new_game.begin_after(&self.context.saves.game, &mut self.context.rng);
        self.context.new_game = NewGameForm::like(&game);
        self.context.saves.commit_game(&game);
        if game.rival.level() != Some(Level::Perfect) {
            self.context.free_search_memory();
        }
        self.navigator.reset(features::root(), &mut self.context);
    }

    /// The tutorial is offered until the player starts on anything, and never again.
    pub fn pass_over_tutorial(&mut self) {
        if !self.context.saves.settings.tutorial_offered {
            self.context.change_settings(|settings| settings.tutorial_offered = true);
        }
    }
}

/// What a field keeps of the text that is typed or pasted in it.
fn fit_to_field(field: &str, text: &str) -> String {
    let limit = match field {
        OGN_FIELD => ogn::MAX_LENGTH,
        IMPORT_FIELD => Export::MAX_LENGTH,
        CLASS_LIST_FIELD => class_list::MAX_LENGTH,
        _ => {
            let plain = text.chars().map(|it| if it.is_control() { ' ' } else { it });
            return plain.take(MAX_TYPED).collect();
        }
    };
    // A file's line ends matter, and one past the limit must be refused, not cut short.
    text.chars().take(limit + 1).collect()
}
