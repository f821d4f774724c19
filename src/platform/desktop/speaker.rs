//! Plays the synthesized sounds through the system's mixer.

use crate::synth::{Voice, samples, wav};
use mancala_game::Sound;
use quad_snd::{AudioContext, PlaySoundParams};

#[derive(Default)]
pub struct Speaker {
    /// Opened by the first sound, so that a muted game leaves the device alone.
    mixer: Option<AudioContext>,
    loaded: Vec<((Sound, Voice), quad_snd::Sound)>,
}

impl Speaker {
    pub fn play(&mut self, sound: (Sound, Voice)) {
        let mixer = self.mixer.get_or_insert_with(AudioContext::new);
        let index =
            self.loaded.iter().position(|(known, _)| *known == sound).unwrap_or_else(|| {
                self.loaded.push((sound, quad_snd::Sound::load(mixer, &wav(&samples(sound)))));
                self.loaded.len() - 1
            });
        self.loaded[index].1.play(mixer, PlaySoundParams::default());
    }
}
