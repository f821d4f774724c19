//! One move's timeline, made from the events that the rules emit. Times are milliseconds at the
//! normal speed.

use crate::io::Sound;
use mancala_core::record::Record;
use mancala_core::rules::{Capture, Event, HOLES, Hole, MoveSummary, Pit, Position, Side};
use std::ops::Range;

/// A place in a pile. Piles only grow or empty from the top, so a resting seed keeps its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeedPlace {
    pub hole: Hole,
    pub depth: u8,
}

/// The seeds in each hole, from the bottom up.
#[derive(Clone, Default)]
pub struct Piles([Vec<u8>; HOLES]);

/// One seed's journey.
#[derive(Debug)]
pub struct Flight {
    pub seed: u8,
    pub from: SeedPlace,
    pub to: SeedPlace,
    /// The holes that it passes over on the way, in order. A straight flight has none.
    pub path: Vec<Hole>,
    /// Its place in its handful, from 1, or 0 if it is not being sown.
    pub number: usize,
    pub departs: f32,
    pub arrives: f32,
}

/// However many seeds a move sows, that takes no longer than this. With the ending of a game after
/// it, a move then lasts about 8 s at most.
const LONGEST_SOWING: f32 = 6_300.0;

/// How seeds are sown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Manner {
    /// In a quick train.
    #[default]
    Flowing,
    /// Each leaves when the one before has fallen.
    Counted,
    /// The same, and each waits for the player.
    Stepped,
}

/// Something worth pointing out on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Capture(Capture),
    /// Oware's capture: this pit is emptied, which makes so many seeds in all.
    Take(Hole, u8),
    /// It would have begun at this pit.
    GrandSlam(Hole),
    /// A lap of Oware passes over the pit that it left.
    Skip(Hole),
    /// Mangala's first seed stays in this pit.
    Stays(Hole),
    /// Avalanche's sowing goes on from this pit.
    PickUp(Hole),
    ExtraTurn(Hole),
    /// An extra turn that makes so many in a row.
    Chain(Hole, u8),
    /// This store now holds more than half of the seeds.
    Half(Hole),
    /// What is left goes to the stores: each row's own, unless a side is named that takes it all.
    Sweep(Option<Side>),
}

impl Cue {
    /// What a move earns its player, or just fails to, if anything.
    pub fn earned_by(summary: &MoveSummary) -> Option<Cue> {
        match summary.capture {
            Some(capture) => Some(Cue::Capture(capture)),
            None if summary.captured() > 0 => Some(Cue::Take(summary.landing, summary.captured())),
            None if summary.is_grand_slam => Some(Cue::GrandSlam(summary.landing)),
            None => summary.extra_turn.then_some(Cue::ExtraTurn(summary.landing)),
        }
    }
}

/// What move `ply` does, if the record has one.
pub fn summary_of(record: &Record, ply: usize) -> Option<MoveSummary> {
    let pit = *record.moves().get(ply)?;
    record.positions()[ply].summarize(record.rules(), pit).ok()
}

/// The side whose store passes half of the seeds with move `ply`, if the game goes on after it.
pub fn passes_half(record: &Record, ply: usize) -> Option<Side> {
    let [before, after] = [ply, ply + 1].map(|ply| record.positions()[ply]);
    after.sure_winner().filter(|_| before.sure_winner().is_none() && after.to_move().is_some())
}

/// How many extra turns in a row its player has earned, if move `ply` earns one.
pub fn chain_length(record: &Record, ply: usize) -> u8 {
    let mover = record.positions()[ply].to_move();
    let turn = record.positions()[..=ply].iter().rev().take_while(|it| it.to_move() == mover);
    turn.take(99).count() as u8
}

/// The seeds of one lift, while they are being sown.
struct Handful {
    from: Hole,
    /// Those still in the hand.
    seeds: Vec<(u8, SeedPlace)>,
    /// The holes that have had theirs.
    path: Vec<Hole>,
    lifted_at: f32,
    /// From one seed's landing to the next one's.
    beat: f32,
    /// A pause that the seeds after a skipped pit wait for.
    delay: f32,
}

#[derive(Default)]
pub struct Timeline {
    manner: Manner,
    pub before: Piles,
    pub flights: Vec<Flight>,
    pub cues: Vec<(Range<f32>, Cue)>,
    pub sounds: Vec<(f32, Sound)>,
    pub length: f32,
}

impl Piles {
    pub fn new(position: Position) -> Piles {
        let mut piles = Piles(Default::default());
        piles.adjust(position.counts());
        piles
    }

    /// Adds and takes away seeds to reach these counts, leaving the others where they lie.
    pub fn adjust(&mut self, counts: [u8; HOLES]) {
        self.0.iter_mut().zip(counts).for_each(|(pile, count)| pile.truncate(count.into()));
        let used = self.0.concat();
        let mut spare = (0..=u8::MAX).filter(|id| !used.contains(id));
        for (pile, count) in self.0.iter_mut().zip(counts) {
            pile.extend(spare.by_ref().take(usize::from(count) - pile.len()));
        }
    }

    pub fn add(&mut self, hole: Hole, seed: u8) -> SeedPlace {
        let pile = &mut self.0[hole.index()];
        pile.push(seed);
        SeedPlace { hole, depth: pile.len() as u8 - 1 }
    }

    pub fn remove(&mut self, hole: Hole, seed: u8) {
        self.0[hole.index()].retain(|&other| other != seed);
    }

    pub fn places(&self) -> impl Iterator<Item = (u8, SeedPlace)> {
        Hole::all().flat_map(|hole| self.places_in(hole))
    }

    fn places_in(&self, hole: Hole) -> impl Iterator<Item = (u8, SeedPlace)> {
        (0..)
            .zip(&self.0[hole.index()])
            .map(move |(depth, &seed)| (seed, SeedPlace { hole, depth }))
    }

    fn lift(&mut self, hole: Hole) -> Vec<(u8, SeedPlace)> {
        let hand = self.places_in(hole).collect();
        self.0[hole.index()].clear();
        hand
    }
}

impl Timeline {
    /// Plays a record's move on `piles`, and gives the timeline that shows it.
    pub fn new(piles: &mut Piles, record: &Record, ply: usize, manner: Manner) -> Timeline {
        let mut timeline = Timeline { before: piles.clone(), manner, ..Timeline::default() };
        let (mut hand, mut lifts, mut taken) = (None, 0, 0);
        let mut taker = None;
        let (position, pit) = (record.positions()[ply], record.moves()[ply]);
        let played = position.play_by_seed(record.rules(), pit, |event| {
            match event {
                Event::Lift { from, .. } => {
                    hand = Some(timeline.lift(piles, from, lifts));
                    lifts += 1;
                }
                Event::Drop(hole) => {
                    if let Some(hand) = &mut hand {
                        timeline.sow(piles, hand, hole);
                    }
                }
                Event::Capture { landing, opposite, seeds } => {
                    let cue = Cue::Capture(Capture { landing, opposite, seeds });
                    timeline.sounds.push((timeline.length + 90.0, Sound::Capture));
                    timeline.gather(piles, &[opposite, landing], landing.side(), 480.0, cue);
                }
                Event::Take { from, seeds } => {
                    let pause = if taken == 0 { 380.0 } else { 100.0 };
                    taken += seeds;
                    timeline.sounds.push((timeline.length + 90.0, Sound::Capture));
                    timeline.gather(
                        piles,
                        &[from],
                        from.side().other(),
                        pause,
                        Cue::Take(from, taken),
                    );
                }
                Event::GrandSlam => {
                    timeline.pause_at_landing(&Cue::GrandSlam, 1_700.0, Sound::Refused)
                }
                Event::ExtraTurn => {
                    timeline.fit_within(LONGEST_SOWING);
                    match chain_length(record, ply) {
                        1 => timeline.pause_at_landing(&Cue::ExtraTurn, 620.0, Sound::ExtraTurn),
                        turns => {
                            let sound = Sound::Chain(turns.min(5));
                            timeline.pause_at_landing(
                                &|store| Cue::Chain(store, turns),
                                720.0,
                                sound,
                            );
                        }
                    }
                }
                Event::Forfeit { from, .. } => taker = Some(from.side().other()),
                // A repetition sweeps too, with no event, so the record says when.
                _ => {}
            }
        });
        debug_assert!(played.is_ok(), "a record holds only legal moves");
        if !matches!(timeline.cues.last(), Some((_, Cue::ExtraTurn(_) | Cue::Chain(..)))) {
            timeline.fit_within(LONGEST_SOWING);
        }
        if record.positions()[ply + 1].to_move().is_none() {
            timeline.sweep(piles, taker);
        }
        if let Some(side) = passes_half(record, ply) {
            timeline.pause_at_landing(&|_| Cue::Half(Hole::store(side)), 1_000.0, Sound::Half);
        }
        timeline.length += 40.0;
        timeline
    }

    /// Shows where a dealt board comes from: the seeds of the usual one fly to their places in it.
    pub fn deal(piles: &mut Piles, record: &Record) -> Timeline {
        *piles = Piles::new(record.rules().start(Side::South));
        let mut timeline = Timeline { before: piles.clone(), ..Timeline::default() };
        let (wanted, mut spare) = (record.start().counts().map(usize::from), Vec::new());
        for hole in Hole::all() {
            spare.extend(piles.places_in(hole).skip(wanted[hole.index()]));
            piles.0[hole.index()].truncate(wanted[hole.index()]);
        }
        for hole in Hole::all() {
            while piles.0[hole.index()].len() < wanted[hole.index()]
                && let Some((seed, from)) = spare.pop()
            {
                let departs = 700.0 + 45.0 * timeline.flights.len() as f32;
                timeline.length = departs + 520.0;
                let (to, arrives) = (piles.add(hole, seed), timeline.length);
                timeline.flights.push(Flight {
                    seed,
                    from,
                    to,
                    path: Vec::new(),
                    number: 0,
                    departs,
                    arrives,
                });
            }
        }
        timeline
    }

    /// The one sound that stands for the whole move, when it is not animated.
    pub fn chief_sound(&self) -> Sound {
        let is_chief = |sound: &Sound| !matches!(sound, Sound::Pit(_) | Sound::Store);
        self.sounds.iter().map(|&(_, sound)| sound).rfind(is_chief).unwrap_or(Sound::Pit(0))
    }

    /// A big handful has a quicker beat, and so has each that follows another.
    fn lift(&mut self, piles: &mut Piles, from: Hole, earlier_lifts: u16) -> Handful {
        let tempo = (1.0 - 0.12 * f32::from(earlier_lifts)).max(0.5);
        if earlier_lifts > 0 {
            self.cues.push((self.length..self.length + 560.0 * tempo, Cue::PickUp(from)));
            self.length += 260.0 * tempo;
        }
        let seeds = piles.lift(from);
        let beat = tempo * 1500.0 / (6.0 + seeds.len() as f32 * 0.5);
        Handful { from, seeds, path: Vec::new(), lifted_at: self.length, beat, delay: 0.0 }
    }

    /// The seeds leave in a quick train, and land one a beat.
    fn sow(&mut self, piles: &mut Piles, hand: &mut Handful, hole: Hole) {
        let sown = hand.path.len() as f32;
        let handful = sown + hand.seeds.len() as f32;
        let Some((seed, from)) = hand.seeds.pop() else { return };
        let is_second_lap = hand.path.first() == Some(&hole);
        if hand.path.is_empty() && hole == hand.from {
            self.cues.push((self.length..self.length + 700.0, Cue::Stays(hole)));
        }
        if is_second_lap && !hand.path.contains(&hand.from) && hand.delay == 0.0 {
            hand.delay = 450.0;
            self.cues.push((self.length - 250.0..self.length + 900.0, Cue::Skip(hand.from)));
        }
        // Every seed must have left the pit before the 13th lands in it again.
        let departs = hand.lifted_at + sown * hand.beat * (12.0 / handful).min(0.5);
        let (departs, arrives) = match self.manner {
            Manner::Flowing => {
                (departs, hand.lifted_at + 140.0 + hand.delay + (sown + 1.0) * hand.beat)
            }
            Manner::Counted | Manner::Stepped => {
                (self.length + 180.0, self.length + 560.0 + 40.0 * sown)
            }
        };
        self.length = arrives;
        let (to, path) = (piles.add(hole, seed), hand.path.clone());
        self.flights.push(Flight {
            seed,
            from,
            to,
            number: path.len() + 1,
            path,
            departs,
            arrives,
        });
        hand.path.push(hole);
        let sound =
            if hole.pit().is_some() { Sound::Pit(sown.min(7.0) as u8) } else { Sound::Store };
        self.sounds.push((self.length, sound));
    }

    /// Speeds up all that is there so far, if it is longer than `longest`.
    fn fit_within(&mut self, longest: f32) {
        let factor =
            if self.manner == Manner::Flowing { (longest / self.length).min(1.0) } else { 1.0 };
        for flight in &mut self.flights {
            (flight.departs, flight.arrives) = (flight.departs * factor, flight.arrives * factor);
        }
        for (span, _) in &mut self.cues {
            *span = span.start * factor..span.end * factor;
        }
        self.sounds.iter_mut().for_each(|(at, _)| *at *= factor);
        self.length *= factor;
    }

    /// Holds still for a cue about the hole that the last seed fell in.
    fn pause_at_landing(&mut self, cue: &dyn Fn(Hole) -> Cue, duration: f32, sound: Sound) {
        let span = self.length..self.length + duration;
        self.sounds.push((span.start + 90.0, sound));
        self.length = span.end;
        self.cues.extend(self.flights.last().map(|flight| (span, cue(flight.to.hole))));
    }

    /// Both rows go to their own stores, or to the `taker`'s, at the same time.
    fn sweep(&mut self, piles: &mut Piles, taker: Option<Side>) {
        let (start, mut end) = (self.length, self.length);
        for side in Side::ALL {
            let row = Pit::ALL.map(|pit| Hole::of(side, pit));
            if row.iter().any(|&hole| piles.places_in(hole).next().is_some()) {
                self.length = start;
                self.gather(piles, &row, taker.unwrap_or(side), 480.0, Cue::Sweep(taker));
                end = end.max(self.length);
            }
        }
        self.cues.retain(|(_, cue)| *cue != Cue::Sweep(taker));
        self.cues.push((start..end, Cue::Sweep(taker)));
        self.length = end;
    }

    /// A pause to read the cue, then the seeds of `pits` fly straight to a side's store.
    fn gather(&mut self, piles: &mut Piles, pits: &[Hole], side: Side, pause: f32, cue: Cue) {
        let start = self.length;
        let seeds: Vec<_> =
            pits.iter().flat_map(|&pit| piles.lift(pit).into_iter().rev()).collect();
        let gap = (600.0 / seeds.len() as f32).min(60.0);
        for (index, (seed, from)) in seeds.into_iter().enumerate() {
            let departs = start + pause + index as f32 * gap;
            self.length = departs + 440.0;
            let to = piles.add(Hole::store(side), seed);
            let (path, arrives) = (Vec::new(), self.length);
            self.flights.push(Flight { seed, from, to, path, number: 0, departs, arrives });
            if index % 3 == 0 {
                self.sounds.push((self.length, Sound::Store));
            }
        }
        self.length += 120.0;
        self.cues.push((start..self.length, cue));
    }
}

/// How long one of a record's moves takes at the normal speed.
#[cfg(test)]
pub fn animation_length(record: &Record, ply: usize) -> f32 {
    Timeline::new(&mut Piles::new(record.positions()[ply]), record, ply, Manner::Flowing).length
}
