//! What the page tells the game.

use super::page::{self, now, text};
use super::with_game;
use crate::app::{Input, Millis};
use crate::platform::think;
use crate::text::Language;
use crate::view::{Event, Key, Point};
use sapp_jsutils::JsObject;

/// Short enough that a frame or a tap is never kept waiting.
const THINKING_SPAN: Millis = 4;

/// Takes one `Message` of `web/js/game.js`, and says whether the game used it.
#[unsafe(no_mangle)]
extern "C" fn mancala_tell(message: JsObject) -> bool {
    let kind = text(&message.field("kind"));
    let mut used = false;
    with_game(|game| match kind.as_str() {
        "tick" => game.ui.tick(now()),
        "think" => think(&mut game.ui, &mut game.searcher, THINKING_SPAN, now),
        "resize" => {
            let viewport = page::viewport();
            game.width = viewport.width;
            game.ui.event(Event::Resize(viewport), now());
        }
        "layout" => game.elements.show(game.ui.screen(now())),
        kind => {
            if let Some(input) = input(kind, &message) {
                game.ui.input(input, now());
            } else if let Some(event) = event(kind, &message) {
                let is_pointer = matches!(event, Event::Down(_) | Event::Up(_) | Event::Lift(_));
                let age = if is_pointer { message.field_f32("age") as Millis } else { 0 };
                game.ui.tick(now());
                used = game.ui.event(event, now().saturating_sub(age));
            }
        }
    });
    used
}

/// Translates the page's help when the game itself cannot start.
#[unsafe(no_mangle)]
extern "C" fn mancala_help(code: JsObject) {
    let code = text(&code);
    if let Some(language) = Language::ALL.into_iter().find(|it| it.code() == code) {
        page::translate_help(language);
    }
}

fn input(kind: &str, message: &JsObject) -> Option<Input> {
    let flag = || message.field_u32("flag") != 0;
    Some(match kind {
        "opened" => Input::SocketOpened,
        "received" => Input::SocketText(text(&message.field("text"))),
        "closed" => Input::SocketClosed,
        "visible" => Input::Visible(flag()),
        "network" => Input::NetworkChanged,
        "storage" => Input::StorageChanged,
        "motion" => Input::ReducedMotion(flag()),
        "link" => Input::Link(text(&message.field("text"))),
        "copied" => Input::Copied(flag()),
        "update" => Input::UpdateReady,
        "history" => Input::HistoryMoved(message.field_u32("depth") as usize),
        _ => return None,
    })
}

fn event(kind: &str, message: &JsObject) -> Option<Event> {
    let point = || Point { x: message.field_f32("x"), y: message.field_f32("y") };
    let field = |name| text(&message.field(name));
    Some(match kind {
        "down" => Event::Down(point()),
        "move" => Event::Move(point()),
        "up" => Event::Up(point()),
        "lift" => Event::Lift(point()),
        "leave" => Event::Leave,
        "key" => Event::Key(key(&field("text"))?),
        "repeat" => Event::KeyRepeat(key(&field("text"))?),
        "scrolled" => Event::Scrolled(message.field_f32("y")),
        "focus" => {
            let id = Some(field("id")).filter(|id| !id.is_empty());
            Event::Focus(id, message.field_u32("flag") != 0)
        }
        "activate" => Event::Activate(field("id")),
        "edit" => Event::Edit(field("id"), field("text")),
        _ => return None,
    })
}

/// Reads a `KeyboardEvent.key`.
fn key(name: &str) -> Option<Key> {
    Some(match name {
        "Backspace" => Key::Backspace,
        "Enter" => Key::Enter,
        "Escape" => Key::Escape,
        "ArrowLeft" => Key::Left,
        "ArrowRight" => Key::Right,
        "ArrowUp" => Key::Up,
        "ArrowDown" => Key::Down,
        "PageUp" => Key::PageUp,
        "PageDown" => Key::PageDown,
        "Home" => Key::Home,
        "End" => Key::End,
        _ => Key::Char(name.parse().ok()?),
    })
}
