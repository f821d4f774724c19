use super::super::testing::engine;
use super::*;

fn assert_composes_the_file(count: u16) {
    let composed = Composer::new(engine(), 1).map(|puzzle| puzzle.to_line());
    let lines = [Puzzle::HEADING.to_owned()].into_iter().chain(composed.take(count.into()));
    let file = include_str!("../../../assets/puzzles.txt").lines().take(1 + usize::from(count));
    assert_eq!(lines.collect::<Vec<_>>(), file.collect::<Vec<_>>());
}

#[test]
fn composes_the_first_puzzles_of_the_file() {
    assert_composes_the_file(6);
}

#[test]
#[ignore = "long: run by ./build.sh test --full"]
fn composes_the_whole_file() {
    assert_composes_the_file(240);
}

#[test]
fn greed_is_the_most_seeds_at_once_or_over_the_turn() {
    // Pit 1 captures three at once. Pit 6 stores one, and then pit 1 can still capture.
    let position: Position = "1,0,1,2,0,1,0,1,0,0,1,2,1,0 S".parse().unwrap();
    let greedy = position.legal_moves().filter(|&pit| is_greedy(position, pit));
    assert_eq!(greedy.map(Pit::number).collect::<Vec<_>>(), [1, 6]);
}

#[test]
fn composes_the_whole_file_of_oware() {
    let composed = super::super::OwareComposer::new(1).map(|puzzle| puzzle.to_line()).take(150);
    assert!(composed.eq(include_str!("../../../assets/puzzles-oware.txt").lines().skip(1)));
}
