//! Every sentence that a player reads or hears, in every language. The texts are model-written.

pub mod help;
mod language;
pub mod pack;
pub mod page;
mod table;

mod board;
mod coach;
mod games;
mod ladder;
mod online;
mod privacy;
mod progress;
mod review;
mod rules;
mod tournament;

pub use coach::figure;
pub use language::{Language, Phrase};
pub use pack::HelpLine;
pub use privacy::PRIVACY;
pub use rules::HelpSection;

/// One item of a row that is a list, whose items are parted by semicolons.
fn item(list: &str, index: usize) -> String {
    list.split(';').nth(index).unwrap_or_default().into()
}

/// A difference with its sign, which nought does not have.
fn signed(number: i32) -> String {
    let sign = ["−", "", "+"][(number.signum() + 1) as usize];
    format!("{sign}{}", number.unsigned_abs())
}

/// Like `12:05`.
fn minutes_and_seconds(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

impl Language {
    /// The first language that we have among tags like `pt-BR, en;q=0.8` or `es_MX.UTF-8`.
    pub fn find(tags: &str) -> Option<Language> {
        tags.split(',').find_map(|tag| {
            let code = tag.trim().split(|c: char| !c.is_ascii_alphabetic()).next()?;
            Language::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
        })
    }
}

/// Every entry of the table that the game itself draws, with the names of its arguments.
pub fn everything() -> Vec<(Phrase, &'static [&'static str])> {
    let help = help::HELP
        .iter()
        .chain(PRIVACY)
        .flat_map(|section| section.paragraphs.iter().chain([&section.title]));
    let mut all = table::SECTIONS.concat();
    all.push((Phrase(Language::ALL.map(Language::own_name)), &[]));
    all.extend(help.map(|phrase| (*phrase, &[][..])));
    all
}

#[cfg(test)]
mod tests {
    use super::*;
    use mancala_net::online::{Name, Reaction};

    #[test]
    fn every_translation_uses_exactly_its_arguments() {
        for (phrase, names) in everything() {
            for text in phrase.0 {
                let fields = text.split('{').skip(1).map(|rest| rest.split_once('}').unwrap().0);
                let fields: Vec<Vec<&str>> =
                    fields.map(|field| field.split('|').collect()).collect();
                assert!(!text.is_empty() && !text.contains('\n') && !text.starts_with('#'));
                assert!(
                    fields.iter().all(|f| names.contains(&f[0]) && [1, 3].contains(&f.len())),
                    "{text}"
                );
                assert!(names.iter().all(|name| fields.iter().any(|f| f[0] == *name)), "{text}");
            }
        }
    }

    #[test]
    fn a_list_has_as_many_items_in_every_language() {
        for say in Language::ALL {
            let lists = [
                say.character_names(),
                say.species(),
                say.greetings(),
                say.concessions(),
                say.months(),
            ];
            let others = [
                say.styles(),
                say.weekdays(),
                say.achievement_titles(),
                say.achievement_tasks(),
                say.board_looks(),
                say.seed_looks(),
            ];
            assert_eq!(lists.map(|list| list.split(';').count()), [12; 5]);
            assert_eq!(others.map(|list| list.split(';').count()), [8, 7, 15, 15, 5, 5]);
            let people = [say.name_nouns(), say.name_adjectives(), say.faces(), say.reactions()];
            let lengths = [Name::WORDS, Name::WORDS, Name::FACES, Reaction::ALL.len() as u8];
            assert_eq!(people.map(|list| list.split(';').count() as u8), lengths);
            let tournament = [
                say.formats(),
                say.about_formats(),
                say.tie_rules(),
                say.result_sources(),
                say.standings_columns(),
                say.games_columns(),
            ];
            assert_eq!(tournament.map(|list| list.split(';').count()), [3, 3, 3, 4, 9, 8]);
        }
    }

    #[test]
    fn each_section_of_the_table_finds_its_own_rows() {
        let say = Language::English;
        assert_eq!(
            [say.game_name(), say.try_again(), say.close()],
            ["Mancala", "Try again", "Close"]
        );
        assert!(say.unreachable().starts_with("Cannot reach the server"));
        assert!(matches!(say.help().next(), Some(HelpLine::Title("What Mancala is"))));
    }

    #[test]
    fn plurals_agree_with_their_number() {
        let said = |language: Language, seeds| language.seeds(seeds);
        assert_eq!(said(Language::Portuguese, 1), "1 semente");
        assert_eq!(said(Language::Portuguese, 11), "11 sementes");
        assert_eq!(said(Language::English, 0), "0 seeds");
        assert_eq!(said(Language::Spanish, 1), "1 semilla");
    }

    #[test]
    fn a_chain_reads_as_a_sequence() {
        let [one, _, three, _, _, six] = mancala_core::rules::Pit::ALL;
        assert_eq!(Language::Portuguese.chain(&[three]), "buraco 3");
        assert_eq!(Language::Portuguese.chain(&[three, six]), "buraco 3, depois 6");
        assert_eq!(Language::English.chain(&[three, six, one]), "pit 3, then 6, 1");
    }

    #[test]
    fn finds_the_systems_language() {
        assert_eq!(Language::find("fr-FR, es-419;q=0.8, en"), Some(Language::Spanish));
        assert_eq!(Language::find("PT_br.UTF-8"), Some(Language::Portuguese));
        assert_eq!(Language::find("est,C"), None);
    }
}
