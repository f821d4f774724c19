//! The desktop's loop, which sleeps between the frames that it needs.

use super::events::Events;
use crate::native::{Host, Session, log_error};
use crate::paint::Painter;
use macroquad::miniquad::window::{schedule_update, screen_size};
use macroquad::window::{next_frame, screen_dpi_scale, screen_height, screen_width};
use mancala_game::{Rect, Viewport, point};
use std::time::Duration;

/// Where no other thread can wake the loop, timers, the socket and the search are polled this often.
const POLL: Duration = Duration::from_millis(50);

/// The game, as the future that macroquad runs.
pub async fn run(host: impl Host) {
    let mut painter = Painter::new().unwrap_or_else(|cause| {
        log_error(&format!("cannot draw on this graphics driver: {cause}"));
        std::process::exit(1)
    });
    #[cfg(target_os = "linux")]
    let mut sleeper = super::x11::Sleeper::new();
    let (mut session, mut events) = (Session::new(host, viewport()), Events::new());
    let mut nap = Duration::ZERO;
    loop {
        let events = events.take();
        // A frame shows only when it ends, so the nap comes first, and not at all after an input.
        if events.is_empty() && session.viewport == viewport() {
            #[cfg(target_os = "linux")]
            if let Some(sleeper) = &mut sleeper {
                sleeper.sleep(std::mem::take(&mut nap));
            }
            std::thread::sleep(nap.min(POLL));
        }
        session.resize(viewport());
        for event in events {
            session.event(event);
        }
        session.catch_up();
        let (width, height) = screen_size();
        let needs = session.paint(&mut painter, point(width, height));
        let is_waiting = needs.timer.is_some() || needs.work || session.is_connected();
        let runs_on = needs.frame || is_waiting || cfg!(target_os = "linux");
        nap = match needs.timer {
            _ if needs.frame || !runs_on => Duration::ZERO,
            Some(due) => Duration::from_millis(due.saturating_sub(session.now())),
            None => Duration::MAX,
        };
        if runs_on {
            schedule_update();
        }
        next_frame().await;
    }
}

fn viewport() -> Viewport {
    let (width, height) = (screen_width(), screen_height());
    let safe = Rect { x: 0.0, y: 0.0, w: width, h: height };
    Viewport { width, height, safe, density: screen_dpi_scale(), scale: None, text_size: 1.0 }
}
