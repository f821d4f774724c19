//! The whole game without a window: a player who sees only the screen's elements, on a virtual
//! clock, with storage that can fail.

mod analysis;
mod arcade;
mod arrows;
mod away;
mod clocks;
mod course;
mod daily;
mod entrant;
mod fair_starts;
mod family;
mod feel;
mod frozen;
mod game_list;
mod games;
mod home;
mod homework;
mod input;
mod install;
mod ladder;
mod layout;
mod lessons;
mod losses;
mod mistakes;
mod monkey;
mod navigation;
mod newcomer;
mod notices;
mod online;
mod organiser;
mod parts;
mod people;
mod phone;
mod pocket;
mod projector;
mod reading;
mod referee;
mod review;
mod saves;
mod secrets;
mod stale;
mod strength;
mod taps;
mod teaching;
mod tour;
mod transfer;
mod truth;
mod typed_text;
mod variants;
mod wake_lock;

use crate::io::{Boot, Effect, Input, Millis};
use crate::shell::Ui;
use crate::ui::board_view::hole_id;
use crate::ui::{Element, Event, Frame, Point, Rect, Viewport};
use crate::{Key, Look, Role};
use mancala_coach::search::Searcher;
use mancala_core::record::Record;
use phone::{BrowserTab, Disk, Phone};
use referee::Referee;
use std::cell::RefCell;
use std::rc::Rc;

/// How long the player looks at a screen before tapping it.
const GLANCE: Millis = 400;

/// The counts at the standard start.
const START: [u8; 14] = [4, 4, 4, 4, 4, 4, 0, 4, 4, 4, 4, 4, 4, 0];

fn viewport(width: f32, height: f32) -> Viewport {
    // Only a feature phone is so small, and its pixels are large.
    let density = if width.min(height) == 240.0 { 1.0 } else { 2.0 };
    let safe = Rect { x: 0.0, y: 0.0, w: width, h: height };
    Viewport { width, height, safe, density, scale: None, text_size: 1.0 }
}

struct Player {
    ui: Ui,
    searcher: Searcher,
    phone: Phone,
    tab: BrowserTab,
    /// The depth of the browser's current history entry.
    depth: usize,
    boot: Boot,
    viewport: Viewport,
    now: Millis,
    referee: Referee,
    /// Every effect but those of the socket, the searcher and the browser's history.
    effects: Vec<Effect>,
}

impl Player {
    fn new(link: &str) -> Player {
        Player::on(&Phone::default(), link)
    }

    fn on(phone: &Phone, link: &str) -> Player {
        Player::served_by(Referee::default(), phone, link)
    }

    fn served_by(referee: Referee, phone: &Phone, link: &str) -> Player {
        let site = Some("https://mancala.example/".to_owned());
        let (can_copy, can_share, can_sound) = (true, true, true);
        let languages = "en-GB".into();
        let boot = Boot {
            languages,
            server: site.clone(),
            site,
            can_copy,
            can_share,
            can_sound,
            ..Boot::default()
        };
        let (viewport, now) = (viewport(320.0, 568.0), 1_000);
        let (phone, tab) = (phone.clone(), BrowserTab::open(phone));
        let launch = Boot { link: link.into(), ..boot.clone() };
        let ui = Ui::new(launch, Box::new(tab.clone()), viewport, now);
        let (searcher, depth, effects) = Default::default();
        let mut player =
            Player { ui, searcher, phone, tab, depth, boot, viewport, now, referee, effects };
        player.pump();
        player
    }

    fn reload(&mut self) {
        self.referee.hang_up();
        self.ui = Ui::new(self.boot.clone(), Box::new(self.tab.clone()), self.viewport, self.now);
        self.searcher = Searcher::default();
        self.pump();
    }

    /// The browser's Back. False if it leaves the site.
    fn back(&mut self) -> bool {
        self.depth.checked_sub(1).map(|depth| self.tell(Input::HistoryMoved(depth))).is_some()
    }

    fn forward(&mut self) {
        self.tell(Input::HistoryMoved(self.depth + 1));
    }

    /// One slice of the searcher's work.
    fn work(&mut self) {
        if self.ui.needs().work
            && let Some(found) = self.searcher.step(self.now)
        {
            self.tell(Input::Found(found));
        }
    }

    /// Carries messages to and from the referee until neither has more to say.
    fn pump(&mut self) {
        self.referee.advance_to(self.now);
        loop {
            for effect in self.ui.take_effects() {
                match effect {
                    Effect::Search(request) => self.searcher.request(request),
                    Effect::StopSearcher => {
                        self.searcher = Searcher::default();
                        self.effects.push(effect);
                    }
                    Effect::HistoryDepth(depth) => self.depth = depth,
                    _ => self.effects.extend(self.referee.take(effect)),
                }
            }
            let Some(input) = self.referee.outbox.pop_front() else { return };
            self.ui.input(input, self.now);
        }
    }

    fn send(&mut self, event: Event) -> bool {
        if let Event::Resize(viewport) = event {
            self.viewport = viewport;
        }
        let used = self.ui.event(event, self.now);
        self.pump();
        used
    }

    fn tell(&mut self, input: Input) {
        self.ui.input(input, self.now);
        self.pump();
    }

    fn key(&mut self, key: Key) -> bool {
        self.send(Event::Key(key))
    }

    fn screen(&mut self) -> &Frame {
        self.ui.screen(self.now)
    }

    fn find(&mut self, id: &str) -> Option<(Rect, Element)> {
        let widget = self.screen().widgets.iter().find(|widget| widget.id() == Some(id))?;
        Some((widget.rect, widget.element.clone()?))
    }

    fn elements(&mut self) -> Vec<Element> {
        self.screen().widgets.iter().filter_map(|widget| widget.element.clone()).collect()
    }

    fn has(&mut self, id: &str) -> bool {
        self.find(id).is_some()
    }

    #[track_caller]
    fn element(&mut self, id: &str) -> (Rect, Element) {
        self.find(id).unwrap_or_else(|| {
            panic!(
                "no {id} among {:?}",
                self.screen().controls().map(|w| w.id()).collect::<Vec<_>>()
            )
        })
    }

    #[track_caller]
    fn text(&mut self, id: &str) -> String {
        self.element(id).1.name
    }

    /// Touches an element, scrolling to it first, and lets no time pass.
    #[track_caller]
    fn touch(&mut self, id: &str) {
        self.send(Event::Focus(Some(id.into()), false));
        let at = self.element(id).0.centre();
        self.touch_at(at);
    }

    fn touch_at(&mut self, at: Point) {
        for event in [Event::Down(at), Event::Lift(at)] {
            self.send(event);
        }
    }

    /// Lets time pass with the screen in sight.
    fn watch(&mut self, millis: Millis) {
        self.screen();
        self.wait(millis);
        self.screen();
    }

    /// Looks at the screen and touches an element, without waiting for whatever that starts.
    #[track_caller]
    fn press(&mut self, id: &str) {
        self.watch(GLANCE);
        self.touch(id);
    }

    /// Looks at the screen and touches each in turn, waiting for whatever each one starts.
    #[track_caller]
    fn tap(&mut self, ids: &str) {
        for id in ids.split(' ') {
            self.press(id);
            self.rest();
        }
    }

    fn wait(&mut self, millis: Millis) {
        self.now += millis;
        self.ui.tick(self.now);
        self.pump();
    }

    /// Runs as a platform would until nothing moves or thinks, and no timer is near.
    fn rest(&mut self) {
        for _ in 0..1_000_000 {
            self.screen();
            self.pump();
            let needs = self.ui.needs();
            if needs.work {
                (0..8).for_each(|_| self.work());
                self.wait(if needs.frame { 100 } else { 20 });
            } else if needs.frame || needs.timer.is_some_and(|at| at < self.now + 600) {
                self.wait(100);
            } else {
                return;
            }
        }
        panic!("it never came to rest");
    }

    fn counts(&mut self) -> Vec<u8> {
        let ids = mancala_core::rules::Hole::all().map(hole_id);
        let elements: Vec<_> =
            self.screen().widgets.iter().filter_map(|widget| widget.element.as_ref()).collect();
        ids.map(|id| elements.iter().find(|element| element.id == id).unwrap().seeds.unwrap())
            .collect()
    }

    fn playable(&mut self) -> Vec<String> {
        let elements = self.screen().controls().filter_map(|widget| widget.element.as_ref());
        elements
            .filter(|element| element.enabled && element.seeds.is_some())
            .map(|e| e.id.clone())
            .collect()
    }

    /// Plays the last pit that it may until the result shows.
    fn finish(&mut self) {
        self.rest();
        while !self.has("result") {
            let pit = self.playable().pop().expect("a move or a result");
            self.tap(&pit);
        }
    }

    /// Solves the lesson or the puzzle on the board, by asking for each move.
    fn solve_with_hints(&mut self) {
        while !self.playable().is_empty() {
            self.tap("hint");
            let best = self
                .playable()
                .into_iter()
                .find(|id| self.text(id).contains(&self.ui.app.context.language.best_move()));
            self.tap(&best.unwrap());
        }
    }

    fn tally(&mut self, row: &str) -> String {
        self.tap("home home-progress statistics");
        let tally = self.text(&format!("tally-{row}"));
        self.tap("close close close");
        tally
    }

    /// As one who has been shown every tip.
    fn past_the_tips(mut self) -> Player {
        self.ui
            .app
            .context
            .saves
            .change(|saves| &mut saves.visits, |visits| visits.tips = u32::MAX);
        self
    }

    fn heard(&self) -> Vec<&str> {
        let said = self
            .effects
            .iter()
            .map(|effect| if let Effect::Announce(text) = effect { text.as_str() } else { "" });
        said.filter(|text| !text.is_empty()).collect()
    }

    fn files(&self) -> std::collections::BTreeMap<String, String> {
        self.phone.0.borrow().files.clone()
    }

    fn file(&self, key: &str) -> Option<String> {
        self.phone.0.borrow().files.get(key).cloned()
    }
}

/// `record`, played to its end at random.
fn played_out(mut record: Record, rng: &mut fastrand::Rng) -> Record {
    while let Some(pit) = rng.choice(record.position().legal_moves().collect::<Vec<_>>()) {
        record.play(pit).unwrap();
    }
    record
}

/// A phone whose saved game is against Easy, from the start, with South one move from winning.
fn nearly_won() -> (Phone, String) {
    use crate::save::OfflineGame;
    use mancala_core::rules::{Outcome, Ruleset, Side};
    let mut rng = fastrand::Rng::with_seed(1);
    loop {
        let mut record = played_out(Record::new(Ruleset::STANDARD, Side::South), &mut rng);
        let (last, outcome) = (record.moves().len() - 1, record.position().outcome());
        let pit = record.moves()[last];
        record.truncate(last);
        if outcome == Some(Outcome::Won(Side::South))
            && record.position().to_move() == Some(Side::South)
        {
            let phone = Phone::default();
            phone.store(|game| {
                *game = OfflineGame::new(
                    crate::save::Rival::Computer(mancala_core::engine::Level::Easy),
                    record.clone(),
                )
            });
            return (phone, format!("south-{pit}"));
        }
    }
}

/// South has just passed half of the seeds, and is to move. Both sides have made mistakes.
const DECIDED: &str = "kalah4.S.5466165344326145466335144665612163412";

/// A phone whose saved game is this one, against a rival of the ladder.
fn playing(rival: mancala_coach::ladder::Character, record: &str) -> Phone {
    use crate::save::{OfflineGame, Rival, Settings};
    let phone = Phone::default();
    phone.store(|game| *game = OfflineGame::new(Rival::Character(rival), record.parse().unwrap()));
    phone.store(|settings: &mut Settings| settings.tutorial_offered = true);
    phone
}
