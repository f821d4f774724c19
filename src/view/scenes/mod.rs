//! What stands round the board in each activity. `frame` decides where.

mod games;
mod study;

use super::board::Mark;
use super::card::Card;
use super::chart::Chart;
use super::{Button, Key};
use crate::app::{Action, Activity, App};
use crate::rules::Hole;

#[derive(Default)]
pub struct Scene {
    pub headline: String,
    pub detail: String,
    /// One button beside the message, for what the player most likely wants next.
    pub offer: Option<Button>,
    /// Nothing else can be done on the board, so the keyboard goes to the offer.
    pub offer_takes_focus: bool,
    pub tools: Vec<Button>,
    pub shortcuts: Vec<(Key, Action)>,
    /// What follows each side's name on its plate.
    pub remarks: [Vec<String>; 2],
    pub marks: Vec<(Hole, Mark)>,
    pub chart: Option<Chart>,
    pub card: Option<Card>,
    pub face_to_face: bool,
    /// Every hole, the stores too, can be chosen.
    pub editing: bool,
}

impl Scene {
    fn tool(&mut self, tool: Button, keys: &[Key]) {
        let keys = keys.iter().filter(|_| tool.enabled);
        self.shortcuts.extend(keys.map(|&key| (key, tool.action.clone())));
        self.tools.push(tool);
    }
}

pub fn of(app: &App) -> Scene {
    let (headline, detail) = app.message();
    let mut scene = Scene { headline, detail, ..Scene::default() };
    scene.shortcuts.push((Key::Char('m'), Action::ToggleSound));
    match &app.activity {
        Activity::Offline => games::offline(&mut scene, app),
        Activity::Online => games::online(&mut scene, app),
        Activity::Exercise(exercise) => study::exercise(&mut scene, app, exercise),
        Activity::Review(reviewing) => study::review(&mut scene, app, reviewing),
        Activity::Analysis(analysing) => study::analysis(&mut scene, app, analysing),
    }
    scene.remarks[app.near().index()].extend(app.language.house_rules(app.record().rules()));
    scene
}
