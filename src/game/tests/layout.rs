//! Every screen at many sizes and in every language: nothing clipped, overlapping or too small.

use super::online::{hosting, idle, matched};
use super::*;
use crate::features::new_game::chosen_form;
use crate::io::{Input, Install};
use crate::parts::Part;
use crate::pocket::letters::Letters;
use crate::save::BoardLook;
use crate::ui::font::SMALLEST;
use crate::ui::{Event, Face, Frame, Rect, TARGET, Viewport, Widget};
use mancala_core::rules::{Side, Variant};
use mancala_net::matchplay::ActionKind;
use mancala_net::protocol::Presence;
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

/// The screens of the home, the ladder, the daily puzzle, the review's verdict and the progress.
fn tour_from_home(language: &str, walk: &mut dyn FnMut(&mut Player, &str)) {
    use mancala_coach::ladder::Character;
    let link = format!("?lang={language}");
    let mut player = Player::on(&playing(Character::Toucan, DECIDED), &link);
    walk(
        &mut player,
        "home continue finish-game news close review moment-1 why better next-mistake moves",
    );
    walk(&mut player, "listed-move-22 moves analyse-here back summary moment-3 home home-menu");
    walk(
        &mut player,
        "looks board-contrast seeds-contrast sheet-home home-progress transfer import export-text",
    );
    walk(&mut player, "sheet-home home-calendar earlier-month later-month daily-today");
    player.solve_with_hints();
    walk(&mut player, "daily puzzle-run");
    player.solve_with_hints();
    walk(&mut player, "back mistakes");
    player.solve_with_hints();
    walk(&mut player, "home");
    for &variant in Variant::ALL {
        walk(&mut player, &format!("home-{} home-ladder", variant.name()));
        for rival in Character::ALL {
            walk(&mut player, &format!("rival-{}", rival.id()));
            player.tap("close");
        }
        player.tap("close");
    }
    walk(&mut player, "home-ladder rival-owl start learn analysis home");
    walk(
        &mut Player::on(
            &playing(Character::Capybara, "kalah4.S.36"),
            &format!("{link}&game=kalah4.S.36"),
        ),
        "",
    );
    walk(&mut Player::new(&format!("{link}&game=kalah4.S.31")), "moment-1 better next");
    for rival in Character::ALL {
        let phone = playing(rival, "kalah4.S");
        phone.store(|awards: &mut crate::save::Awards| {
            awards.add_stars(Variant::Kalah, rival, [true; 3])
        });
        walk(&mut Player::on(&phone, &link), "");
        walk(&mut Player::on(&playing(rival, DECIDED), &link), "finish-game");
    }
    let mut player = Player::on(&playing(Character::Owl, "kalah4.S.1"), &link);
    player.finish();
    walk(&mut player, "home home-calendar mistakes");
    for install in [Install::ByPrompt, Install::ByHand] {
        let mut player = super::home::regular(&link);
        player.tell(Input::CanInstall(install));
        walk(&mut player, "home-calendar mistakes");
    }
    let mut player = super::home::regular(&link);
    player.tell(Input::CanInstall(Install::ByHand));
    walk(&mut player, "home-progress transfer install");
    let mut player = super::home::regular(&link);
    player.tell(Input::UpdateReady);
    walk(&mut player, "home-update");
    let mut player = Player::new(&link);
    (player.boot.absent_parts, player.boot.can_vibrate) = (vec![Part::Extras], true);
    player.reload();
    walk(&mut player, "menu close home");
    player.tell(Input::Downloaded(Part::Extras, false));
    walk(&mut player, "");
}

/// The screens of terms, clocks, profiles, opponents and watching.
fn tour_of_people(language: &str, walk: &mut dyn FnMut(&mut Player, &str)) {
    use super::people::{regular, spectator};
    use mancala_net::matchplay::Terms;
    use mancala_net::protocol::{Name, Reaction};
    let link = format!("?lang={language}");
    let mut player = regular(&link);
    walk(
        &mut player,
        "terms clock-days clock-7d first-random rated allow-watching done leaders close",
    );
    walk(
        &mut player,
        "profile own-name face-12 close profile-device replace-secret cancel delete-profile",
    );
    walk(&mut player, "cancel close close opponents opponent-2 block block challenge close");
    // The longest name, in the game with the longest name.
    let rival = player.referee.rival.as_mut().unwrap();
    (rival.name, rival.rating.is_provisional) = (Name::picked_by([6, 12, 8]), true);
    let terms = Terms {
        rules: Variant::Avalanche.standard_rules(),
        ..chosen_form(&player.ui.app.context).terms()
    };
    player.referee.challenge(terms);
    walk(&mut player, "new-game tab-online close open-online accept leave new-game tab-online");
    player.referee.queue.delay = 900;
    walk(&mut player, "quick-match play-computer new-game tab-online");

    let mut player = super::clocks::under_way(&format!("{link}&play=invite&rated=yes&clock=3+2"));
    player.referee.spectators = 12;
    player.referee.react(Reaction::NiceMove);
    let ply = player.referee.room.as_ref().unwrap().game.record.moves().len();
    player.referee.opponent(ActionKind::Draw { ply });
    walk(&mut player, "answer-draw close talk share-watch close");
    idle(&mut player, 160);
    walk(&mut player, "");
    player.referee.resign_rated([261, -18]);
    walk(&mut player, "home");
    let mut player = super::online::meeting(&format!("{link}&play=quick&rules=avalanche4"));
    matched(&mut player, Side::North);
    for _ in 0..2 {
        idle(&mut player, 31);
        walk(&mut player, "");
    }
    walk(&mut spectator(&link), "watch audience close");

    let mut player = super::clocks::under_way(&format!("{link}&play=invite&clock=10+5"));
    walk(&mut player, "leave confirm open-online");
    super::away::go_offline(&mut player);
    walk(&mut player, "resign confirm leave new-game tab-online close");
    player.referee.opponent(ActionKind::Resign);
    super::away::reconnect(&mut player);
    walk(&mut player, "new-game close open-result rematch leave");
    player.referee.opponent_is(Presence::Left);
    walk(&mut player, "new-game create-invite close");
    player.referee.expire();
    player.reload();
    walk(&mut player, "new-game");
    let expired =
        super::game_list::rows(&mut player).into_iter().find(|it| it.1.contains("222223"));
    walk(&mut player, &expired.unwrap().0);
}

/// Walks through every screen, and has each one checked.
pub fn tour(language: &str, check: &mut dyn FnMut(&mut Player)) {
    let open = |link: &str| Player::new(&format!("?lang={language}&{link}"));
    let mut walk = |player: &mut Player, ids: &str| {
        player.tell(Input::Voices(language.into()));
        player.rest();
        check(player);
        for id in ids.split_whitespace() {
            player.tap(id);
            check(player);
        }
    };
    tour_from_home(language, &mut walk);
    super::organiser::tour(language, &mut walk);
    tour_of_people(language, &mut walk);
    let mut player = open("");
    walk(
        &mut player,
        "menu help close privacy close close home home-progress statistics close history close close close south-3 south-3 north-1",
    );
    walk(
        &mut player,
        "new-game level-medium level-hard level-perfect rules seeds-6 empty-capture done start cancel",
    );
    walk(
        &mut player,
        "new-game tab-friend tab-online join key-A close close learn origins close link-kalah-chain close close",
    );
    for &variant in Variant::ALL {
        let mut player = open(&format!("play=easy&start=classic&rules={}4", variant.name()));
        walk(&mut player, "new-game game close level-medium level-hard level-perfect tab-online");
        walk(&mut player, "close learn help close tutorial");
        for lesson in mancala_coach::Lesson::of(variant) {
            player.tell(Input::Link(format!("?lesson={}", lesson.id())));
            walk(&mut player, "south-1 next");
            for pit in player.playable() {
                player.tap("restart next");
                walk(&mut player, &pit);
            }
        }
        walk(&mut player, "seed-by-seed restart south-1");
    }
    walk(&mut open("play=friend&rules=avalanche4"), "south-1 new-game fair-start rules");
    let mut player = open("play=friend&rules=oware4&position=1,0,0,0,0,0,23,1,0,0,0,0,0,23");
    for pit in 1..=6 {
        walk(&mut player, &format!("south-{pit} north-{pit}"));
    }
    walk(
        &mut player,
        "review share close back home home-calendar puzzle-run hint home home-progress history",
    );
    walk(&mut player, "open-game open-ogn");
    player.tell(Input::File("Ff * [Variant \"Kalah\"] F *".into()));
    walk(&mut player, "ogn-game-2");
    walk(&mut open("play=friend&rules=oware4&position=1,0,0,0,0,2,0,0,0,0,0,0,0,0"), "south-1");

    let mut player = open("play=easy&start=fair");
    walk(&mut player, "new-game level-perfect tab-friend close");
    for _ in 0..2 {
        player.finish();
        walk(&mut player, "home home-progress history close close close rematch");
        player.wait(1_500);
    }

    let mut player = open("play=friend&rules=kalah6e&position=2,1,0,3,0,1,30,0,2,1,1,0,3,28");
    walk(&mut player, "hint menu face-to-face help close close");
    player.finish();
    walk(
        &mut player,
        "review previous previous previous share close back rematch home home-progress history",
    );
    walk(&mut player, "close close close new-game close menu face-to-face close");
    let mut player = open("play=perfect&rules=kalah6e&position=1,0,0,0,0,0,20,0,0,0,0,6,0,21");
    player.tell(Input::UpdateReady);
    walk(&mut player, "hint south-1");
    walk(&mut open("game=kalah4.0_0_0_0_6_1_24_1_0_0_0_0_2_19_N.6"), "turning-point south-1");
    walk(
        &mut open("position=1,0,4,3,2,1,19,1,0,0,1,0,1,15"),
        "lines close edit clear done south-1 add-seed type open-position",
    );
    walk(&mut open("play=easy&position=1,1,1,1,1,1,1,1,1,1,1,1,1,1+-"), "");
    let phone = Phone(Rc::new(RefCell::new(Disk { denied: true, ..Disk::default() })));
    walk(&mut Player::on(&phone, &format!("?lang={language}")), "");
    let (phone, winning) = nearly_won();
    walk(
        &mut Player::on(&phone, &format!("?lang={language}")),
        &format!("{winning} home home-progress statistics reset"),
    );

    walk(&mut open("position=1,0,0,0,0,1,34,1,0,0,0,0,1,34"), "edit add-seed");
    walk(&mut open("join=ACDEF0"), "");
    let mut player = open("play=invite&rules=kalah5e");
    walk(&mut player, "close new-game tab-online close");
    player.referee.opponent_is(Presence::Here);
    walk(&mut player, "south-3 open-online");
    let mut player = open("");
    hosting(&mut player);
    player.referee.opponent_is(Presence::Away);
    walk(&mut player, "menu carry close resign confirm");
    player.referee.opponent(ActionKind::Rematch);
    player.referee.opponent_is(Presence::Here);
    walk(&mut player, "leave home home-progress history");
    for side in Side::ALL {
        let mut player = open("play=quick");
        idle(&mut player, 16);
        walk(&mut player, "");
        matched(&mut player, side);
        idle(&mut player, 60);
        walk(&mut player, "leave");
    }
    let mut player = open("");
    hosting(&mut player);
    (player.boot.server, player.boot.site, player.referee.down) = (None, None, true);
    player.reload();
    walk(&mut player, "leave new-game tab-online close menu server");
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
