//! Where the games come from: three pictures, a few words under each, and the sources.

use crate::board::{Mood, Portrait};
use crate::shell::{Feature, Sheet};
use crate::ui::board_view::draw_arrow;
use crate::ui::{Builder, Page, Rect, Row, game_choice, point, portrait, rgb, rows, theme};
use mancala_core::rules::Variant;
use mancala_text::Language;

pub const SHEET: &str = "origins-sheet";
pub const FEATURE: Feature = Feature {
    screens: &[(SHEET, |route, _| Sheet::open(route, |app| page(app.context.language)))],
    ..Feature::EMPTY
};

/// The Atlantic's shores, a letter for each five degrees from 100° west and 40° north. Africa is `a`.
const MAP: [&str; 16] = [
    "#####             ###  ## ######",
    "####              aaaaa    #####",
    "#  #             aaaaaaaaaa#####",
    "#                aaaaaaaaaa ### ",
    "###  #           aaaaaaaaaaa ## ",
    "  ##             aaaaaaaaaaaa   ",
    "    #####         aaaaaaaaaaaa  ",
    "    ######            aaaaaaa   ",
    "    ########          aaaaaa    ",
    "    #########          aaaaa    ",
    "     #######           aaaaa a  ",
    "      ######           aaaa  a  ",
    "      #####            aaaa     ",
    "      ####             aaa      ",
    "      ###               a       ",
    "     ###                        ",
];

type Picture = fn(&mut Builder, Rect);

fn page(say: Language) -> Page {
    let parts: [(Picture, String); 3] = [
        (earth, say.origins_earth()),
        (ocean, say.origins_ocean()),
        (school, say.origins_school()),
    ];
    let part = |(number, (picture, words)): (usize, (Picture, String))| {
        let words = Row::Paragraph(words);
        Row::drawn(move |builder, column| {
            let width = column.w.min(400.0 * builder.scale);
            picture(builder, column.cut_top(width / 2.0).at_most(width, width));
            column.cut_top(6.0 * builder.scale);
            rows::draw_row(builder, &words, &format!("origin-{}", number + 1), column);
            column.cut_top(8.0 * builder.scale);
        })
    };
    let mut rows = Vec::from_iter(parts.into_iter().enumerate().map(part));
    rows.extend([Row::Paragraph(say.oware_words()), Row::Caption(say.origins_sources())]);
    Page::new(SHEET, say.origins(), rows)
}

/// Two rows of holes in the ground, under a tree.
fn earth(builder: &mut Builder, rect: Rect) {
    let unit = rect.w / 100.0;
    let at = |x: f32, y: f32| point(rect.x + x * unit, rect.y + y * unit);
    builder.fill(rect, rgb(0xffdf9e), 4.0 * unit);
    builder.line(at(20.0, 13.0), at(20.0, 13.0), rgb(0xf58a3c), 15.0 * unit);
    builder.line(at(80.0, 22.0), at(80.0, 9.0), rgb(0x6b4226), 4.5 * unit);
    for (from, to, y) in [(68.0, 92.0, 8.5), (73.0, 87.0, 5.5)] {
        builder.line(at(from, y), at(to, y), rgb(0x3f7d3a), 5.5 * unit);
    }
    builder.fill(
        Rect { y: rect.y + 20.0 * unit, h: 30.0 * unit, ..rect },
        rgb(0xcf8f5a),
        4.0 * unit,
    );
    for hole in 0..12 {
        let centre = at(17.5 + 13.0 * (hole % 6) as f32, 28.5 + 13.0 * (hole / 6) as f32);
        game_choice::draw_pit(builder, Rect::around(centre, 11.0 * unit, 11.0 * unit), 4, hole);
    }
}

/// A map in dots, with the ways from West Africa to the Americas.
fn ocean(builder: &mut Builder, rect: Rect) {
    let step = rect.w / 34.0;
    let at =
        |column: f32, row: f32| point(rect.x + (column + 1.5) * step, rect.y + (row + 1.0) * step);
    builder.fill(rect, rgb(0xcfe8f5), rect.w * 0.04);
    for (row, line) in MAP.iter().enumerate() {
        for (column, land) in line.chars().enumerate().filter(|&(_, land)| land != ' ') {
            let centre = at(column as f32, row as f32);
            builder.line(
                centre,
                centre,
                if land == 'a' { theme::AMBER } else { theme::GREEN },
                step * 0.95,
            );
        }
    }
    for to in [at(13.2, 9.6), at(6.5, 4.4), at(5.2, 1.2)] {
        let from = at(17.5, 6.4);
        builder.line(from, to, theme::RED, step * 0.3);
        draw_arrow(builder, to, (to - from) * (to - from).length().recip(), step * 0.9);
    }
}

/// Two children at a board of Awelé.
fn school(builder: &mut Builder, rect: Rect) {
    builder.fill(rect, rgb(0xd9ecc8), rect.w * 0.04);
    for (index, face) in [(0, 2), (3, 1)] {
        portrait::draw(
            builder,
            rect.column(index, 4, 0.0).at_most(rect.w * 0.21, rect.w * 0.21),
            Portrait::Person(face),
            Mood::Happy,
        );
    }
    game_choice::draw_picture(builder, rect.at_most(rect.w * 0.48, rect.w * 0.28), Variant::Oware);
}
