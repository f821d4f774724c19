//! Hands each sound's samples to the page once, and from then on only its number.

use crate::synth;
use crate::synth::Voice;
use mancala_game::Sound;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    safe fn keep_sound(number: usize, samples: *const f32, length: usize, rate: u32);
    safe fn play_sound(number: usize);
}

#[derive(Default)]
pub struct Speaker {
    kept: Vec<(Sound, Voice)>,
}

impl Speaker {
    pub fn play(&mut self, sound: (Sound, Voice)) {
        let number = self.kept.iter().position(|&kept| kept == sound).unwrap_or(self.kept.len());
        if number == self.kept.len() {
            let samples = synth::samples(sound);
            keep_sound(number, samples.as_ptr(), samples.len(), synth::RATE);
            self.kept.push(sound);
        }
        play_sound(number);
    }
}
