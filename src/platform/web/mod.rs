//! The game in a web page. The other half of this module is `web/js`.
//!
//! The page calls in for every event, timer and answer of its worker, and none of those draws, so
//! the app keeps running in a hidden tab, where there are no frames.

mod browser;
mod elements;
mod exports;
mod flat;
mod page;
mod parts;
mod speaker;

use super::window::window;
use crate::lateness::Lateness;
use crate::paint::Painter;
use elements::Elements;
use macroquad::miniquad::window::screen_size;
use mancala_game::{Input, Ui, Viewport, point};
use page::now;
use speaker::Speaker;
use std::cell::RefCell;
use std::process::ExitCode;

struct WebApp {
    ui: Ui,
    elements: Elements,
    speaker: Speaker,
    lateness: Lateness,
    /// miniquad reads the density once, but zooming changes it.
    viewport: Viewport,
}

thread_local! {
    static WEB_APP: RefCell<Option<WebApp>> = const { RefCell::new(None) };
}

/// Sets the game up and returns. From then on the page drives it.
pub fn main() -> ExitCode {
    let (viewport, (boot, is_flat)) = (page::viewport(), page::boot());
    let mut ui = Ui::new(boot, Box::new(browser::Browser), viewport, now());
    ui.use_platform_fields();
    let (elements, speaker, lateness) = Default::default();
    WEB_APP.set(Some(WebApp { ui, elements, speaker, lateness, viewport }));
    // macroquad cannot start without GL, so the page then calls `mancala_paint_flat` for each frame.
    if !is_flat {
        macroquad::Window::from_config(window(None), draw());
    }
    ExitCode::SUCCESS
}

/// Paints what `mancala_lay_out` has laid out.
async fn draw() {
    let Ok(mut painter) = Painter::new().map_err(|cause| page::cannot_draw(&cause)) else {
        return;
    };
    loop {
        with_game(|game| {
            let (width, height) = screen_size();
            let density = width / game.viewport.width.max(1.0);
            let resolution = painter.prepare(&mut game.ui, point(width, height), density, now());
            page::size_canvas(
                resolution.x,
                resolution.y,
                game.ui.last_screen().pixel_size.unwrap_or(0),
            );
            painter.draw(resolution);
            game.end_frame();
            if painter.wants_frame() {
                game.ui.redraw();
            }
        });
        macroquad::window::next_frame().await;
    }
}

impl WebApp {
    fn end_frame(&mut self) {
        let frame = self.ui.last_screen();
        self.elements.show(frame);
        if self.lateness.count(frame.is_animated, now()) {
            self.ui.input(Input::FramesLate, now());
        }
    }
}

/// Runs `action`, does what the app then asks for, and tells the page when to call again.
fn with_game(action: impl FnOnce(&mut WebApp)) {
    WEB_APP.with_borrow_mut(|game| {
        let Some(game) = game else { return };
        action(game);
        for effect in game.ui.take_effects() {
            page::perform(effect, &mut game.speaker);
        }
        page::schedule(game.ui.needs());
    });
}
