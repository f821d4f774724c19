//! The links and saves that version 1.1 added. Every later version must open them.

use super::{Phone, Player};
use crate::save::{Export, Lessons, Results, Saved, Settings};

#[test]
fn the_links_of_version_2_open() {
    for line in include_str!("../../../tests/fixtures/links-2.tsv").lines().skip(1) {
        let [link, element, text] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let mut player = Player::new(link);
        assert!(player.text(element).contains(text), "{link}");
        let parameter = |name: &str| link.split(['?', '&']).find_map(|it| it.strip_prefix(name));
        if let Some(rules) = parameter("rules=").filter(|_| !link.contains("quick")) {
            assert_eq!(player.ui.app.board().situation.record.rules().to_string(), rules);
        }
    }
}

#[test]
fn the_newer_parts_of_saves_and_exports_are_written_back_as_they_were_read() {
    fn check<T: Saved + Clone + PartialEq>(text: &str) -> T {
        let phone = Phone::default();
        phone.0.borrow_mut().files.insert(T::KEY.into(), text.into());
        assert_eq!(Some(&*phone.stored::<T>().encode()), text.lines().nth(1));
        phone.stored()
    }
    let lessons: Lessons = check(include_str!("../../../tests/fixtures/save-progress/lessons.txt"));
    let settings: Settings =
        check(include_str!("../../../tests/fixtures/save-progress/settings.txt"));
    let results: Results = check(include_str!("../../../tests/fixtures/save-progress/results.txt"));
    assert!(lessons != Lessons::default() && settings.hides_preview && settings.no_vibration);
    assert_eq!(results.wins(|_, _| true), 5);

    let text = include_str!("../../../tests/fixtures/export-1-profile.txt");
    let export = Export::read(text).unwrap();
    assert!(export.profiles.contains("|profile 000102030405060708090a0b0c0d0e0f"));
    assert_eq!(export.write(), text.trim());
}
