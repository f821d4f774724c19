//! Who a game is against.

use crate::engine::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rival {
    /// Always North.
    Computer(Level),
    Friend,
    Online,
}

impl Rival {
    /// Its name in saves and in `data-id`s.
    pub fn name(self) -> &'static str {
        match self {
            Rival::Computer(level) => level.name(),
            Rival::Friend => "friend",
            Rival::Online => "online",
        }
    }

    pub fn named(name: &str) -> Option<Rival> {
        let level = name.parse().ok().map(Rival::Computer);
        level.or([Rival::Friend, Rival::Online].into_iter().find(|rival| rival.name() == name))
    }
}
