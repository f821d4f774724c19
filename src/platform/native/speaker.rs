//! Plays the synthesized sounds through the system's mixer.

use crate::synth::Voice;
use crate::synth::{RATE, samples};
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
        #[cfg(target_os = "android")]
        mixer.resume();
        let index =
            self.loaded.iter().position(|(known, _)| *known == sound).unwrap_or_else(|| {
                self.loaded.push((sound, quad_snd::Sound::load(mixer, &wav(&samples(sound)))));
                self.loaded.len() - 1
            });
        self.loaded[index].1.play(mixer, PlaySoundParams::default());
    }

    /// Until the next sound. Otherwise the mixer plays silence for ever, and keeps the phone awake.
    #[cfg(target_os = "android")]
    pub fn pause(&mut self) {
        self.mixer.iter_mut().for_each(AudioContext::pause);
    }
}

/// The mixer takes only files, so this makes one: WAV, one channel, 16 bits.
fn wav(samples: &[f32]) -> Vec<u8> {
    const PCM_MONO: u32 = 1 | 1 << 16;
    const TWO_BYTES_16_BITS: u32 = 2 | 16 << 16;
    let length = 2 * samples.len() as u32;
    let mut file = [b"RIFF", &(36 + length).to_le_bytes()[..], b"WAVEfmt "].concat();
    file.extend([16, PCM_MONO, RATE, 2 * RATE, TWO_BYTES_16_BITS].map(u32::to_le_bytes).concat());
    file.extend([*b"data", length.to_le_bytes()].concat());
    file.extend(samples.iter().flat_map(|sample| ((sample * 32767.0) as i16).to_le_bytes()));
    file
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn writes_a_wav_header_that_matches_its_samples() {
        let header = b"RIFF\x28\0\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x44\xac\0\0\x88\x58\x01\0";
        let data = b"\x02\0\x10\0data\x04\0\0\0\xff\x7f\0\0";
        assert_eq!(wav(&[1.0, 0.0]), [&header[..], data].concat());
    }
}
