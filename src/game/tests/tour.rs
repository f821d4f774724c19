//! A walk through every screen, for the tests that check each of them.

use super::online::{hosting, idle, matched};
use super::*;
use crate::features::new_game::chosen_form;
use crate::io::{Input, Install};
use crate::parts::Part;
use mancala_core::rules::{Side, Variant};
use mancala_net::matchplay::ActionKind;
use mancala_net::protocol::Presence;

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

/// The screens of house rules, traditions and a move a day.
fn tour_of_family(language: &str, walk: &mut dyn FnMut(&mut Player, &str)) {
    let mut player = Player::new(&format!("?lang={language}"));
    walk(
        &mut player,
        "new-game rules no-captures play-on empty-row-takes seeds-6 clockwise done tab-online tab-friend start",
    );
    walk(
        &mut player,
        "learn help close close new-game rules rules-mangala done start learn help close close",
    );
    walk(&mut player, "new-game game game-oware rules rules-ouri done start learn help");
    for lesson in
        mancala_coach::Lesson::ALL.into_iter().filter(|it| it.rules().tradition().is_some())
    {
        player.tell(Input::Link(format!("?lesson={}", lesson.id())));
        walk(&mut player, "next");
    }
    let mut player =
        super::online::meeting(&format!("?lang={language}&play=invite&clock=1d&rules=kalah5npt"));
    player.boot.notices = crate::io::NoticeSupport::AfterInstall;
    player.reload();
    walk(&mut player, "notify close");
    player.referee.opponent_is(Presence::Here);
    walk(&mut player, "south-1");
    player.referee.opponent_is(Presence::Away);
    walk(&mut player, "talk give-nickname close close menu");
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
    tour_of_study(language, &mut walk);
    super::organiser::tour(language, &mut walk);
    tour_of_people(language, &mut walk);
    tour_of_family(language, &mut walk);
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
        for lesson in mancala_coach::Lesson::of(variant.standard_rules()) {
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

/// The screens of the course, homework, the rating and the tree of variations.
fn tour_of_study(language: &str, walk: &mut dyn FnMut(&mut Player, &str)) {
    let open = |link: &str| Player::new(&format!("?lang={language}&{link}"));
    for (game, themes) in [("kalah", "big-pit hoard"), ("oware", "big-pit starve opening")] {
        let mut player = open("open=home");
        player.tap(&format!("home-{game} home-learn"));
        walk(&mut player, "course theme-dodge south-store next");
        player.slip();
        walk(&mut player, "back");
        for theme in themes.split(' ') {
            walk(&mut player, &format!("theme-{theme} next"));
            player.tap("back");
        }
        walk(&mut player, &format!("sheet-home home-progress rating-{game}"));
    }
    walk(&mut open("open=learn"), "set-homework pick-kalah-chain unfold-trap pick-2050 make-link");
    let mut player = open("puzzles=2001,5001,oware-take,what,9999");
    walk(&mut player, "start-homework");
    player.solve_unaided();
    walk(&mut player, "back homework-again cancel");
    let mut player = open("position=1,2,0,3,1,2,14,2,1,0,2,3,1,16");
    walk(
        &mut player,
        "lines listed-line-4 undo undo undo undo undo undo undo lines listed-line-2 lines",
    );
    walk(&mut player, "listed-move-2 lines listed-remove-move cancel close back");
}
