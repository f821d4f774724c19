//! The game's effects, as Android does them.

use super::{documents, mailbox, shell};
use crate::native::Host;
use crate::synth::{Voice, samples, wav};
use mancala_game::{Boot, Effect, Input, NoticeEffect, NoticeSupport, Sound};
use std::path::PathBuf;

#[derive(Default)]
pub struct Android {
    /// The sounds that are in the cache as files, which is how the system's mixer takes them.
    written: Vec<(Sound, Voice)>,
}

impl Android {
    fn play(&mut self, sound: (Sound, Voice)) {
        let path = mailbox::system().cache.join(format!("{:?}-{:?}.wav", sound.0, sound.1));
        if !self.written.contains(&sound) && std::fs::write(&path, wav(&samples(sound))).is_ok() {
            self.written.push(sound);
        }
        if self.written.contains(&sound) {
            shell::ask("play", &[&path.to_string_lossy()]);
        }
    }
}

impl Host for Android {
    fn boot(&self) -> Boot {
        Boot {
            languages: mailbox::system().languages,
            link: mailbox::take_link().unwrap_or_default(),
            is_restored: mailbox::system().is_restored,
            can_copy: true,
            can_share: true,
            can_sound: true,
            can_pick_file: true,
            can_vibrate: true,
            notices: NoticeSupport::Check,
            ..Boot::default()
        }
    }

    fn data_folder(&self) -> Option<PathBuf> {
        Some(mailbox::system().saves)
    }

    fn perform(&mut self, effect: Effect) -> Option<Input> {
        match effect {
            Effect::Sound(sound) => self.play((sound, Voice::Wood)),
            Effect::Beep(sound) => self.play((sound, Voice::Square)),
            Effect::Announce(sentence) => shell::ask("announce", &[&sentence]),
            Effect::Speak(language, text) => shell::ask("speak", &[language.code(), &text]),
            Effect::Copy(text) => shell::ask("copy", &[&text]),
            Effect::Share(text) => shell::ask("share", &[&text]),
            Effect::PickFile => shell::ask("open", &[]),
            Effect::SaveFile(kind, text) => {
                return documents::save(kind, &text).is_err().then_some(Input::FileSaved(None));
            }
            Effect::KeepScreenOn(is_on) => shell::ask("keep-screen-on", &[&is_on.to_string()]),
            Effect::Vibrate => shell::ask("vibrate", &[]),
            Effect::Notices(NoticeEffect::Ask) => shell::ask("ask-to-notify", &[]),
            Effect::Notices(NoticeEffect::Check(errand)) => {
                shell::ask("check-for-notices", &[&errand])
            }
            Effect::Notices(NoticeEffect::Stop) => shell::ask("stop-notices", &[]),
            Effect::Notices(NoticeEffect::Clear(code)) => shell::ask("clear-notice", &[&code]),
            _ => {}
        }
        None
    }

    fn wake() {
        mailbox::ask_for_frame();
    }
}
