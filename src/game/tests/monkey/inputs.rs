//! What the monkey does.

use super::*;
use crate::io::Input;
use crate::save::OfflineGame;
use crate::ui::{ControlKind, Event, Widget, point};
use mancala_net::matchplay::ActionKind;
use mancala_net::online::{Connection, Phase};
use mancala_net::protocol::Reply;

const TEXTS: [&str; 27] = [
    "?open=daily",
    "?open=ladder",
    "?play=easy&rules=oware4",
    "?play=friend&rules=oware4&position=1,0,2,0,1,3,20,1,1,0,2,0,1,16",
    "?play=medium&rules=avalanche4",
    "1. F f 2. B e * Aa",
    "ACDEFH",
    "HHHHHH",
    "?play=medium&first=computer",
    "?play=friend&rules=kalah3e",
    "?play=friend&rules=kalah3npt",
    "?play=easy&rules=mangala4",
    "?play=invite&rules=ouri4&clock=1d",
    "?play=easy&start=fair",
    "?play=quick",
    "?play=invite",
    "?play=invite&rules=oware4&clock=20s+1&rated=yes",
    "?play=quick&rules=avalanche4",
    "?watch=ACDEFH",
    "?open=profile",
    "?open=tournament",
    "?event=TVWXYA",
    "?game=kalah4.S.36",
    "?play=easy&position=0,0,0,0,0,0,0,0,0,0,0,0,0,0",
    "1,0,0,0,0,70,0,1,0,0,0,0,0,0 n",
    "?play=%ff&join=\u{0}é",
    "localhost:8080",
];
const KEYS: [Key; 11] = {
    use Key::*;
    [Enter, Escape, Tab, BackTab, Left, Right, Up, Down, Backspace, PageDown, Home]
};

impl Monkey {
    pub fn disturb(&mut self) {
        let (player, rng) = (&mut self.tabs[self.front], &mut self.rng);
        let at = point(rng.f32() * player.viewport.width, rng.f32() * player.viewport.height);
        let text = TEXTS[rng.usize(..TEXTS.len())].to_owned();
        let letter = Key::Char(rng.choice("1234567unhm+- é".chars().collect::<Vec<_>>()).unwrap());
        let key = if rng.u8(..4) == 0 { letter } else { KEYS[rng.usize(..KEYS.len())] };
        match rng.u32(..1000) {
            0..430 => {
                player.watch(rng.u64(..2 * GLANCE));
                if let Some(pit) = rng.choice(player.playable()) {
                    player.touch(&pit);
                }
            }
            430..530 => self.tap_a_control(),
            530..570 => {
                let events = [Event::Down(at), Event::Move(at), Event::Up(at), Event::Leave];
                player.send(events[rng.usize(..4)].clone());
            }
            570..620 => _ = player.key(key),
            620..630 => _ = player.send(Event::KeyRepeat(key)),
            630..645 => self.hold_a_key(),
            645..660 => checks::check_back(player),
            660..668 => player.forward(),
            668..676 => _ = player.send(Event::Paste(text)),
            676..680 => _ = player.send(Event::Wheel(rng.f32() * 900.0 - 300.0)),
            680..683 => {
                player.send(Event::Resize(viewport(rng.f32() * 2000.0, rng.f32() * 1200.0)));
            }
            683..693 => _ = player.send(Event::Resize(viewport(390.0, 844.0))),
            693..696 => player.tell(Input::Link(text)),
            696..699 => player.reload(),
            699..709 => player.tell(Input::Visible(rng.u8(..4) > 0)),
            709..716 => self.switch_tabs(),
            716..800 if self.front == 0 => self.play_the_network(),
            _ => {
                player.referee.say(Reply::Ping);
                player.wait(rng.u64(..4_000));
                player.work();
                player.wait(rng.u64(..1_000));
            }
        }
        self.player().pump();
    }

    fn tap_a_control(&mut self) {
        let (player, rng) = (&mut self.tabs[self.front], &mut self.rng);
        // The first tap must be one that counts, so the monkey waits until nothing new appears.
        let names = |player: &mut Player| -> Vec<_> {
            player.screen().controls().map(|it| (it.rect, it.element.clone())).collect()
        };
        let game: OfflineGame = player.phone.stored();
        loop {
            let before = names(player);
            player.watch(GLANCE);
            if names(player) == before {
                break;
            }
        }
        // The audit must see a game that the computer has finished before a tap replaces it.
        let later: OfflineGame = player.phone.stored();
        if later.finished().is_some() && game.finished().is_none() {
            return;
        }
        let ids: Vec<String> =
            player.screen().controls().filter_map(Widget::id).map(Into::into).collect();
        let id = rng.choice(ids).expect("a screen with nothing to press");
        player.send(Event::Focus(Some(id.clone()), false));
        let at = player.element(&id).0.centre();
        let again = at + point(rng.f32() - 0.5, rng.f32() - 0.5) * 20.0;
        // A stepper is meant to take every tap.
        let is_stepper =
            player.screen().tappable_at(at).is_some_and(|it| it.kind == ControlKind::Stepper);
        // What the focus has only just scrolled into sight may refuse this tap, and take the next as the first.
        let counts = player.ui.tap_filter.accepts(at, ControlKind::Stepper, player.now);
        player.touch_at(at);
        player.watch(rng.u64(60..=180));
        if self.is_clumsy && counts && !is_stepper {
            player.touch_at(again);
        }
    }

    fn hold_a_key(&mut self) {
        let (player, rng) = (&mut self.tabs[self.front], &mut self.rng);
        // In a sheet these keys may be typing, which does repeat.
        let keys = if player.screen().dialog().is_some() { "\u{1b}" } else { "123456unhm\u{1b}" };
        let key = match rng.choice(keys.chars().collect::<Vec<_>>()).unwrap() {
            '\u{1b}' => Key::Escape,
            letter => Key::Char(letter),
        };
        // A stepper's key is meant to repeat.
        let steps = |player: &mut Player| {
            player.screen().shortcuts.iter().any(|tool| tool.is_stepper && tool.keys.contains(&key))
        };
        player.key(key);
        for _ in 0..rng.u32(1..20) {
            player.watch(100);
            let may_repeat = key == Key::Escape || player.screen().dialog().is_none();
            if self.is_clumsy && may_repeat && !steps(player) {
                player.send(Event::KeyRepeat(key));
            }
        }
    }

    /// The other tab is mostly told that storage has changed, but a desktop window never is.
    fn switch_tabs(&mut self) {
        let now = self.player().now;
        self.front = usize::from(self.front == 0 && self.rng.bool());
        self.player().now = now;
        if self.rng.bool() {
            self.player().tell(Input::StorageChanged);
        }
    }

    fn play_the_network(&mut self) {
        let (player, rng) = (&mut self.tabs[0], &mut self.rng);
        let (online, referee) = (&player.ui.app.context.online, &mut player.referee);
        let is_queueing = matches!(online.phase(), Some(Phase::Queueing { .. }))
            && online.connection() == Connection::Connected;
        match rng.u32(..84) {
            0..6 => referee.drop_socket(),
            6..12 => referee.down = rng.u8(..4) == 0,
            40.. if referee.arbiter.is_some() => referee.something_happens_in_class(rng),
            _ if is_queueing => {
                referee.open(Side::ALL[rng.usize(..2)]);
            }
            12..30 => {
                let presence = [Presence::Here, Presence::Here, Presence::Away][rng.usize(..3)];
                referee.opponent_is(presence);
            }
            37 => referee.react(mancala_net::protocol::Reaction::Wow),
            38 => {
                let ply = referee.room.as_ref().map_or(0, |room| room.game.record.moves().len());
                referee.opponent(ActionKind::Draw { ply });
            }
            30 => referee.opponent(ActionKind::Resign),
            31..37 => referee.opponent(ActionKind::Rematch),
            _ => referee.reply(),
        }
    }
}
