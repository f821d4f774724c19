//! The sounds, as sums of decaying sine waves: knocks on wood and notes of a thumb piano.
//! Pocket plays the same tunes in square waves.

use mancala_game::Sound;
use std::f32::consts::TAU;

/// Samples a second. The native mixer resamples any other rate coarsely.
pub const RATE: u32 = 44_100;

/// Two octaves of a pentatonic scale from G4, in hertz: any of its notes go together.
const SCALE: [f32; 11] = [392., 440., 523., 587., 659., 784., 880., 1047., 1175., 1319., 1568.];

/// A struck body's partials: pitch as a multiple of the note, loudness, seconds to fade by 1/e.
type Timbre = [(f32, f32, f32); 3];
const KNOCK: Timbre = [(1.0, 0.20, 0.016), (2.32, 0.10, 0.008), (4.25, 0.05, 0.004)];
const THUD: Timbre = [(0.5, 0.26, 0.035), (1.16, 0.08, 0.015), (2.9, 0.03, 0.005)];
const TINE: Timbre = [(1.0, 0.13, 0.130), (2.0, 0.02, 0.060), (5.4, 0.015, 0.015)];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Voice {
    Wood,
    Square,
}

/// The sound's samples, one channel, between -1 and 1.
pub fn samples((sound, voice): (Sound, Voice)) -> Vec<f32> {
    let (timbre, notes, gap): (&Timbre, &[u8], f32) = match &sound {
        Sound::Pit(step) => (&KNOCK, std::slice::from_ref(step), 0.0),
        Sound::Store => (&THUD, &[2], 0.0),
        Sound::Capture => (&KNOCK, &[7, 5, 6, 3, 4, 2], 0.04),
        Sound::ExtraTurn => (&TINE, &[5, 7], 0.09),
        Sound::Chain(turns) => {
            (&TINE, &[5, 6, 7, 8, 9, 10][..usize::from(*turns).min(5) + 1], 0.07)
        }
        Sound::Half => (&TINE, &[2, 5, 7, 5, 7], 0.1),
        Sound::Refused => (&THUD, &[0, 0], 0.09),
        Sound::LowTime => (&TINE, &[9, 9, 9], 0.14),
        Sound::Won => (&TINE, &[2, 4, 5, 7, 9], 0.11),
        Sound::Lost => (&TINE, &[4, 2, 1], 0.18),
        Sound::Draw => (&TINE, &[3, 3], 0.18),
    };
    let mut samples = Vec::new();
    for (index, &note) in notes.iter().enumerate() {
        let start = (index as f32 * gap * RATE as f32) as usize;
        let pitch = SCALE[usize::from(note) % SCALE.len()];
        if voice == Voice::Square {
            let (multiple, _, fade) = timbre[0];
            beep(&mut samples, start, pitch * multiple, (2.5 * fade * RATE as f32) as usize);
            continue;
        }
        for &(multiple, loudness, fade) in timbre {
            ring(&mut samples, start, pitch * multiple, loudness, fade * RATE as f32);
        }
    }
    samples
}

/// Adds a note that fades in eight steps. A handheld's channel has one note at a time, so it cuts
/// short the one before.
fn beep(samples: &mut Vec<f32>, start: usize, pitch: f32, length: usize) {
    let half_period = (RATE as f32 / pitch / 2.0) as usize;
    samples.resize(start + 1, 0.0);
    samples.extend((0..length).map(|age| {
        let loudness = 0.008 * (7 - 8 * age / length) as f32;
        if (age / half_period).is_multiple_of(2) { loudness } else { -loudness }
    }));
}

/// Adds one partial. Turning a shrinking vector costs far less than a sine for each sample.
fn ring(samples: &mut Vec<f32>, start: usize, pitch: f32, loudness: f32, fade: f32) {
    // A rise of a millisecond or two takes the click out of the strike.
    const RISE: usize = 64;
    let end = start + (6.0 * fade) as usize;
    samples.resize(samples.len().max(end), 0.0);
    let (sin, cos) = (TAU * pitch / RATE as f32).sin_cos();
    let keep = 1.0 - 1.0 / fade;
    let (sin, cos) = (keep * sin, keep * cos);
    let (mut x, mut y) = (loudness, 0.0);
    for (age, sample) in samples[start..end].iter_mut().enumerate() {
        // Not `f32::min`, which in wasm is a call.
        *sample += if age < RISE { y * age as f32 / RISE as f32 } else { y };
        (x, y) = (x * cos - y * sin, x * sin + y * cos);
    }
}

/// Native mixers take only files, so this makes one: WAV, one channel, 16 bits.
#[cfg(not(target_arch = "wasm32"))]
pub fn wav(samples: &[f32]) -> Vec<u8> {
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
    fn every_sound_is_soft_and_ends_in_silence() {
        use Sound::*;
        let others = [Store, Capture, ExtraTurn, Half, Refused, LowTime, Won, Lost, Draw];
        let all = (0..8).map(Pit).chain((2..8).map(Chain)).chain(others);
        for sound in all.flat_map(|it| [(it, Voice::Wood), (it, Voice::Square)]) {
            let samples = samples(sound);
            let peak = samples.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
            assert!((0.05..0.5).contains(&peak), "{sound:?} peaks at {peak}");
            assert!(samples[0] == 0.0 && samples[samples.len() - 1].abs() < 0.002, "{sound:?}");
        }
    }

    #[test]
    fn writes_a_wav_header_that_matches_its_samples() {
        let header = b"RIFF\x28\0\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x44\xac\0\0\x88\x58\x01\0";
        let data = b"\x02\0\x10\0data\x04\0\0\0\xff\x7f\0\0";
        assert_eq!(wav(&[1.0, 0.0]), [&header[..], data].concat());
    }
}
