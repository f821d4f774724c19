//! The boards and the sets of seeds that a player can choose.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BoardLook {
    #[default]
    Wood,
    Contrast,
    Clay,
    Tiles,
    Rosewood,
    /// Not a board alone: it changes every screen, and the sounds.
    Pocket,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SeedLook {
    #[default]
    Glass,
    Contrast,
    Beans,
    Shells,
    Tento,
}

impl BoardLook {
    pub const ALL: [BoardLook; 6] = [
        BoardLook::Wood,
        BoardLook::Contrast,
        BoardLook::Clay,
        BoardLook::Tiles,
        BoardLook::Rosewood,
        BoardLook::Pocket,
    ];

    /// Its name in the settings, in the awards and in `data-id`s.
    pub fn id(self) -> &'static str {
        [
            "board-wood",
            "board-contrast",
            "board-clay",
            "board-tiles",
            "board-rosewood",
            "board-pocket",
        ][self as usize]
    }
}

impl SeedLook {
    pub const ALL: [SeedLook; 5] =
        [SeedLook::Glass, SeedLook::Contrast, SeedLook::Beans, SeedLook::Shells, SeedLook::Tento];

    /// Its name in the settings, in the awards and in `data-id`s.
    pub fn id(self) -> &'static str {
        ["seeds-glass", "seeds-contrast", "seeds-beans", "seeds-shells", "seeds-tento"]
            [self as usize]
    }
}
