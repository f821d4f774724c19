//! Keeps a small Swiss from pairing itself into a corner.
//!
//! With six entrants, three good rounds can leave two triangles of players who have yet to meet, and
//! the fourth must then repeat a game. A large field has too many ways on for that to happen.

/// There are 945 ways to pair so many.
pub const MAX_PLACES: usize = 10;
/// It gives up after this many steps, which take some milliseconds.
const MAX_STEPS: u32 = 500_000;

/// For each place, a bit for each place that it has yet to meet.
pub type Unmet = [u16; MAX_PLACES];
/// Each pair has the lower place first.
type Round = Vec<(usize, usize)>;

/// The round of new meetings that costs least, among those after which `rounds_after` more can be
/// played with no repeat. It is `usual` if that will do, or if none will.
pub fn safest<Cost: Ord>(
    usual: Round,
    (unmet, places): (Unmet, usize),
    rounds_after: usize,
    cost: impl Fn(&Round) -> Cost,
) -> Round {
    let fewest_unmet = unmet[..places].iter().map(|bits| bits.count_ones() as usize).min();
    let rounds_after = rounds_after.min(fewest_unmet.unwrap_or(0).saturating_sub(1));
    if rounds_after == 0 {
        return usual;
    }
    let everyone = (1 << places) - 1;
    let mut rounds = every_round(&unmet, everyone);
    rounds
        .sort_by_cached_key(|round| (cost(round), !round.iter().all(|pair| usual.contains(pair))));
    let mut search = Search { everyone, steps_left: MAX_STEPS };
    let is_safe = |round: &Round| {
        let unmet = round.iter().fold(unmet, |unmet, &pair| after_meeting(unmet, pair));
        search.can_go_on(unmet, everyone, rounds_after)
    };
    rounds.into_iter().find(is_safe).unwrap_or(usual)
}

/// The pairs that the first of the `unpaired` can make, each with those whom it leaves unpaired.
fn first_pairs(unmet: Unmet, unpaired: u16) -> impl Iterator<Item = ((usize, usize), u16)> {
    let one = unpaired.trailing_zeros() as usize;
    let others = (one + 1..MAX_PLACES).filter(move |other| unmet[one] & unpaired & 1 << other != 0);
    others.map(move |other| ((one, other), unpaired & !(1 << one | 1 << other)))
}

fn after_meeting(mut unmet: Unmet, (one, other): (usize, usize)) -> Unmet {
    unmet[one] &= !(1 << other);
    unmet[other] &= !(1 << one);
    unmet
}

fn every_round(unmet: &Unmet, unpaired: u16) -> Vec<Round> {
    if unpaired == 0 {
        return vec![Vec::new()];
    }
    let with_pair = |(pair, rest)| {
        every_round(unmet, rest).into_iter().map(move |round| [vec![pair], round].concat())
    };
    first_pairs(*unmet, unpaired).flat_map(with_pair).collect()
}

struct Search {
    everyone: u16,
    steps_left: u32,
}

impl Search {
    /// Whether the round in hand can be finished, as the first of so many.
    fn can_go_on(&mut self, unmet: Unmet, unpaired: u16, rounds: usize) -> bool {
        self.steps_left = self.steps_left.saturating_sub(1);
        match (rounds, unpaired) {
            (0, _) => true,
            _ if self.steps_left == 0 => false,
            (_, 0) => self.can_go_on(unmet, self.everyone, rounds - 1),
            _ => first_pairs(unmet, unpaired)
                .any(|(pair, rest)| self.can_go_on(after_meeting(unmet, pair), rest, rounds)),
        }
    }
}
