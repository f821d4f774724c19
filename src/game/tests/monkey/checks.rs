//! What must hold whatever the monkey does.

use super::*;
use crate::board::SeedState;
use crate::save::{OfflineGame, Results, Rival, SavedSeats};
use crate::shell::input::tap_filter::Cause;
use crate::shell::navigator::QUESTION;
use crate::ui::{Element, Event, Frame, Rect, Widget};
use mancala_core::engine::Level;
use mancala_core::rules::{HOLES, Ruleset, Variant};
use mancala_net::online::{Code, Held, Online, Phase};

/// What a question is about.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Loss {
    OnlineGame,
    OfflineGame,
    Statistics,
    Study,
    Other,
}

fn question(player: &Player) -> Option<Loss> {
    let (app, say) = (&player.ui.app, player.ui.app.context.language);
    let page = app.navigator.top().page(app).filter(|_| app.navigator.shows(QUESTION))?;
    Some(match page.title {
        title if title == say.discard_title() => Loss::OfflineGame,
        title if title == say.leave_study_title() => Loss::Study,
        title if title == say.reset_title() => Loss::Statistics,
        title
            if [say.abort_title(), say.forfeit_title(), say.leave_clock_title()]
                .contains(&title) =>
        {
            Loss::OnlineGame
        }
        _ => Loss::Other,
    })
}

pub fn check_seeds(player: &mut Player) {
    let counts = player.counts();
    let (board, total) =
        (player.ui.app.board(), counts.iter().map(|&it| usize::from(it)).sum::<usize>());
    let situation = &board.situation;
    assert!(
        situation.arrangement.is_some() || total == usize::from(situation.record.start().total())
    );
    let seeds = board.animator.seeds();
    assert_eq!(seeds.len(), total);
    if !board.is_moving() {
        let mut drawn = [0; HOLES];
        for seed in seeds {
            let SeedState::Resting(place) = seed.state else { panic!("a seed hangs in the air") };
            drawn[place.hole.index()] += 1;
        }
        assert_eq!(drawn[..], counts, "the seeds drawn are not the game's");
    }
    let is_finite =
        |widget: &Widget| widget.rect.centre().length().is_finite() || widget.look == Look::Unseen;
    assert!(player.screen().widgets.iter().all(is_finite));
}

/// A frame that redraws only the move in motion shows what a whole layout would.
pub fn check_motion(player: &mut Player) {
    fn seen(screen: &Frame) -> Vec<(Rect, Look, Option<Element>)> {
        screen.widgets.iter().map(|it| (it.rect, it.look.clone(), it.element.clone())).collect()
    }
    // Out of sight, no clock asks for a frame, and coming into sight lays all out again.
    if player.ui.app.board().is_moving() && player.ui.app.context.visible {
        player.work();
        player.wait(16);
        let animated = seen(player.screen());
        player.ui.lay_out(Cause::Viewpoint);
        let whole = seen(player.screen());
        assert_eq!(animated.iter().zip(&whole).find(|(a, b)| a != b), None);
        assert_eq!(animated.len(), whole.len());
    }
}

/// Back goes one step back, unless it asks first.
pub fn check_back(player: &mut Player) {
    player.watch(0);
    let (depth, sheet) = (player.depth, player.ui.app.navigator.sheets().next().cloned());
    // A tournament's sheet closes by itself if what it showed has gone while it was covered.
    let tab = crate::save::Storage::read(&player.tab, "tab").unwrap().unwrap_or_default();
    let may_close_more =
        sheet.is_none() && tab.split("forward").next().unwrap().contains("activity-sheet");
    if player.back() {
        let guards_study = sheet.is_none() && tab.contains("\"analysis\"") && player.has("confirm");
        let asks = guards_study || question(player) == Some(Loss::OnlineGame);
        let expected = if asks { depth + 1 } else { depth - 1 };
        let is_right = player.depth == expected || (may_close_more && player.depth + 1 == expected);
        assert!(is_right, "from {sheet:?} in {tab} to depth {}", player.depth);
    }
}

/// Tapping twice and holding keys have done nothing that tapping once has not.
pub fn check_alike(clumsy: &mut Player, neat: &mut Player, place: &str) {
    assert_eq!(clumsy.elements(), neat.elements(), "{place}");
    assert_eq!(clumsy.files(), neat.files(), "{place}");
}

/// From anywhere, a few plain presses lead to a new game that can be played.
pub fn check_way_out(player: &mut Player) {
    player.send(Event::Resize(viewport(390.0, 844.0)));
    for _ in 0..30 {
        player.key(Key::Escape);
        if question(player) == Some(Loss::Study) {
            player.send(Event::Activate("confirm".into()));
        }
    }
    for id in ["cancel", "new-game", "tab-friend", "start", "confirm", "confirm"] {
        player.send(Event::Activate(id.into()));
    }
    player.tell(Input::Visible(true));
    player.rest();
    // A fair start may have empty pits.
    let record = player.ui.app.board().situation.record.clone();
    assert_eq!((player.depth, record.moves().len()), (0, 0));
    assert_eq!(player.playable().len(), record.start().legal_moves().count());
}

/// Compares what is stored before and after each input.
#[derive(Default)]
pub struct Audit {
    game: OfflineGame,
    results: u32,
    /// Those of them that no reset may touch.
    ladder_results: u32,
    seats: Vec<(Code, bool)>,
    /// A tab with no network may store one of these again, until the server says that it has gone.
    given_up: Vec<Code>,
    online_moves: usize,
    asked: Option<Loss>,
    /// The key of a finished game that was counted before the statistics were reset.
    cleared: Option<u32>,
}

fn results_against(rivals: &[Rival], phone: &Phone) -> u32 {
    let results: Results = phone.stored();
    let rows = Ruleset::all().flat_map(|rules| rivals.iter().map(move |&rival| (rival, rules)));
    rows.flat_map(|(rival, rules)| results.tally(rival, rules)).sum()
}

fn ladder_results(phone: &Phone) -> u32 {
    // Oware's ladder has every step that another has.
    let ladder = mancala_coach::ladder::Character::ladder(Variant::Oware);
    results_against(&Vec::from_iter(ladder.into_iter().map(Rival::Character)), phone)
}

fn offline_results(phone: &Phone) -> u32 {
    let levels: Vec<_> = Level::ALL.iter().map(|&level| Rival::Computer(level)).collect();
    results_against(&levels, phone) + ladder_results(phone)
}

/// The rooms of the stored seats, and whether each has an unfinished game. A seat's id would not do,
/// since it changes when the secret takes the place of the profile.
fn seats(phone: &Phone) -> Vec<(Code, bool)> {
    let mut online = Online::default();
    _ = online.update(mancala_net::online::Input::Stored(&phone.stored::<SavedSeats>().held), 0);
    let room = |held: &Held| Some((held.game.as_ref()?.code, held.phase == Phase::Playing));
    online.held().iter().filter_map(room).collect()
}

fn online_moves(player: &Player) -> usize {
    player.referee.room.as_ref().map_or(0, |room| room.game.record.moves().len())
}

/// The key of a game that is over and counts.
fn counted(game: &OfflineGame) -> Option<u32> {
    game.finished().filter(|_| game.counts()).map(|finished| finished.key)
}

impl Audit {
    pub fn before(&mut self, player: &Player) {
        (self.game, self.results) = (player.phone.stored(), offline_results(&player.phone));
        self.ladder_results = ladder_results(&player.phone);
        self.seats = seats(&player.phone);
        self.online_moves = online_moves(player);
        self.asked = question(player);
    }

    pub fn after(&mut self, player: &Player, seen: &mut Seen, place: &str) {
        let (old, new) = (&self.game, &player.phone.stored::<OfflineGame>());
        let identity =
            |game: &OfflineGame| (game.id, game.rival, game.retried, game.record.start());
        let [old_moves, new_moves] = [old, new].map(|game| game.record.moves());
        let is_same_game = identity(old) == identity(new)
            && (old_moves.starts_with(new_moves) || new_moves.starts_with(old_moves));
        if old.is_under_way() && !is_same_game {
            assert_eq!(self.asked, Some(Loss::OfflineGame), "{place}: {old:?} vanished");
            seen.discarded_games += 1;
        }
        let held = seats(&player.phone);
        for &(id, is_playing) in
            self.seats.iter().filter(|it| held.iter().all(|seat| seat.0 != it.0))
        {
            let may_go = !is_playing || self.asked.is_some() || self.given_up.contains(&id);
            assert!(may_go, "{place}: the online game {id} vanished");
            self.given_up.push(id);
        }
        seen.online_moves += u32::from(online_moves(player) > self.online_moves);

        let (before, after, results) = (counted(old), counted(new), offline_results(&player.phone));
        let mut expected = self.results;
        if self.asked == Some(Loss::Statistics) && results == self.ladder_results {
            let is_on_ladder = matches!(new.rival, Rival::Character(_));
            (expected, self.cleared) = (results, after.filter(|_| !is_on_ladder));
        } else if after != before && after.is_some() {
            (expected, self.cleared) = (expected + 1, None);
            seen.counted_games += 1;
        } else if after != before && is_same_game && before != self.cleared {
            expected = expected.saturating_sub(1);
        }
        assert_eq!(results, expected, "{place}");
    }
}

/// An export keeps no white space, so no save may depend on any.
pub fn check_export(player: &mut Player) {
    let mut export = crate::features::transfer::merging::gather(&mut player.ui.app);
    (export.settings.server, export.settings.notices, export.settings.nicknames) =
        Default::default();
    assert_eq!(crate::save::Export::read(&export.write()), Ok(export));
}
