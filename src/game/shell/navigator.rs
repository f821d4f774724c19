//! The one navigation stack: the activities and sheets that the player has opened, in order.
//!
//! Each layer is one step for Back. Only the topmost activity is on the board, and only the
//! topmost sheet above it is on the screen.

use super::context::{Context, Message};
use super::screen::Activity;
use crate::features;
use crate::save::Route;
use crate::ui::{OnlineSheet, Sheet};
use mancala_coach::ladder::Character;

/// Far more than the menus lead to. Only links opened one over another get this deep.
const MAX_LAYERS: usize = 24;

const ONLINE_SHEETS: [(&str, OnlineSheet); 6] = [
    ("terms", OnlineSheet::Terms),
    ("profile", OnlineSheet::Profile),
    ("name", OnlineSheet::Name),
    ("link", OnlineSheet::Link),
    ("opponents", OnlineSheet::Opponents),
    ("leaders", OnlineSheet::Leaders),
];

pub enum Layer {
    Activity(Box<dyn Activity>),
    Sheet(Sheet),
}

pub struct Navigator {
    /// Beneath everything. Back from here leaves the game.
    root: Box<dyn Activity>,
    layers: Vec<Layer>,
    /// What has been closed and Forward would reopen, the latest last.
    pub forward: Vec<Route>,
    /// Grows with each change of screen.
    pub serial: u32,
}

impl Navigator {
    pub fn new(root: Box<dyn Activity>, context: &mut Context) -> Navigator {
        let mut navigator = Navigator { root, layers: Vec::new(), forward: Vec::new(), serial: 0 };
        navigator.changed(true, context);
        navigator
    }

    /// The steps from here to the root.
    pub fn depth(&self) -> usize {
        self.layers.len()
    }

    /// The steps from the activity on the board to the root.
    pub fn front_depth(&self) -> usize {
        self.depth() - self.sheets().count()
    }

    /// The activity on the board.
    pub fn front(&self) -> &dyn Activity {
        let topmost = self.layers.iter().rev().find_map(|layer| match layer {
            Layer::Activity(activity) => Some(activity),
            Layer::Sheet(_) => None,
        });
        &**topmost.unwrap_or(&self.root)
    }

    pub fn front_mut(&mut self) -> &mut dyn Activity {
        let topmost = self.layers.iter_mut().rev().find_map(|layer| match layer {
            Layer::Activity(activity) => Some(activity),
            Layer::Sheet(_) => None,
        });
        &mut **topmost.unwrap_or(&mut self.root)
    }

    /// The sheets over the activity on the board, the topmost first.
    pub fn sheets(&self) -> impl Iterator<Item = &Sheet> {
        self.layers.iter().rev().map_while(|layer| match layer {
            Layer::Sheet(sheet) => Some(sheet),
            Layer::Activity(_) => None,
        })
    }

    /// The depth at which the activity whose routes have this name stands, if it is open.
    pub fn find(&self, name: &str, context: &Context) -> Option<usize> {
        let is_it = |layer: &Layer| layer.route(context).is_some_and(|route| route.name == name);
        self.layers.iter().position(is_it).map(|index| index + 1)
    }

    pub fn route_at(&self, depth: usize, context: &Context) -> Option<Route> {
        self.layers.get(depth.checked_sub(1)?)?.route(context)
    }

    /// Opens a layer, and forgets what Forward would have reopened, as a browser does.
    pub fn push(&mut self, layer: Layer, context: &mut Context) {
        self.pop_to(MAX_LAYERS - 1, context);
        self.forward.clear();
        self.add(layer, context);
    }

    fn add(&mut self, layer: Layer, context: &mut Context) {
        self.changed(matches!(layer, Layer::Activity(_)), context);
        self.layers.push(layer);
    }

    /// Closes the topmost layer, if there is one above the root.
    pub fn pop(&mut self, context: &mut Context) {
        let Some(layer) = self.layers.last() else { return };
        match layer.route(context) {
            Some(route) => self.forward.push(route),
            // Forward cannot pass a layer that it cannot reopen.
            None => self.forward.clear(),
        }
        self.remove(self.depth(), context);
    }

    pub fn pop_to(&mut self, depth: usize, context: &mut Context) {
        while self.depth() > depth {
            self.pop(context);
        }
    }

    pub fn close_sheets(&mut self, context: &mut Context) {
        self.pop_to(self.front_depth(), context);
    }

    /// Closes the activity on the board, unless it is the root, and the sheets over it.
    pub fn close_front(&mut self, context: &mut Context) {
        self.pop_to(self.front_depth().saturating_sub(1), context);
    }

    /// Closes the question on the screen, if there is one. It belongs to its moment, and must not be
    /// found again beneath something else.
    pub fn close_question(&mut self, context: &mut Context) {
        if let Some(Layer::Sheet(Sheet::Confirmation(_))) = self.layers.last() {
            self.pop(context);
        }
    }

    /// Closes the layer at this depth, and leaves those above it open.
    pub fn remove(&mut self, depth: usize, context: &mut Context) {
        let is_covered = depth < self.front_depth();
        match self.layers.remove(depth - 1) {
            Layer::Activity(mut activity) => {
                activity.close(context);
                self.changed(!is_covered, context);
            }
            Layer::Sheet(_) => self.changed(false, context),
        }
    }

    /// Closes every layer, and begins again from another root.
    pub fn reset(&mut self, root: Box<dyn Activity>, context: &mut Context) {
        self.pop_to(0, context);
        self.root = root;
        self.changed(true, context);
    }

    /// Reopens the layer closed last. False if there is none, or it cannot be opened any more.
    pub fn go_forward(&mut self, context: &mut Context) -> bool {
        let is_open = self.forward.pop().is_some_and(|route| self.reopen(&route, context));
        if !is_open {
            self.forward.clear();
        }
        is_open
    }

    /// Adds the layer that a route describes, and tells whether it could.
    pub fn reopen(&mut self, route: &Route, context: &mut Context) -> bool {
        let layer = match sheet_of(route) {
            Some(sheet) => Some(Layer::Sheet(sheet)),
            None => features::open(route, context).map(Layer::Activity),
        };
        layer.map(|layer| self.add(layer, context)).is_some()
    }

    /// What reopens the stack, from the bottom up.
    pub fn routes(&self, context: &Context) -> Vec<Route> {
        self.layers.iter().map_while(|layer| layer.route(context)).collect()
    }

    fn changed(&mut self, front_changed: bool, context: &mut Context) {
        self.serial = self.serial.wrapping_add(1);
        if front_changed {
            context.post(Message::FrontChanged);
        }
        context.post(Message::Navigated);
    }
}

impl Layer {
    fn route(&self, context: &Context) -> Option<Route> {
        match self {
            Layer::Activity(activity) => Some(activity.route(context)),
            Layer::Sheet(sheet) => route_of(sheet),
        }
    }
}

/// A question has no route: it belongs to the moment at which it was asked.
fn route_of(sheet: &Sheet) -> Option<Route> {
    let (name, state) = match sheet {
        Sheet::Home => ("home-sheet", ""),
        Sheet::Ladder => ("ladder-sheet", ""),
        Sheet::Rival(rival) => ("rival-sheet", rival.id()),
        Sheet::Daily(months) => return Some(Route::new("daily-sheet", months.to_string())),
        Sheet::Progress => ("progress-sheet", ""),
        Sheet::Looks => ("looks-sheet", ""),
        Sheet::Transfer => ("transfer-sheet", ""),
        Sheet::Install => ("install-sheet", ""),
        Sheet::Moves => ("moves-sheet", ""),
        Sheet::NewGame => ("new-game-sheet", ""),
        Sheet::Games => ("games-sheet", ""),
        Sheet::OpenGame => ("open-game-sheet", ""),
        Sheet::Rules => ("rules-sheet", ""),
        Sheet::Menu => ("menu-sheet", ""),
        Sheet::Privacy => ("privacy-sheet", ""),
        Sheet::Help => ("help-sheet", ""),
        Sheet::Statistics => ("statistics-sheet", ""),
        Sheet::Server => ("server-sheet", ""),
        Sheet::Online(OnlineSheet::Opponent(id)) => {
            return Some(Route::new("opponent-sheet", id.to_string()));
        }
        Sheet::Online(sheet) => ("online-sheet", ONLINE_SHEETS.iter().find(|it| it.1 == *sheet)?.0),
        Sheet::Learn => ("learn-sheet", ""),
        Sheet::History => ("history-sheet", ""),
        Sheet::Share(link) => ("share-sheet", link.as_str()),
        Sheet::OfActivity(name) => ("activity-sheet", name.as_str()),
        Sheet::Confirmation(_) => return None,
    };
    Some(Route::new(name, state.to_owned()))
}

pub fn sheet_of(route: &Route) -> Option<Sheet> {
    Some(match route.name.as_str() {
        "home-sheet" => Sheet::Home,
        "ladder-sheet" => Sheet::Ladder,
        "rival-sheet" => Sheet::Rival(Character::from_id(&route.state)?),
        "daily-sheet" => Sheet::Daily(route.state.parse::<u8>().ok()?.into()),
        "progress-sheet" => Sheet::Progress,
        "looks-sheet" => Sheet::Looks,
        "transfer-sheet" => Sheet::Transfer,
        "install-sheet" => Sheet::Install,
        "moves-sheet" => Sheet::Moves,
        "new-game-sheet" => Sheet::NewGame,
        "games-sheet" => Sheet::Games,
        "open-game-sheet" => Sheet::OpenGame,
        "rules-sheet" => Sheet::Rules,
        "menu-sheet" => Sheet::Menu,
        "privacy-sheet" => Sheet::Privacy,
        "help-sheet" => Sheet::Help,
        "statistics-sheet" => Sheet::Statistics,
        "server-sheet" => Sheet::Server,
        "opponent-sheet" => Sheet::Online(OnlineSheet::Opponent(route.state.parse().ok()?)),
        "online-sheet" => Sheet::Online(ONLINE_SHEETS.iter().find(|it| it.0 == route.state)?.1),
        "learn-sheet" => Sheet::Learn,
        "history-sheet" => Sheet::History,
        "share-sheet" => Sheet::Share(route.state.clone()),
        "activity-sheet" => Sheet::OfActivity(route.state.clone()),
        _ => return None,
    })
}
