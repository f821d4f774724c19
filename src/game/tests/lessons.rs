//! The lessons, for a player who cannot read, and for a teacher at the projector.

use super::*;
use crate::ui::{Icon, Look};
use mancala_coach::Lesson;
use mancala_core::rules::Variant;

impl Player {
    /// Where the hand's finger is. It reads no word of the screen.
    fn fingertip(&mut self) -> Option<Point> {
        self.find("hand").map(|(rect, _)| rect.centre())
    }

    fn shows_icon(&mut self, wanted: Icon) -> bool {
        let frame = self.screen();
        frame.widgets[frame.moving.clone()]
            .iter()
            .any(|it| matches!(it.look, Look::Icon { icon, .. } if icon == wanted))
    }

    /// Waits for the hand, and taps where it points.
    pub fn follow_hand(&mut self) {
        let at = (0..200).find_map(|_| {
            self.watch(500);
            self.fingertip()
        });
        self.watch(GLANCE);
        self.touch_at(at.expect("the hand comes"));
        self.rest();
    }

    /// Until a game is on the board.
    pub fn follow_hand_through_lessons(&mut self) {
        for _ in 0..200 {
            self.follow_hand();
            if self.ui.app.board().situation.is_game {
                return;
            }
        }
        panic!("the lessons never end");
    }
}

#[test]
fn slow_a_player_who_only_follows_the_hand_passes_every_lesson_and_meets_capi() {
    for &variant in Variant::ALL {
        for (width, height) in [(320.0, 568.0), (1280.0, 720.0)] {
            let first = Lesson::of(variant.standard_rules())[0].id();
            // A first visit has the hand on the way to Kalah's lessons.
            let mut player = Player::new(&if variant == Variant::Kalah {
                String::new()
            } else {
                format!("?lesson={first}")
            });
            player.send(Event::Resize(viewport(width, height)));
            player.follow_hand_through_lessons();
            let saves = player.ui.app.saves();
            assert!(
                Lesson::of(variant.standard_rules()).iter().all(|it| saves.lessons.has(it.id())),
                "{variant:?}"
            );
            assert_eq!(saves.game.record.rules().variant(), variant);
            assert_eq!(player.text("north-player"), "Capi");
            // It waited for the hand at every move, and still has half of its ten minutes.
            assert!(player.now < 5 * 60_000, "{variant:?} took {} s", player.now / 1000);
        }
    }
}

#[test]
fn a_lesson_plays_its_idea_by_itself_and_counts_the_seeds() {
    let mut player = Player::new("?lesson=kalah-sowing");
    assert!(player.text("hand").contains("You, pit 4"));
    let before = player.counts();
    player.watch(3_100);
    let mut counted = vec![0];
    while player.ui.app.board().is_moving() {
        player.watch(100);
        counted.push(player.ui.app.context.animator.fallen().len());
    }
    assert!(counted.len() > 20, "it is slow");
    counted.dedup();
    assert_eq!(counted, [0, 1, 2, 3, 4]);
    assert_ne!(player.counts(), before);
    assert!(
        player.text("hand").ends_with("My turn")
            && !player.ui.app.saves().lessons.has("kalah-sowing")
    );
}

#[test]
fn a_wrong_try_is_played_out_with_its_punishment_and_taken_back() {
    let mut player = Player::new("?lesson=kalah-defence");
    player.tap("next");
    let before = player.counts();
    assert!(player.shows_icon(Icon::Alert) && !player.has("hand"));
    player.tap("south-2");
    assert!(player.counts()[13] >= 5 && player.shows_icon(Icon::Close));
    player.watch(3_100);
    assert_eq!(player.counts(), before);
    assert!(!player.has("hand"));
    player.watch(2_600);
    assert!(player.text("hand").contains("You, pit 1"));
}

#[test]
fn a_wrong_try_leaves_the_goal_in_sight() {
    let mut player = Player::new("?lesson=kalah-extra");
    player.tap("next south-2");
    assert!(player.shows_icon(Icon::Close) && player.shows_icon(Icon::Again));
}

#[test]
fn a_lesson_is_passed_only_on_its_last_board_and_a_reload_keeps_the_board() {
    let mut player = Player::new("?lesson=kalah-extra");
    player.tap("next south-5 south-2 next");
    let counts = player.counts();
    player.reload();
    assert_eq!(player.counts(), counts);
    player.tap("south-3");
    assert!(player.shows_icon(Icon::Again) && !player.ui.app.saves().lessons.has("kalah-extra"));
    player.tap("south-1 back learn");
    assert_eq!(player.text("lesson-kalah-extra"), "2. Extra turn. Done");
}

#[test]
fn each_lesson_in_the_index_has_a_link_that_opens_it() {
    for lesson in Lesson::ALL {
        let mut teacher = Player::new(&format!("?play=friend&rules={}", lesson.rules()));
        teacher.tap(&format!("learn link-{}", lesson.id()));
        let mut pupil = Player::new(&teacher.text("lesson-link"));
        teacher.tap(&format!("close lesson-{}", lesson.id()));
        assert_eq!(
            (pupil.text("status"), pupil.counts()),
            (teacher.text("status"), teacher.counts())
        );
    }
    assert_eq!(Player::new("?lesson=+Kalah-Chain").text("status"), "3/6 · A chain");
    assert!(Player::new("?lesson=chess").text("note").contains("“lesson”"));
}

#[test]
fn a_move_is_stepped_seed_by_seed_and_draws_nothing_while_it_waits() {
    for is_still in [false, true] {
        let mut player = Player::new("?play=friend");
        player.tell(Input::ReducedMotion(is_still));
        player.tap("menu seed-by-seed close south-1");
        for seed in 1..=3 {
            player.watch(60_000);
            assert_eq!(player.text("detail"), format!("Seed {seed}"));
            assert!(!player.ui.needs().frame);
            match seed {
                1 => player.tap("next-seed"),
                2 => player.tap("north-3"),
                _ => assert!(player.key(Key::PageDown)),
            }
            player.rest();
        }
        assert_eq!(player.text("status"), "Player 2’s turn");
    }
}

#[test]
fn the_rules_open_on_a_picture_for_each() {
    for (game, pictures) in [("kalah", 5), ("oware", 7), ("avalanche", 6)] {
        let mut player = Player::new(&format!("?play=friend&rules={game}4"));
        player.tap("menu help");
        let ids = Vec::from_iter(
            player
                .elements()
                .into_iter()
                .filter(|it| !it.inert && it.role == Role::Text)
                .map(|it| it.id),
        );
        assert!(
            ids[..pictures].iter().all(|id| id.starts_with("rule-"))
                && !ids[pictures].starts_with("rule-"),
            "{ids:?}"
        );
    }
}

#[test]
fn no_lessons_sentence_scrolls_on_a_small_phone_with_the_largest_text() {
    let mut scrolling = Vec::new();
    for (language, lesson) in ["pt", "en", "es"]
        .into_iter()
        .flat_map(|it| Lesson::ALL.iter().map(move |lesson| (it, lesson)))
    {
        let mut player = Player::new(&format!("?lesson={}&lang={language}", lesson.id()));
        player.send(Event::Resize(Viewport { text_size: 2.0, ..viewport(320.0, 568.0) }));
        for _ in ["its idea", "its task"] {
            scrolling.extend(player.screen().scroll.is_some().then(|| player.text("detail")));
            player.ui.app.execute(player.ui.app.scene().tools.pop().unwrap().action);
        }
    }
    assert!(scrolling.is_empty(), "{scrolling:#?}");
}
