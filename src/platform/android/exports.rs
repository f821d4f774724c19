//! The `native` methods of `mancala.Game`.

use super::mailbox::{self, News, System};
use super::reader::{self, Shared};
use super::{Game, documents, shell};
use crate::paint::gles2;
use accesskit_android::PlatformAction;
use jni::JNIEnv;
use jni::objects::{JClass, JObject, JString};
use jni::sys::jboolean;
use mancala_game::save::Export;
use mancala_game::{Event, Input, Key, point};
use std::cell::RefCell;
use std::fs::File;
use std::os::fd::FromRawFd;

thread_local! {
    /// It ends with its view's thread.
    static GAME: RefCell<Option<Game>> = const { RefCell::new(None) };
}

fn read(env: &mut JNIEnv, text: &JString) -> String {
    env.get_string(text).map(String::from).unwrap_or_default()
}

#[unsafe(no_mangle)]
extern "system" fn Java_mancala_Game_attach(
    mut env: JNIEnv,
    _: JClass,
    requests: JObject,
    saves: JString,
    cache: JString,
    languages: JString,
    is_restored: jboolean,
    api_level: i32,
    density: f32,
    text_scale: f32,
) {
    if let (Ok(machine), Ok(requests)) = (env.get_java_vm(), env.new_global_ref(requests)) {
        shell::attach(machine, requests);
    }
    std::panic::set_hook(Box::new(|panic| shell::ask("fail", &[&panic.to_string()])));
    let [saves, cache, languages] = [saves, cache, languages].map(|text| read(&mut env, &text));
    let (saves, cache, is_restored, insets) =
        (saves.into(), cache.into(), is_restored != 0, [0; 4]);
    mailbox::lock().system =
        System { saves, cache, languages, is_restored, api_level, density, text_scale, insets };
    *reader::shared() = Shared::default();
}

#[unsafe(no_mangle)]
extern "system" fn Java_mancala_Game_newContext(_: JNIEnv, _: JClass) {
    gles2::start_afresh();
    GAME.with_borrow_mut(|game| game.iter_mut().for_each(|game| game.painter = None));
}

#[unsafe(no_mangle)]
extern "system" fn Java_mancala_Game_frame(_: JNIEnv, _: JClass, width: i32, height: i32) -> i64 {
    let size = point(width as f32, height as f32);
    let outcome =
        GAME.with_borrow_mut(|game| game.get_or_insert_with(|| Game::new(size)).frame(size));
    let wait = outcome.inspect_err(|cause| shell::ask("fail", &[cause])).ok().flatten();
    wait.map_or(-1, |millis| millis as i64)
}

#[unsafe(no_mangle)]
extern "system" fn Java_mancala_Game_hide(_: JNIEnv, _: JClass) {
    GAME.with_borrow_mut(|game| game.iter_mut().for_each(Game::hide));
}

#[unsafe(no_mangle)]
extern "system" fn Java_mancala_Game_setInsets(
    _: JNIEnv,
    _: JClass,
    left: i32,
    top: i32,
    right: i32,
    bottom: i32,
) {
    mailbox::lock().system.insets = [left, top, right, bottom];
    mailbox::ask_for_frame();
}

/// `action` is one of `MotionEvent`'s.
#[unsafe(no_mangle)]
extern "system" fn Java_mancala_Game_touch(_: JNIEnv, _: JClass, action: i32, x: f32, y: f32) {
    mailbox::post(News::Event(match action {
        0 => Event::Down(point(x, y)),
        1 => Event::Lift(point(x, y)),
        2 => Event::Move(point(x, y)),
        _ => Event::Leave,
    }));
}

/// `code` is one of `KeyEvent`'s. False for a key that the game leaves to the system, like volume.
#[unsafe(no_mangle)]
extern "system" fn Java_mancala_Game_key(
    _: JNIEnv,
    _: JClass,
    code: i32,
    character: u32,
    shift: jboolean,
    repeat: jboolean,
) -> jboolean {
    let key = match code {
        // Back, a gamepad's B, and Escape.
        4 | 97 | 111 => Some(Key::Escape),
        19 => Some(Key::Up),
        20 => Some(Key::Down),
        21 => Some(Key::Left),
        22 => Some(Key::Right),
        // A remote's centre, Enter, a gamepad's A, and the keypad's Enter.
        23 | 66 | 96 | 160 => Some(Key::Enter),
        67 => Some(Key::Backspace),
        61 => Some(if shift != 0 { Key::BackTab } else { Key::Tab }),
        92 => Some(Key::PageUp),
        93 => Some(Key::PageDown),
        122 => Some(Key::Home),
        123 => Some(Key::End),
        _ => char::from_u32(character).filter(|letter| !letter.is_control()).map(Key::Char),
    };
    if let Some(key) = key {
        let event = if repeat != 0 { Event::KeyRepeat(key) } else { Event::Key(key) };
        mailbox::post(News::Event(event));
    }
    key.is_some().into()
}

#[unsafe(no_mangle)]
extern "system" fn Java_mancala_Game_edit(mut env: JNIEnv, _: JClass, id: JString, text: JString) {
    mailbox::post(News::Event(Event::Edit(read(&mut env, &id), read(&mut env, &text))));
}

#[unsafe(no_mangle)]
extern "system" fn Java_mancala_Game_tell(
    mut env: JNIEnv,
    _: JClass,
    news: JString,
    text: JString,
) {
    let (news, text) = (read(&mut env, &news), read(&mut env, &text));
    if matches!((&*news, &*text), ("refused" | "cancelled", "save")) {
        documents::forget_outgoing();
    }
    mailbox::post(News::Input(match (&*news, &*text) {
        ("link", _) => Input::Link(text),
        ("message", _) => shared_message(text),
        ("voices", _) => Input::Voices(text),
        ("network", _) => Input::NetworkChanged,
        ("reduced-motion", _) => Input::ReducedMotion(text == "true"),
        ("notices", _) => Input::NoticesAllowed(text == "true"),
        ("copied", _) => Input::Copied(true),
        ("refused", "copy") => Input::Copied(false),
        ("refused", "share") => Input::NotShared,
        ("refused", "open") => Input::FileNotOpened,
        ("refused", "save" | "print") => Input::FileSaved(None),
        _ => return,
    }));
}

/// Waits for the network, so it is for a thread of its own.
#[unsafe(no_mangle)]
extern "system" fn Java_mancala_Game_collectNotices<'call>(
    mut env: JNIEnv<'call>,
    _: JClass,
    errand: JString,
) -> JString<'call> {
    let lines = super::notices::collect(&read(&mut env, &errand));
    env.new_string(lines).unwrap_or_default()
}

/// A message from another app: exported progress, a link into the game, or an invite's code.
/// Anything else is taken for a code too, so that the player is told that it is none.
fn shared_message(message: String) -> Input {
    if Export::resembles(&message) {
        return Input::File(message);
    }
    let words: Vec<_> = message.split_whitespace().collect();
    let link = words.iter().find(|word| mancala_game::is_link(word));
    Input::Link(link.map_or_else(|| format!("?join={}", words.join("-")), |link| link.to_string()))
}

#[unsafe(no_mangle)]
extern "system" fn Java_mancala_Game_transfer(
    _: JNIEnv,
    _: JClass,
    descriptor: i32,
    saves: jboolean,
) {
    // SAFETY: Java has given the descriptor up.
    let file = unsafe { File::from_raw_fd(descriptor) };
    if saves != 0 { documents::write_chosen(file) } else { documents::read_chosen(file) }
}

#[unsafe(no_mangle)]
extern "system" fn Java_mancala_Game_describeNode<'call>(
    mut env: JNIEnv<'call>,
    _: JClass,
    host: JObject,
    node: i32,
) -> JObject<'call> {
    let Shared { adapter, controls, .. } = &mut *reader::shared();
    adapter.create_accessibility_node_info(controls, &mut env, &host, node)
}

#[unsafe(no_mangle)]
extern "system" fn Java_mancala_Game_findFocus<'call>(
    mut env: JNIEnv<'call>,
    _: JClass,
    host: JObject,
    kind: i32,
) -> JObject<'call> {
    let Shared { adapter, controls, .. } = &mut *reader::shared();
    adapter.find_focus(controls, &mut env, &host, kind)
}

#[unsafe(no_mangle)]
extern "system" fn Java_mancala_Game_actOnNode(
    mut env: JNIEnv,
    _: JClass,
    node: i32,
    action: i32,
    arguments: JObject,
) -> jboolean {
    let Shared { adapter, controls, events } = &mut *reader::shared();
    let action = PlatformAction::from_java(&mut env, action, &arguments);
    let outcome = action.and_then(|action| adapter.perform_action(controls, node, &action));
    outcome.map(|new_events| events.push(new_events)).is_some().into()
}

#[unsafe(no_mangle)]
extern "system" fn Java_mancala_Game_explore(
    _: JNIEnv,
    _: JClass,
    action: i32,
    x: f32,
    y: f32,
) -> jboolean {
    let Shared { adapter, controls, events } = &mut *reader::shared();
    let outcome = adapter.on_hover_event(controls, action, x, y);
    outcome.map(|new_events| events.push(new_events)).is_some().into()
}

/// Android may ask for a node while it takes an event, so the lock is not held meanwhile.
#[unsafe(no_mangle)]
extern "system" fn Java_mancala_Game_tellReader(mut env: JNIEnv, _: JClass, host: JObject) {
    let events = std::mem::take(&mut reader::shared().events);
    for events in events {
        // Each event leaves references behind, of which Android 7 has room for 512.
        let raise = |env: &mut JNIEnv| {
            events.raise(env, &host);
            jni::errors::Result::Ok(())
        };
        env.with_local_frame(128, raise).ok();
    }
}
