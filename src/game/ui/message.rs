//! The strip over the board: a headline, a detail or a note, perhaps one offer, and the corners' buttons.

use super::flow::Words;
use super::passage::Passage;
use super::{
    Action, Builder, Button, Color, Icon, Rect, Role, Scene, Style, TARGET, button, portrait, theme,
};

/// The size of a teacher's words, and that of ordinary text, for those that would not fit.
const SPEECH: f32 = 18.0;
const LONG_SPEECH: f32 = 15.0;

/// An answer to the player, which stays until they next act.
pub struct Note {
    pub text: String,
    pub urgent: bool,
}

pub struct Message<'a> {
    pub scene: &'a Scene,
    /// It takes the place of the detail.
    pub note: Option<&'a Note>,
    /// The words are for the player across the table.
    pub is_turned: bool,
    /// False if the detail is shown elsewhere.
    pub has_detail: bool,
}

/// A message that has been given its place.
pub struct Strip {
    words: Passage,
    window: Rect,
    /// Whether the words are on paper, which then fills the window.
    has_ground: bool,
    face: Option<Rect>,
    offer: Option<Rect>,
    pub corners: Vec<(Rect, Button)>,
}

impl Message<'_> {
    fn detail(&self) -> &str {
        self.note.map_or(&self.scene.detail, |note| &note.text)
    }

    fn is_urgent(&self) -> bool {
        self.note.is_some_and(|note| note.urgent)
    }

    /// Cuts its place off the top of the body. That is the `usual` height, so that the board stays still,
    /// unless the words need more. Beyond `most`, they scroll.
    pub fn lay_out(&self, builder: &mut Builder, body: &mut Rect, usual: f32, most: f32) -> Strip {
        let (scale, text, target) = (builder.scale, builder.text_scale, TARGET * builder.scale);
        let mut area = Rect { h: usual, ..*body };
        let corners = self.cut_corners(builder, &mut area);
        let has_ground = self.is_urgent() || self.scene.speaker.is_some();
        area = area.at_most(if has_ground { 760.0 } else { 620.0 } * text, usual);

        // The offer stands beside the words if that leaves them room, and otherwise beneath them.
        let (mut offer, mut beneath) = (None, 0.0);
        if let Some(button) = self.scene.offer.as_ref().filter(|_| !self.is_urgent()) {
            let label = Words::new(&button.label, builder.bold(15.0, theme::INK));
            let whole = label.width() + if button.icon.is_some() { 50.0 } else { 26.0 } * scale;
            let width = whole
                .min(area.w * 0.3)
                .max(label.least_width().max(label.width() * 0.58) + 14.0 * scale);
            let height = |width: f32| (label.height(width - 6.0 * scale) + 4.0 * scale).max(target);
            offer = Some(if area.w - width >= 125.0 * text && height(width) <= usual {
                area.cut_right(width + 6.0 * scale).at_most(width, height(width))
            } else {
                beneath = height(area.w) + 2.0 * scale;
                Rect { h: height(area.w), ..area }
            });
        }

        let mut column = area.inset(if has_ground { 8.0 } else { 7.0 } * scale, 0.0);
        let side = (column.w * 0.16).min(usual * 0.7);
        let has_face = self.scene.speaker.is_some() && column.w > 210.0 * text;
        let face = has_face.then(|| column.cut_left(side + 6.0 * scale).cut_left(side));
        let margin = if has_ground { 4.0 } else { 2.0 } * scale;
        let write = |builder: &mut Builder, has_headline, speech| {
            builder.passage(column, &|builder, column| {
                self.write(builder, column, has_headline, speech)
            })
        };
        let mut words = write(builder, !self.is_urgent(), SPEECH);
        // The headline gives way to a long detail before the board does.
        if !words.fits(usual - beneath - 2.0 * margin)
            && self.has_detail
            && !self.detail().is_empty()
        {
            words = write(builder, false, SPEECH);
            // A child who reads slowly should not have to scroll a lesson's sentence.
            if self.scene.speaker.is_some() && !words.fits(most - beneath - 2.0 * margin) {
                words = write(builder, false, LONG_SPEECH);
            }
        }
        let least_window = builder.bold(15.0, theme::INK).height(2);
        let height = (words.height + beneath + 2.0 * margin)
            .min(most.max(beneath + least_window))
            .max(usual);
        let mut strip = Rect { x: area.x, w: area.w, ..body.cut_top(height) };
        if let Some(offer) = offer.as_mut().filter(|_| beneath > 0.0) {
            offer.y = strip.cut_bottom(beneath).y;
        }
        let face = face.map(|face| Rect { y: strip.y, h: strip.h, ..face }.at_most(side, side));
        Strip { words, window: strip.inset(0.0, margin), has_ground, face, offer, corners }
    }

    /// The way home is in the same corner of every screen. Where there is room, the words stay centred.
    fn cut_corners(&self, builder: &Builder, area: &mut Rect) -> Vec<(Rect, Button)> {
        let (scale, target, say) =
            (builder.scale, TARGET * builder.scale, builder.app.context.language);
        let home = button("home", String::new(), Action::GoHome).named(say.home()).icon(Icon::Home);
        let headline = if self.scene.speaker.is_some() { "" } else { &self.scene.headline };
        let speak = builder.speak_button(format!("{headline}\n{}", self.detail()).trim());
        let mut left = area.cut_left(target + 4.0 * scale);
        let is_narrow = area.w < 300.0 * builder.text_scale;
        let is_high = area.h >= 2.0 * target - 0.1;
        // On a narrow strip a second button goes under the first, and leaves the words their width.
        let mut others = Vec::from_iter(self.scene.corner.clone().into_iter().chain(speak));
        let under = if is_high && (is_narrow || others.len() > 1) { others.pop() } else { None };
        let mut corners = Vec::new();
        if let Some(under) = under {
            left = left.at_most(left.w, 2.0 * target + 4.0 * scale);
            corners.push((left.cut_bottom(left.h / 2.0), under));
        }
        corners.insert(0, (left, home));
        if others.is_empty() && area.w > 520.0 * builder.text_scale {
            area.cut_right(left.w);
        }
        corners.extend(others.into_iter().map(|other| (area.cut_right(left.w), other)));
        corners.into_iter().map(|(rect, button)| (rect.at_most(target, target), button)).collect()
    }

    fn write(&self, builder: &mut Builder, column: &mut Rect, has_headline: bool, speech: f32) {
        let (large, small) = match self.scene.speaker {
            _ if self.is_urgent() => {
                (builder.bold(21.0, theme::RED), builder.regular(14.5, theme::RED))
            }
            // A wide screen may be a projector's, whose back row must read this.
            Some(_) if column.w > 520.0 * builder.text_scale => {
                (builder.bold(16.0, theme::GREEN), builder.bold(27.0, theme::INK))
            }
            Some(_) => (builder.bold(12.5, theme::GREEN), builder.bold(speech, theme::INK)),
            None => (
                builder.bold(21.0, theme::CREAM),
                builder.regular(15.0, if self.note.is_some() { theme::GOLD } else { theme::CREAM }),
            ),
        };
        let centred = self.scene.offer.is_none() && self.scene.speaker.is_none();
        let line = |builder: &mut Builder, column: &mut Rect, is_headline: bool| {
            let (text, style) = if is_headline {
                (self.scene.headline.as_str(), large)
            } else {
                (self.detail(), small)
            };
            let style = Style { centred, upside_down: self.is_turned, ..style };
            match is_headline {
                true if has_headline => {
                    let rect = builder.paragraph(column, text, style);
                    builder.element(rect, "status", Role::Heading, text);
                }
                true => {
                    _ = builder.element(Rect { h: 1.0, ..*column }, "status", Role::Heading, text)
                }
                false if self.has_detail => self.write_detail(builder, column, style),
                false => {}
            }
        };
        // Turned round, the first line is the lowest.
        line(builder, column, !self.is_turned);
        line(builder, column, self.is_turned);
    }

    pub fn write_detail(&self, builder: &mut Builder, column: &mut Rect, style: Style) {
        if !self.detail().is_empty() {
            let rect = builder.paragraph(column, self.detail(), style);
            builder.element(
                rect,
                if self.note.is_some() { "note" } else { "detail" },
                Role::Text,
                self.detail(),
            );
        }
    }
}

impl Strip {
    pub fn scrolls(&self) -> bool {
        !self.words.fits(self.window.h)
    }

    /// Gives the corners' buttons, which come last in the order of reading.
    pub fn draw(self, builder: &mut Builder, scene: &Scene) -> Vec<(Rect, Button)> {
        let (scale, window) = (builder.scale, self.window);
        if self.has_ground {
            builder.fill(window.inset(0.0, -2.0 * scale), theme::CREAM, 16.0 * scale);
        }
        if let Some((done, all)) = scene.progress {
            let mut bar = Rect {
                y: window.bottom() - 3.0 * scale,
                h: 4.0 * scale,
                ..window.inset(16.0 * scale, 0.0)
            };
            builder.pill(bar, theme::PAPER_SUNKEN);
            builder.pill(bar.cut_left((bar.w * done as f32 / all as f32).max(bar.h)), theme::GREEN);
        }
        if let Some((face, (who, mood))) = self.face.zip(scene.speaker) {
            portrait::draw(builder, face, who, mood);
        }
        // A game's headline keeps its place as the lines under it come and go.
        let spare = (window.h - self.words.height).max(0.0) / 2.0;
        let lowered = if self.has_ground { spare } else { spare.min(9.0 * scale) };
        let ink: Color = if self.has_ground { theme::INK } else { theme::CREAM };
        builder.place(
            self.words,
            Rect { y: window.y + lowered, h: window.h - lowered, ..window },
            ink,
        );
        if let Some((rect, offer)) = self.offer.zip(scene.offer.as_ref()) {
            match scene.offer_is_quiet {
                true => builder.button_in(rect, offer, builder.palette.raised(), theme::CREAM),
                false => builder.button_in(rect, offer, theme::GOLD, theme::INK),
            }
            builder.frame.prompt = scene.offer_takes_focus.then(|| offer.id.clone());
        }
        self.corners
    }
}
