//! Every screen at many sizes and in every language: nothing clipped, overlapping or too small.

use super::tour::tour;
use super::*;
use crate::pocket::letters::Letters;
use crate::save::BoardLook;
use crate::ui::font::SMALLEST;
use crate::ui::{Event, Face, Frame, Rect, TARGET, Viewport, Widget};
use std::collections::BTreeMap;

/// Each size at 100% and, if `is_thorough`, at 150 and 200%. Otherwise only a few have large text.
fn viewports(is_thorough: bool) -> Vec<Viewport> {
    let plain = [
        (320, 568),
        (568, 320),
        (360, 640),
        (240, 320),
        (320, 240),
        (412, 915),
        (480, 320),
        (568, 568),
        (667, 375),
        (640, 480),
        (768, 1024),
        (1024, 768),
        (1920, 600),
        (3840, 2160),
    ];
    let notched = [
        Viewport { safe: Rect { x: 0.0, y: 47.0, w: 390.0, h: 763.0 }, ..viewport(390.0, 844.0) },
        Viewport { safe: Rect { x: 47.0, y: 0.0, w: 750.0, h: 369.0 }, ..viewport(844.0, 390.0) },
    ];
    // A desktop's browser, and then that and a phone's at a zoom of 200%.
    let browsers = [(1280.0, 720.0, 1.25), (640.0, 360.0, 1.25), (180.0, 320.0, 1.0)];
    let browsers = browsers.map(|(w, h, scale)| Viewport { scale: Some(scale), ..viewport(w, h) });
    let usual = Vec::from_iter(
        browsers.into_iter().chain(plain.map(|(w, h)| viewport(w as f32, h as f32))).chain(notched),
    );
    let enlarged = usual.iter().filter(|it| {
        is_thorough
            || [(320.0, 568.0), (568.0, 320.0), (1280.0, 720.0)].contains(&(it.width, it.height))
    });
    let enlarged = Vec::from_iter(
        enlarged.flat_map(|&it| [1.5, 2.0].map(|text_size| Viewport { text_size, ..it })),
    );
    [usual, enlarged].concat()
}

/// The box that a text's lines really take.
fn ink(widget: &Widget) -> Option<Rect> {
    let Look::Text { lines, style } = &widget.look else { return None };
    let width = lines.iter().map(|line| style.width(line)).fold(0.0, f32::max);
    let rect = Rect::around(widget.rect.centre(), width, style.height(lines.len()));
    (width > 0.0).then_some(if style.centred { rect } else { Rect { x: widget.rect.x, ..rect } })
}

fn within(inner: Rect, outer: Rect) -> bool {
    let outer = outer.grown(0.6);
    inner.x >= outer.x
        && inner.y >= outer.y
        && inner.right() <= outer.right()
        && inner.bottom() <= outer.bottom()
}

/// Whether a line ends in the middle of a word of one of these texts.
fn breaks_a_word(lines: &[String], texts: &[&str]) -> bool {
    lines
        .windows(2)
        .any(|pair| pair[0].len() < 16 && texts.iter().any(|text| text.contains(&pair.concat())))
}

fn faults(screen: &Frame, viewport: Viewport) -> Vec<String> {
    let is_phone_or_larger =
        viewport.safe.shorter_side() >= 320.0 && viewport.safe.w.max(viewport.safe.h) >= 568.0;
    let is_dialog =
        |widget: &Widget| widget.element.as_ref().is_some_and(|e| e.role == Role::Dialog);
    let dialog = screen.widgets.iter().position(is_dialog);
    let card = screen.widgets.iter().position(|widget| widget.id() == Some("result"));
    let has = |id| screen.widgets.iter().any(|widget| widget.id() == Some(id));
    // A pit is far wider than a target, and may be less high where words need the room.
    let may_have_low_pits = has("chart") || has("seed-by-seed") || viewport.text_size > 1.0;
    let is_projector = screen.dialog() == Some("projector");
    // The end card's paper comes just before its words.
    let paper = card.map(|card| screen.widgets[card - 1].rect);
    // A sheet hides all before it, and the end card what is under it.
    let first = dialog.unwrap_or(0);
    let widgets = &screen.widgets[first..];
    let names =
        widgets.iter().filter_map(|it| it.element.as_ref()).filter(|it| it.role != Role::Copyable);
    let texts = Vec::from_iter(names.map(|it| it.name.as_str()));
    let layer = |index: usize| {
        (widgets[index].scrolls, dialog.is_none() && card.is_some_and(|card| index >= card))
    };
    let mut faults = Vec::new();
    // Most widgets are only shapes, which cannot be at fault.
    let inks: Vec<Option<Rect>> = widgets.iter().map(ink).collect();
    let matters =
        |(index, widget): &(usize, &Widget)| widget.element.is_some() || inks[*index].is_some();
    let checked: Vec<(usize, &Widget)> = widgets.iter().enumerate().filter(matters).collect();
    for (place, &(index, widget)) in checked.iter().enumerate() {
        let mut fault =
            |what: &str| faults.push(format!("{what}: {:?} {:?}", widget.id(), widget.look));
        let shown = if widget.scrolls {
            Rect { y: viewport.safe.y, h: 0.0, ..widget.rect }
        } else {
            widget.rect
        };
        if (widget.element.is_some() || ink(widget).is_some()) && !within(shown, viewport.safe) {
            fault("off the screen");
        }
        if ink(widget).is_some_and(|ink| !within(ink, widget.rect)) {
            fault("text overflows");
        }
        // The words of a message come just before its element.
        if matches!(widget.id(), Some("status" | "detail"))
            && paper.zip(inks[index - 1]).is_some_and(|(paper, words)| paper.overlaps(words))
        {
            fault("the card covers part of the message");
        }
        if let Look::Text { lines, style } = &widget.look {
            // The board, a rule's picture and the projector are sized by their room, and their text with them.
            let is_on_plate = widgets.iter().any(|it| {
                it.id().is_some_and(|id| id.ends_with("th-player")) && it.rect.overlaps(widget.rect)
            });
            let is_picture = is_projector
                || is_on_plate
                || screen.moving.contains(&(first + index))
                || lines.concat().starts_with('+');
            let least = if is_picture {
                if viewport.text_size > 1.0 { 9.0 } else { 10.5 }
            } else {
                11.0 * viewport.text_size
            };
            // A page that is zoomed so far has no room for a whole sentence in a picture.
            if style.size <= SMALLEST
                && viewport.width >= 240.0
                && lines.iter().any(|line| line.ends_with('…'))
            {
                fault("text is cut short");
            }
            if is_phone_or_larger && style.size < least {
                fault("text too small");
            }
            if viewport.text_size == 1.0 && is_phone_or_larger && breaks_a_word(lines, &texts) {
                fault("a word is broken");
            }
        }
        let is_pit = widget.element.as_ref().is_some_and(|element| element.seeds.is_some());
        if widget.is_control()
            && is_phone_or_larger
            && !(is_pit && may_have_low_pits)
            && widget.rect.shorter_side() < TARGET - 0.01
        {
            fault("target too small");
        }
        for &(before, other) in &checked[..place] {
            let touch = |a: Rect, b: Rect| a.grown(-0.6).overlaps(b.grown(-0.6));
            if widget.id().is_some() && widget.id() == other.id() {
                fault("id used twice");
            }
            if widget.is_control()
                && other.is_control()
                && widget.scrolls == other.scrolls
                && touch(widget.rect, other.rect)
            {
                fault("targets overlap");
            }
            if layer(index) == layer(before)
                && inks[index].zip(inks[before]).is_some_and(|(a, b)| touch(a, b))
            {
                fault("texts overlap");
            }
        }
    }
    faults
}

/// Pocket grows the layout to suit its pixels, and its letters have widths of their own.
fn check_in_pocket(player: &mut Player, all: &mut BTreeMap<String, (f32, f32, f32)>) {
    let wear =
        |player: &mut Player, board| player.ui.app.context.change_settings(|it| it.board = board);
    let (worn, mut letters) = (player.ui.app.context.saves.settings.board, LETTERS.take());
    wear(player, BoardLook::Pocket);
    for (width, height, density, text_size) in [
        (240.0, 320.0, 1.0, 1.0),
        (320.0, 568.0, 2.0, 1.0),
        (360.0, 640.0, 2.0, 2.0),
        (1000.0, 640.0, 1.0, 1.0),
    ] {
        let viewport = Viewport { density, text_size, ..viewport(width, height) };
        player.send(Event::Resize(viewport));
        let frame = player.screen();
        let zoom = density / frame.pixel_size.unwrap() as f32;
        let mut found = faults(frame, viewport);
        found.retain(|fault| !fault.contains("too small"));
        for widget in &frame.widgets {
            let Look::Text { lines, style } = &widget.look else { continue };
            let room = widget.rect.w * zoom;
            let setting = letters.setting_for(
                lines,
                crate::Style { size: style.size * zoom, ..*style },
                room,
            );
            // A text has a margin of a few pixels round it.
            let overflowing =
                lines.iter().filter(|line| letters.width(line, setting) as f32 > room + 8.0);
            found.extend(overflowing.map(|line| format!("pixel type overflows: {line}")));
        }
        all.extend(
            found
                .into_iter()
                .map(|fault| (format!("in Pocket, {fault}"), (width, height, text_size))),
        );
    }
    LETTERS.set(letters);
    wear(player, worn);
}

thread_local! {
    static LETTERS: RefCell<Letters> = RefCell::default();
}

#[test]
fn slow_every_screen_fits_every_size_in_every_language() {
    check_every_screen(false);
}

#[test]
#[ignore = "long: run by ./build.sh test --full"]
fn every_screen_fits_every_size_with_large_text() {
    check_every_screen(true);
}

fn check_every_screen(is_thorough: bool) {
    let mut all = BTreeMap::new();
    for language in mancala_text::Language::ALL {
        tour(language.code(), &mut |player| {
            let home = player.viewport;
            for viewport in viewports(is_thorough) {
                player.send(Event::Resize(viewport));
                for fault in faults(player.screen(), viewport) {
                    all.entry(fault).or_insert((
                        viewport.width,
                        viewport.height,
                        viewport.text_size,
                    ));
                }
            }
            if player.ui.app.context.parts.extras().is_some() {
                check_in_pocket(player, &mut all);
            }
            player.send(Event::Resize(home));
        });
    }
    let report: Vec<String> = all.iter().map(|(fault, size)| format!("{size:?} {fault}")).collect();
    assert!(report.is_empty(), "{}", report.join("\n"));
}

#[test]
fn the_upright_board_is_still_counter_clockwise() {
    let mut player = Player::new("");
    for (width, height) in [(320.0, 568.0), (568.0, 320.0)] {
        player.send(Event::Resize(viewport(width, height)));
        let [a, b, c] = ["south-1", "south-6", "north-1"].map(|id| player.element(id).0.centre());
        // With y downwards, a left turn has a negative cross product.
        assert!((b - a).x * (c - b).y - (b - a).y * (c - b).x < 0.0);
        assert_eq!((b - a).x == 0.0, height > width);
    }
}

#[test]
fn the_font_has_every_glyph_used() {
    let mut texts = Vec::<String>::new();
    for say in mancala_text::Language::ALL {
        let rows = [say.game_rows(), say.privacy_text().rows()].concat();
        texts.extend(rows.iter().map(|row| row.2).chain([say.own_name()]).map(Into::into));
    }
    texts.push((' '..='~').chain("·×–−".chars()).collect());
    texts.push(
        ('\0'..=char::MAX).filter(|&it| mancala_net::tournament::TypedText::allows(it)).collect(),
    );
    texts.extend(
        [
            include_str!("../../../docs/teachers.md"),
            include_str!("../../../docs/teachers.pt-BR.md"),
        ]
        .map(|it| it.replace('\n', " ")),
    );
    for letter in texts.concat().chars() {
        for face in [Face::Regular, Face::Bold] {
            assert!(face.font().glyph(letter).0 != 0, "{letter:?} is missing");
        }
    }
}
