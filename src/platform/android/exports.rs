//! The `native` methods of `mancala.Game`, which the activity calls on its own thread.

use super::mailbox::{self, Display, News, System};
use super::shell::jni;
use crate::native::MOST_READ;
use macroquad::miniquad::native::android::ndk_sys::{JNIEnv, jboolean, jclass, jstring};
use mancala_game::save::Export;
use mancala_game::{Event, Input, Key, point};

/// The environment that Java passes to a native method.
#[repr(transparent)]
#[derive(Clone, Copy)]
struct Env(*mut JNIEnv);

/// A string that Java passes to a native method.
#[repr(transparent)]
struct Text(jstring);

impl Text {
    /// Read as UTF-16, because JNI's UTF-8 is not Rust's where there is an emoji.
    fn read(self, Env(env): Env) -> String {
        if self.0.is_null() {
            return String::new();
        }
        // SAFETY: only Java makes an `Env` or a `Text`, and both last until the method returns.
        unsafe {
            let length = jni!(env.GetStringLength(self.0)).min(MOST_READ as i32);
            let mut units = vec![0; length as usize];
            jni!(env.GetStringRegion(self.0, 0, length, units.as_mut_ptr()));
            String::from_utf16_lossy(&units)
        }
    }
}

#[unsafe(no_mangle)]
extern "system" fn Java_mancala_Game_setSystem(
    env: Env,
    _: jclass,
    folder: Text,
    languages: Text,
    reduced_motion: jboolean,
) {
    mailbox::set_system(System {
        folder: Some(folder.read(env).into()),
        languages: languages.read(env),
        reduced_motion: reduced_motion != 0,
    });
}

#[unsafe(no_mangle)]
extern "system" fn Java_mancala_Game_setDisplay(
    _: Env,
    _: jclass,
    density: f32,
    left: i32,
    top: i32,
    right: i32,
    bottom: i32,
) {
    let insets = [left, top, right, bottom].map(|pixels| pixels as f32 / density);
    mailbox::set_display(Display { density, insets });
}

#[unsafe(no_mangle)]
extern "system" fn Java_mancala_Game_setVisible(_: Env, _: jclass, visible: jboolean) {
    mailbox::set_visible(visible != 0);
}

#[unsafe(no_mangle)]
extern "system" fn Java_mancala_Game_waitFor(_: Env, _: jclass, mark: u32) -> jboolean {
    mailbox::wait_for(mark).into()
}

/// `action` is one of `MotionEvent`'s.
#[unsafe(no_mangle)]
extern "system" fn Java_mancala_Game_touch(_: Env, _: jclass, action: i32, x: f32, y: f32) {
    let at = point(x, y) * mailbox::display().density.recip();
    mailbox::post(News::Event(match action {
        0 => Event::Down(at),
        1 => Event::Lift(at),
        2 => Event::Move(at),
        _ => Event::Leave,
    }));
}

/// `code` is one of `KeyEvent`'s. False for a key that the game leaves to the system, like volume.
#[unsafe(no_mangle)]
extern "system" fn Java_mancala_Game_key(
    _: Env,
    _: jclass,
    code: i32,
    character: u32,
    shift: jboolean,
    repeat: jboolean,
) -> jboolean {
    let key = match code {
        4 | 111 => Some(Key::Escape),
        19 => Some(Key::Up),
        20 => Some(Key::Down),
        21 => Some(Key::Left),
        22 => Some(Key::Right),
        23 | 66 | 160 => Some(Key::Enter),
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
extern "system" fn Java_mancala_Game_edit(env: Env, _: jclass, id: Text, text: Text) {
    mailbox::post(News::Event(Event::Edit(id.read(env), text.read(env))));
}

#[unsafe(no_mangle)]
extern "system" fn Java_mancala_Game_networkChanged(_: Env, _: jclass) {
    mailbox::post(News::Input(Input::NetworkChanged));
}

#[unsafe(no_mangle)]
extern "system" fn Java_mancala_Game_openLink(env: Env, _: jclass, link: Text) {
    mailbox::post(News::Input(Input::Link(link.read(env))));
}

/// A message shared from another app: exported progress, a link into the game, or an invite's code.
/// Anything else is taken for a code too, so that the player is told that it is none.
#[unsafe(no_mangle)]
extern "system" fn Java_mancala_Game_openMessage(env: Env, _: jclass, message: Text) {
    let message = message.read(env);
    if Export::resembles(&message) {
        return mailbox::post(News::Input(Input::File(message)));
    }
    let words: Vec<_> = message.split_whitespace().collect();
    let link = words.iter().find(|word| mancala_game::is_link(word));
    let link = link.map_or_else(|| format!("?join={}", words.join("-")), |link| link.to_string());
    mailbox::post(News::Input(Input::Link(link)));
}
