//! The daily puzzle on a calendar that the test moves, and the run of puzzles.

use super::*;
use crate::io::{Effect, Input};
use crate::save::{DailyResults, Training};
use mancala_coach::Puzzle;
use mancala_core::rules::Variant;
use phone::FIRST_DAY;

impl Player {
    /// Moves the calendar's clock to this hour UTC, in this time zone.
    pub(super) fn travel(&mut self, hours: i32, zone_hours: i32) {
        let mut disk = self.phone.0.borrow_mut();
        (disk.hours, disk.zone_hours) = (hours, zone_hours);
        drop(disk);
        self.tell(Input::Visible(true));
    }

    /// The puzzle on the board, by its start.
    pub(super) fn puzzle(&self) -> Puzzle {
        let start = self.ui.app.board().situation.record.start();
        Puzzle::ids(start.variant())
            .chain(Puzzle::course_ids(start.variant()))
            .filter_map(Puzzle::get)
            .find(|it| it.line.start() == start)
            .unwrap()
    }

    pub(super) fn solve_unaided(&mut self) {
        let line = self.puzzle().line;
        while !self.playable().is_empty() {
            let ply = self.ui.app.board().situation.record.moves().len();
            self.tap(&format!("south-{}", line.moves()[ply]));
        }
    }

    fn solve_todays(&mut self) {
        self.tap("home-daily");
        self.solve_with_hints();
        self.tap("home");
    }

    fn streak(&mut self) -> String {
        self.tap("home-calendar");
        let streak = self.text("streak");
        self.tap("close");
        streak
    }
}

fn at_home() -> Player {
    let mut player = Player::new("");
    player.tap("home");
    player
}

#[test]
fn the_puzzle_turns_at_local_midnight_and_one_begun_before_it_counts_for_its_day() {
    let mut player = at_home();
    // 23:00 in São Paulo, when UTC is already in the next day.
    player.travel(26, -3);
    player.tap("home-daily");
    assert_eq!(player.puzzle().id, Puzzle::daily(Variant::Kalah, FIRST_DAY).unwrap());
    player.travel(27, -3);
    player.reload();
    assert_eq!(player.text("status"), "Puzzle of 15 January");
    player.solve_with_hints();
    player.tap("home");
    assert_eq!(player.text("home-daily"), "Daily puzzle. 1 day. Today’s is waiting!");
    player.solve_todays();
    assert_eq!(player.text("home-daily"), "Daily puzzle. Solved · 2 days in a row");
}

#[test]
fn days_of_23_and_25_hours_keep_the_streak() {
    let mut player = at_home();
    // Late on one day, and at its first hour on the next two, across each change of the clocks.
    for (hours, zone) in [(26, -3), (27, -3), (50, -2), (97, -2), (99, -3)] {
        player.travel(hours, zone);
        player.solve_todays();
    }
    assert_eq!(player.streak(), "5 days in a row");
}

#[test]
fn travel_and_a_wrong_clock_destroy_nothing() {
    let mut player = at_home();
    for day in 0..2 {
        player.travel(24 * day + 11, 12);
        player.solve_todays();
    }
    // West over the date line, to a date that is already solved.
    player.travel(30, -10);
    assert!(player.text("home-daily").ends_with("Solved · 2 days in a row"));
    let saved = player.file("daily");
    for years in [-50, 30] {
        player.travel(years * 365 * 24, 0);
        assert_eq!(player.streak(), "A new one every day");
    }
    player.travel(40, 0);
    assert_eq!((player.streak(), player.file("daily")), ("2 days in a row".into(), saved));
}

#[test]
fn a_missed_day_can_be_made_up_and_a_future_one_cannot_be_played() {
    let mut player = at_home();
    for day in [0, 2] {
        player.travel(24 * day, 0);
        player.solve_todays();
    }
    assert_eq!(player.streak(), "1 day in a row");
    player.tap("home-calendar");
    assert!(player.has("day-17") && !player.has("day-18"));
    player.tap("day-16");
    player.solve_with_hints();
    player.tap("back");
    assert_eq!(
        [player.text("streak"), player.text("day-16")],
        ["3 days in a row", "16 January. Solved"]
    );
    player.tap("earlier-month");
    assert_eq!((player.text("month"), player.depth), ("December 2026".into(), 2));
}

#[test]
fn the_shared_result_tells_how_each_step_went_and_no_move() {
    let mut player = at_home();
    player.tap("home-daily");
    let line = player.puzzle().line;
    let wrong =
        player.playable().into_iter().find(|id| *id != format!("south-{}", line.moves()[0]));
    // Neither a reload nor starting again wipes the slip.
    player.tap(&wrong.unwrap());
    player.reload();
    player.tap("restart");
    player.solve_unaided();
    player.tap("daily share-daily");
    let steps =
        player.phone.stored::<DailyResults>().on(Variant::Kalah, FIRST_DAY).unwrap().steps.len();
    let marks = format!("🔶{}", "🟢".repeat(steps - 1));
    let text = format!(
        "Mancala · Daily puzzle · 15 January\n{marks}\n🔥 1 day in a row\nhttps://mancala.example/?open=daily"
    );
    assert!(player.effects.contains(&Effect::Share(text)));
    assert!(Player::new("https://mancala.example/?open=daily").has("daily-today"));
}

#[test]
fn the_run_gets_harder_with_success_and_easier_with_help() {
    let mut player = Player::new("");
    player.tap("home home-calendar puzzle-run");
    let (first, mut seen) = (player.puzzle().difficulty(), Vec::new());
    for _ in 0..12 {
        assert!(!seen.contains(&player.puzzle().id));
        seen.push(player.puzzle().id);
        player.solve_unaided();
        // Solving it again earns nothing more.
        player.tap("restart");
        player.solve_unaided();
        player.tap("next");
    }
    let (peak, training) = (player.puzzle().difficulty(), player.phone.stored::<Training>());
    assert!(peak > first + 300, "{first} to {peak}");
    assert_eq!(
        (training.rated, training.best_run, player.text("status")),
        (12, 12, "Run · 12 in a row".into())
    );
    for _ in 0..6 {
        player.tap("hint skip");
    }
    assert!(player.puzzle().difficulty() < peak - 100);
    assert_eq!(player.text("status"), "Puzzle run");
}

fn todays_steps(player: &Player) -> String {
    player.phone.stored::<DailyResults>().on(Variant::Kalah, FIRST_DAY).unwrap().steps.clone()
}

#[test]
fn a_hint_outlasts_leaving_the_puzzle_and_counts_in_a_tab_that_was_open_before() {
    for is_in_other_tab in [false, true] {
        let mut player = at_home();
        let mut other_tab = Player::on(&player.phone, "?open=daily");
        other_tab.tap("daily-today");
        player.tap("home-daily hint back");
        player.reload();
        player.tap("home-daily");
        let mut solver = if is_in_other_tab { other_tab } else { player };
        solver.solve_unaided();
        assert!(todays_steps(&solver).starts_with("20"), "{}", todays_steps(&solver));
    }
}

#[test]
fn the_analysis_of_the_daily_puzzle_counts_as_a_hint() {
    let mut player = at_home();
    player.tap("home-daily");
    let position = player.puzzle().line.start().to_string().replace(' ', "+");
    Player::on(&player.phone, &format!("?position={position}")).rest();
    player.solve_unaided();
    assert!(todays_steps(&player).starts_with('2'), "{}", todays_steps(&player));
}

#[test]
fn the_picked_game_and_its_run_outlast_a_reload() {
    let mut player = at_home();
    player.tap("home-oware home-calendar puzzle-run");
    player.reload();
    player.tap("skip");
    assert_eq!(player.puzzle().line.rules().variant(), Variant::Oware);
    player.tap("home");
    assert_eq!(player.element("home-oware").1.role, Role::Toggle(true));
}

#[test]
fn a_calendar_left_open_turns_its_day_at_midnight() {
    let mut player = at_home();
    player.tap("home-calendar");
    player.phone.0.borrow_mut().hours = 24;
    let due = player.ui.needs().timer.expect("nothing would wake the game");
    player.wait(due - player.now);
    assert_eq!(player.text("day-16"), "16 January. Today");
}

#[test]
fn oware_has_a_daily_puzzle_and_a_streak_of_its_own() {
    let mut player = at_home();
    player.solve_todays();
    player.tap("home-oware");
    assert_eq!(player.text("home-daily"), "Daily puzzle. A new one every day");
    player.tap("home-daily");
    assert_eq!(Some(player.puzzle().id), Puzzle::daily(Variant::Oware, FIRST_DAY));
    player.reload();
    player.solve_unaided();
    player.tap("daily share-daily");
    let Some(Effect::Share(text)) =
        player.effects.iter().rfind(|it| matches!(it, Effect::Share(_)))
    else {
        panic!()
    };
    assert!(
        text.starts_with("Oware · Daily puzzle") && text.ends_with("?open=daily&rules=oware4"),
        "{text}"
    );
    let mut friend = Player::new(text.lines().last().unwrap());
    friend.tap("daily-today");
    assert_eq!(friend.puzzle().line.rules().variant(), Variant::Oware);
    assert_eq!(player.phone.stored::<DailyResults>().all().len(), 2);
}
