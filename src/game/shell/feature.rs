//! All that the shell knows of the features: a table of hooks for each.

use super::context::Context;
use super::news::News;
use super::screen::{Opened, Screen, Subpage};
use crate::App;
use crate::board::BoardState;
use crate::io::Millis;
use crate::parts::Parts;
use crate::save::{Route, TabState};
use crate::ui::{Page, SUBPAGE, Scene};

type Opener = fn(&Route, &mut App) -> Opened;

pub struct Feature {
    /// The name of each of its routes, and what opens it. A button, a link, Forward and a reload all
    /// come through here.
    pub screens: &'static [(&'static str, Opener)],
    pub notify: fn(&mut App, &News),
    /// Runs at every tick and after every input, once all else is done.
    pub settle: fn(&mut App),
    /// Adds to what another feature puts round the board.
    pub add_to_scene: fn(&App, &BoardState, &mut Scene),
    /// Adds to another feature's sheet.
    pub add_to_page: fn(&App, &mut Page),
    /// When what it has added next changes with nothing but the passing of time.
    pub timer: fn(&App) -> Option<Millis>,
}

impl Feature {
    /// Fills in the hooks that a feature has no use for.
    pub const EMPTY: Feature = Feature {
        screens: &[],
        notify: |_, _| {},
        settle: |_| {},
        add_to_scene: |_, _, _| {},
        add_to_page: |_, _| {},
        timer: |_| None,
    };
}

/// What makes the shell this game.
pub struct Catalogue {
    /// The features of each part whose code is here.
    pub features: fn(&Parts) -> [&'static [Feature]; 4],
    /// Opens what waits in the place of a screen that none of those has.
    pub stand_in: fn(&Route, &Context) -> Opened,
    /// The screen beneath all others.
    pub root: fn() -> Box<dyn Screen>,
    /// The name of the home screen's route.
    pub home: &'static str,
    /// Opens the first screen, given the link that opened the game.
    pub launch: fn(&mut App, &str),
    /// Does what a link asks for, or says why it cannot. False if it asks for nothing.
    pub follow_link: fn(&mut App, &str) -> bool,
    /// Adds what a reload must bring back, besides the routes.
    pub note_in_tab: fn(&Context, &mut TabState),
}

impl App {
    pub(super) fn features(&self) -> impl Iterator<Item = &'static Feature> + use<> {
        (self.catalogue.features)(&self.context.parts).into_iter().flatten()
    }

    /// Makes the screen that a route describes.
    pub fn make(&mut self, route: &Route) -> Opened {
        let mut screens = self.features().flat_map(|feature| feature.screens);
        match screens.find(|(name, _)| *name == route.name) {
            Some((_, open)) => open(route, self),
            None if route.name == SUBPAGE => Some(Box::new(Subpage(route.clone()))),
            None => (self.catalogue.stand_in)(route, &self.context),
        }
    }

    /// Tells the features at once. `Context::tell` is for a screen, which cannot reach them.
    pub fn tell(&mut self, news: &News) {
        for feature in self.features() {
            (feature.notify)(self, news);
        }
        if news.concerns_screens() {
            self.navigator.front_mut().notify(news, &mut self.context);
        }
    }

    pub fn follow_link(&mut self, link: &str) -> bool {
        (self.catalogue.follow_link)(self, link)
    }

    pub(super) fn features_timer(&self) -> Option<Millis> {
        self.features().filter_map(|feature| (feature.timer)(self)).min()
    }
}
