use super::super::testing::engine;
use super::*;

const KALAH: &str = include_str!("../../../assets/puzzles.txt");
const OWARE: &str = include_str!("../../../assets/puzzles-oware.txt");

fn assert_composes(composer: Composer, file: &str, count: usize) {
    let composed = composer.take(count).map(|puzzle| puzzle.to_line());
    let lines = [Puzzle::HEADING.to_owned()].into_iter().chain(composed);
    assert_eq!(Vec::from_iter(lines), Vec::from_iter(file.lines().take(1 + count)));
}

#[test]
fn composes_kalahs_first_puzzles() {
    assert_composes(Composer::kalah(engine(), 1), KALAH, 6);
}

#[test]
#[ignore = "long: run by ./build.sh test --full"]
fn composes_kalahs_practice_puzzles() {
    assert_composes(Composer::kalah(engine(), 1), KALAH, 240);
}

#[test]
fn composes_owares_first_puzzles() {
    assert_composes(Composer::oware(1), OWARE, 30);
}

#[test]
#[ignore = "long: run by ./build.sh test --full"]
fn composes_all_of_owares_puzzles() {
    assert_composes(Composer::oware(1), OWARE, Puzzle::ids(Variant::Oware).len());
}
