//! The whole game without a window: a player who sees only the screen's elements, on a virtual
//! clock, with storage that can fail.

mod games;
mod input;
mod layout;
mod monkey;
mod online;
mod referee;
mod saves;
mod teaching;

use super::{Element, Event, Key, Rect, Screen, Ui, Viewport};
use crate::app::{Boot, Device, Effect, Input, Millis};
use crate::save::{Storage, StorageError};
use referee::Referee;
use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

/// What outlives a reload, and what tabs share.
#[derive(Default)]
struct Disk {
    files: BTreeMap<String, String>,
    denied: bool,
    /// Writes that will succeed before all fail, as if the process had been killed.
    writes_left: Option<u32>,
    draws: u64,
}

#[derive(Clone, Default)]
struct Phone(Rc<RefCell<Disk>>);

impl Storage for Phone {
    fn read(&self, key: &str) -> Result<Option<String>, StorageError> {
        let disk = self.0.borrow();
        if disk.denied { Err(StorageError) } else { Ok(disk.files.get(key).cloned()) }
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), StorageError> {
        let mut disk = self.0.borrow_mut();
        if disk.denied || disk.writes_left == Some(0) {
            return Err(StorageError);
        }
        disk.writes_left = disk.writes_left.map(|left| left - 1);
        disk.files.insert(key.into(), text.into());
        Ok(())
    }
}

impl Device for Phone {
    fn random(&mut self, bytes: &mut [u8]) {
        self.0.borrow_mut().draws += 1;
        fastrand::Rng::with_seed(self.0.borrow().draws).fill(bytes);
    }

    fn local_day(&self) -> u32 {
        20_833
    }
}

fn viewport(width: f32, height: f32) -> Viewport {
    Viewport { width, height, safe: Rect { x: 0.0, y: 0.0, w: width, h: height } }
}

struct Player {
    ui: Ui,
    phone: Phone,
    boot: Boot,
    viewport: Viewport,
    now: Millis,
    referee: Referee,
    /// Every effect but the socket's, which go to the referee.
    effects: Vec<Effect>,
}

impl Player {
    fn new(link: &str) -> Player {
        Player::on(&Phone::default(), link)
    }

    fn on(phone: &Phone, link: &str) -> Player {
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
        let ui = Ui::new(
            Boot { link: link.into(), ..boot.clone() },
            Box::new(phone.clone()),
            viewport,
            now,
        );
        let (referee, effects) = Default::default();
        let mut player = Player { ui, phone: phone.clone(), boot, viewport, now, referee, effects };
        player.pump();
        player
    }

    fn reload(&mut self) {
        self.referee.hang_up();
        self.ui = Ui::new(self.boot.clone(), Box::new(self.phone.clone()), self.viewport, self.now);
        self.pump();
    }

    /// Carries messages to and from the referee until neither has more to say.
    fn pump(&mut self) {
        self.referee.now = self.now;
        loop {
            for effect in self.ui.take_effects() {
                self.effects.extend(self.referee.take(effect));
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

    fn screen(&mut self) -> &Screen {
        self.ui.screen(self.now)
    }

    fn find(&mut self, id: &str) -> Option<(Rect, Element)> {
        let widget = self.screen().widgets.iter().find(|widget| widget.id() == Some(id))?;
        Some((widget.rect, widget.element.clone()?))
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
        for event in [Event::Down(at), Event::Up(at), Event::Leave] {
            self.send(event);
        }
    }

    /// Touches each in turn, waiting for whatever each one starts.
    #[track_caller]
    fn tap(&mut self, ids: &str) {
        for id in ids.split(' ') {
            self.touch(id);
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
                (0..8).for_each(|_| {
                    if self.ui.needs().work {
                        self.ui.work(self.now)
                    }
                });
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
        let ids = crate::rules::Hole::all().map(super::board::hole_id);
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

    fn tally(&mut self, row: &str) -> String {
        self.tap("menu statistics");
        let tally = self.text(&format!("tally-{row}"));
        self.tap("close close");
        tally
    }

    fn heard(&self) -> Vec<&str> {
        let said = self
            .effects
            .iter()
            .map(|effect| if let Effect::Announce(text) = effect { text.as_str() } else { "" });
        said.filter(|text| !text.is_empty()).collect()
    }

    fn file(&self, key: &str) -> Option<String> {
        self.phone.0.borrow().files.get(key).cloned()
    }
}

/// A phone whose saved game is against Easy, from the start, with South one move from winning.
fn nearly_won() -> (Phone, String) {
    use crate::game::Record;
    use crate::rules::{Outcome, Ruleset, Side};
    use crate::save::{Game, Slot};
    let mut rng = fastrand::Rng::with_seed(1);
    loop {
        let mut record = Record::new(Ruleset::STANDARD, Side::South);
        while let Some(pit) = rng.choice(record.position().legal_moves().collect::<Vec<_>>()) {
            record.play(pit).unwrap();
        }
        let (last, outcome) = (record.moves().len() - 1, record.position().outcome());
        let pit = record.moves()[last];
        record.truncate(last);
        if outcome == Some(Outcome::Won(Side::South))
            && record.position().to_move() == Some(Side::South)
        {
            let mut phone = Phone::default();
            Slot::<Game>::default()
                .change(&mut phone, &mut |game| game.record = record.clone())
                .unwrap();
            return (phone, format!("south-{pit}"));
        }
    }
}
