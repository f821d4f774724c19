//! A tap acts only on what the player could have seen. This is the one rule for every widget.
//!
//! A tap is ignored if it is the second half of a double tap, or if what is under it has only just
//! appeared there. A player who has opened something and moves on to it is never held up: a change
//! that they made by tapping counts only under that same finger.

use crate::io::Millis;
use crate::ui::{ControlKind, Frame, Point, Rect, Widget};
use std::hash::{DefaultHasher, Hash, Hasher};

/// How long it takes to see a change and aim a tap at it.
const REACTION_TIME: Millis = 350;
/// The longest gap within a double tap. Two taps that are meant as two come further apart.
const DOUBLE_TAP_GAP: Millis = 200;
/// How far a finger wanders when it taps twice without aiming again, in pixels.
const FINGER_DRIFT: f32 = 32.0;

/// What changed the screen.
#[derive(Clone, Copy)]
pub enum Cause {
    /// The opponent, the server, a timer or another tab, which the player could not foresee.
    Game,
    /// The player's tap at this point.
    Tap(Point),
    /// The player's key, or the browser's Back or Forward.
    Player,
    /// Only the way in which it is looked at: its size, its scrolling or its focus.
    Viewpoint,
}

/// Tells one widget from another, over any number of layouts.
#[derive(Clone, Copy, PartialEq)]
pub struct TargetId(u64);

/// All that takes taps on one screen, back to front.
type Targets = Vec<(Rect, TargetId)>;

/// A screen that has only just gone, and that the player may still be aiming at.
struct PastScreen {
    targets: Targets,
    replaced_at: Millis,
    /// If the player's own tap replaced it, the place of that tap.
    tapped: Option<Point>,
}

struct Tap {
    at: Point,
    target: Option<TargetId>,
    time: Millis,
}

#[derive(Default)]
pub struct TapFilter {
    targets: Targets,
    past: Vec<PastScreen>,
    last_tap: Option<Tap>,
}

impl TapFilter {
    /// Takes note of a new layout. `serial` is the app's `screen_serial`.
    pub fn show(&mut self, frame: &Frame, serial: u32, cause: Cause, now: Millis) {
        let tappable = frame.widgets.iter().filter(|widget| widget.takes_taps());
        let targets = tappable.map(|it| (frame.visible_part(it), identify(it, serial))).collect();
        let targets = std::mem::replace(&mut self.targets, targets);
        self.past.retain(|past| now < past.replaced_at + REACTION_TIME);
        let tapped = match cause {
            // The first screen replaces nothing, so no tap can be meant for another.
            Cause::Game if targets.is_empty() || targets == self.targets => return,
            Cause::Game => None,
            Cause::Tap(at) => Some(at),
            Cause::Player => return self.past.clear(),
            Cause::Viewpoint => return,
        };
        // A tap that was accepted shows that the player has seen all that came before.
        if tapped.is_some() {
            self.past.clear();
        }
        self.past.push(PastScreen { targets, replaced_at: now, tapped });
    }

    pub fn target_at(&self, at: Point) -> Option<TargetId> {
        topmost(&self.targets, at)
    }

    /// Whether a pointer that goes down at `time`, on a widget of this kind, can be meant for it.
    pub fn accepts(&self, at: Point, kind: ControlKind, time: Millis) -> bool {
        let target = self.target_at(at);
        let is_near = |other: Point| (other - at).length() < FINGER_DRIFT;
        let is_double_tap = self.last_tap.as_ref().is_some_and(|last| {
            let is_another_step = kind == ControlKind::Stepper && target == last.target;
            time < last.time + DOUBLE_TAP_GAP && is_near(last.at) && !is_another_step
        });
        let has_just_appeared = self.past.iter().any(|past| {
            time < past.replaced_at + REACTION_TIME
                && past.tapped.is_none_or(is_near)
                && topmost(&past.targets, at) != target
        });
        !is_double_tap && !has_just_appeared
    }

    /// Takes note of a tap that was accepted, before it acts.
    pub fn tapped(&mut self, at: Point, time: Millis) {
        self.last_tap = Some(Tap { at, target: self.target_at(at), time });
    }
}

fn topmost(targets: &Targets, at: Point) -> Option<TargetId> {
    targets.iter().rfind(|(rect, _)| rect.contains(at)).map(|&(_, id)| id)
}

fn identify(widget: &Widget, serial: u32) -> TargetId {
    let mut hasher = DefaultHasher::new();
    serial.hash(&mut hasher);
    if let Some(element) = &widget.element {
        element.id.hash(&mut hasher);
        match element.seeds {
            // A pit is the same pit whatever it holds, but one that has lit up has just appeared.
            Some(_) => element.enabled.hash(&mut hasher),
            // A button with a new name is a new button.
            None => element.name.hash(&mut hasher),
        }
    }
    TargetId(hasher.finish())
}
