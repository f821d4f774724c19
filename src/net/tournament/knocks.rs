//! Who a device that knocks may be.

use super::names::open_parts;
use crate::protocol::{EntrantDevice, EntrantId, Knock, KnockId, Tournament, TypedText};

/// Whether someone who typed this may be the entrant with the `known` name. It looks at no more of a
/// surname than its initial, or a stranger could try surnames until one was right.
pub fn could_be(typed: &TypedText, known: &TypedText) -> bool {
    let [typed, known] = [typed, known].map(open_parts);
    let mut parts = known.iter();
    typed.first() == known.first() && typed.iter().all(|part| parts.any(|it| it == part))
}

impl Tournament {
    /// The entrants whom the organiser may take this knock for.
    pub fn candidates_for(&self, knock: &Knock) -> Vec<EntrantId> {
        if let Some(picked) = knock.entrant {
            return vec![picked];
        }
        let is_moving = |&id: &EntrantId| self.entrant(id).device == EntrantDevice::Moving;
        let others = self.entrant_ids().filter(|id| is_moving(id) && !self.is_namesake(*id, knock));
        self.entrant_ids().filter(|&id| self.is_namesake(id, knock)).chain(others).collect()
    }

    fn is_namesake(&self, id: EntrantId, knock: &Knock) -> bool {
        let given = |name: &Option<TypedText>| open_parts(name.as_ref()?).into_iter().next();
        knock.typed_name.is_some()
            && given(&self.entrant(id).typed_name) == given(&knock.typed_name)
    }

    /// The knocks that can be let in together: each for a waiting name that no other asks for or,
    /// before the first round, for a name like nobody's.
    pub fn undisputed(&self, knocks: &[Knock]) -> Vec<(KnockId, Option<EntrantId>)> {
        let asks_for = |knock: &Knock, id| knock.entrant == Some(id) || self.is_namesake(id, knock);
        let is_undisputed = |knock: &&Knock| match knock.entrant {
            Some(id) => {
                matches!(self.entrant(id).device, EntrantDevice::Listed | EntrantDevice::Moving)
                    && knocks.iter().filter(|other| asks_for(other, id)).count() == 1
            }
            None => self.round() == 0 && self.candidates_for(knock).is_empty(),
        };
        knocks.iter().filter(is_undisputed).map(|knock| (knock.id, knock.entrant)).collect()
    }
}
