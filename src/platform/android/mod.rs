//! The game on Android. The activity, in `android/java/`, is the other half.
//!
//! Here the loop is Android's own `GLSurfaceView`, and not macroquad's, which ends the process when
//! a surface or a context is lost. Each activity has a view, a thread and a game, which takes up
//! where the saves left off.

mod documents;
mod exports;
mod field;
mod host;
mod mailbox;
mod notices;
mod reader;
mod shell;

use crate::native::Session;
use crate::paint::{Painter, gles2};
use field::Field;
use host::Android;
use mailbox::{News, System};
use mancala_game::{Event, Input, Key, Millis, Point, Rect, Viewport};
use reader::Reader;

/// miniquad's own way in, which it must be able to name although nothing takes it.
#[unsafe(no_mangle)]
extern "C" fn quad_main() {}

struct Game {
    session: Session<Android>,
    /// There is none from the loss of a context until the next frame.
    painter: Option<Painter>,
    field: Field,
    reader: Reader,
    is_away: bool,
    is_touched: bool,
}

impl Game {
    fn new(size: Point) -> Game {
        Game {
            session: Session::new(Android::default(), viewport(size)),
            painter: None,
            field: Field::default(),
            reader: Reader::default(),
            is_away: false,
            is_touched: false,
        }
    }

    /// Draws a frame of this size, and gives the time until the next is due, if one is.
    fn frame(&mut self, size: Point) -> Result<Option<Millis>, String> {
        if std::mem::take(&mut self.is_away) {
            self.session.input(Input::Visible(true));
        }
        let is_resized = self.session.resize(viewport(size));
        let news = std::mem::take(&mut mailbox::lock().news);
        for news in news {
            match news {
                News::Event(event) => self.event(event),
                News::Input(input) => self.session.input(input),
            }
        }
        self.session.catch_up();
        let (now, viewport) = (self.session.now(), self.session.viewport);
        if is_resized {
            self.field.reveal(&mut self.session.ui, now);
        }
        let screen = self.session.ui.screen(now);
        self.field.follow(screen, viewport.safe, viewport.density, self.is_touched);
        self.reader.follow(screen, viewport);

        let painter = match &mut self.painter {
            Some(painter) => painter,
            none => none.insert(Painter::new()?),
        };
        gles2::begin_frame(size);
        let needs = self.session.paint(painter, size);
        gles2::context().commit_frame();
        let timer = needs.timer.map(|due| due.saturating_sub(self.session.now()));
        Ok(if needs.frame { Some(0) } else { timer })
    }

    fn event(&mut self, mut event: Event) {
        match &event {
            Event::Down(_) => self.is_touched = true,
            Event::Lift(_) | Event::Leave => self.is_touched = false,
            Event::Edit(id, text) if !self.field.accept(id, text) => return,
            _ => {}
        }
        if let Event::Down(at) | Event::Move(at) | Event::Lift(at) = &mut event {
            *at = *at * self.session.viewport.density.recip();
        }
        let is_back = event == Event::Key(Key::Escape);
        if !self.session.event(event) && is_back {
            shell::ask("leave", &[]);
        }
    }

    /// There will be no frame until the game is in sight again.
    fn hide(&mut self) {
        self.is_away = true;
        self.event(Event::Leave);
        self.field.close();
        self.session.suspend();
    }
}

fn viewport(size: Point) -> Viewport {
    let System { density, text_scale, insets, .. } = mailbox::system();
    let [left, top, right, bottom] = insets.map(|pixels| pixels as f32 / density);
    let (width, height) = (size.x / density, size.y / density);
    let (w, h) = ((width - left - right).max(1.0), (height - top - bottom).max(1.0));
    let safe = Rect { x: left, y: top, w, h };
    Viewport { width, height, density, safe, scale: None, text_size: text_scale }
}
