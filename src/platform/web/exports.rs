//! What the page tells the game.

use super::page::{self, now, text};
use super::{parts, with_game};
use mancala_coach::search::{Found, Wire};
use mancala_game::{Event, Input, Install, Key, Millis, Point};
use sapp_jsutils::JsObject;

/// Takes one `Message` of `web/js/game.js`, and says whether the game used it.
#[unsafe(no_mangle)]
extern "C" fn mancala_tell(message: JsObject) -> bool {
    let kind = text(&message.field("kind"));
    let mut used = false;
    with_game(|game| match kind.as_str() {
        "tick" => game.ui.tick(now()),
        "resize" => {
            game.viewport = page::viewport();
            game.ui.event(Event::Resize(game.viewport), now());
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

/// The first half of a frame. macroquad's `frame` is the second.
#[unsafe(no_mangle)]
extern "C" fn mancala_lay_out() {
    with_game(|game| game.ui.catch_up(now()));
}

/// The second half, on a page with no WebGL. The page has joined the code for that before it calls.
#[unsafe(no_mangle)]
extern "C" fn mancala_paint_flat(is_afresh: bool) {
    with_game(|game| {
        FlatPainterCode(()).run(|| super::flat::paint(&mut game.ui, game.viewport, is_afresh));
        game.end_frame();
    });
}

mancala_game::door!(FlatPainterCode, MANCALA_FLAT_DOOR);

/// Takes a downloaded part, even before the game has started, and tells whether it is sound.
#[unsafe(no_mangle)]
extern "C" fn mancala_install(name: JsObject, content: JsObject) -> bool {
    let mut bytes = Vec::new();
    content.to_byte_buffer(&mut bytes);
    let (Some(part), Ok(content)) = (parts::named(&text(&name)), String::from_utf8(bytes)) else {
        return false;
    };
    parts::install(part, content)
}

fn input(kind: &str, message: &JsObject) -> Option<Input> {
    let flag = || message.field_u32("flag") != 0;
    Some(match kind {
        "opened" => Input::SocketOpened,
        "received" => Input::SocketText(text(&message.field("text"))),
        "closed" => Input::SocketClosed,
        "no-server" => Input::NoServer,
        "visible" => Input::Visible(flag()),
        "network" => Input::NetworkChanged,
        "storage" => Input::StorageChanged,
        "motion" => Input::ReducedMotion(flag()),
        "voices" => Input::Voices(text(&message.field("text"))),
        "link" => Input::Link(text(&message.field("text"))),
        "file" => Input::File(text(&message.field("text"))),
        "copied" => Input::Copied(flag()),
        "notices" => Input::NoticesAllowed(flag()),
        "subscription" => Input::Subscription(text(&message.field("text"))),
        "not-shared" => Input::NotShared,
        "installable" => {
            Input::CanInstall(if flag() { Install::ByPrompt } else { Install::ByHand })
        }
        "update" => Input::UpdateReady,
        "downloaded" => Input::Downloaded(parts::named(&text(&message.field("id")))?, flag()),
        "found" => {
            let mut bytes = Vec::new();
            message.field("bytes").to_byte_buffer(&mut bytes);
            Found::from_bytes(&bytes).map_or(Input::SearchFailed, Input::Found)
        }
        "search-failed" => Input::SearchFailed,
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
        "Escape" | "GoBack" => Key::Escape,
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
