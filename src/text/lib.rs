//! Every sentence that a player reads or hears, in every language. The texts are model-written.

mod help;
mod languages;
pub mod pack;
mod table;

mod board;
mod coach;
mod games;
mod ladder;
mod online;
mod progress;
mod review;
mod tournament;

pub use coach::figure;
pub use help::HelpSection;
pub use languages::Language;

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

#[cfg(test)]
mod tests {
    use super::*;
    use mancala_net::online::{Name, Reaction};

    #[test]
    fn every_translation_uses_exactly_its_arguments() {
        for language in Language::ALL {
            for (_, names, text) in language.game_rows() {
                let fields = text.split('{').skip(1).map(|rest| rest.split_once('}').unwrap().0);
                let fields: Vec<Vec<&str>> =
                    fields.map(|field| field.split('|').collect()).collect();
                assert!(!text.is_empty() && !text.contains('\n'));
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
            assert_eq!(others.map(|list| list.split(';').count()), [8, 7, 15, 15, 6, 5]);
            assert_eq!(
                [say.theme_titles(), say.theme_ideas()].map(|list| list.split(';').count()),
                [8; 2]
            );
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

    /// The compiler cannot tell, since the game is another crate.
    #[test]
    fn every_sentence_is_used() {
        fn read(folder: &std::path::Path) -> String {
            let code = |path: std::path::PathBuf| match path.file_stem().unwrap().to_str() {
                Some("tests" | "languages") => String::new(),
                _ if path.is_dir() => read(&path),
                _ => std::fs::read_to_string(path).unwrap(),
            };
            folder.read_dir().unwrap().map(|entry| code(entry.unwrap().path())).collect()
        }
        let code = ["../game", "../platform", "."].map(|it| read(it.as_ref())).concat();
        let uses = code
            .split(['.', ':'])
            .filter_map(|it| it.split(|c: char| c != '_' && !c.is_alphanumeric()).next());
        let used: std::collections::BTreeSet<&str> = uses.collect();
        let names = Language::English.game_rows().into_iter().map(|row| row.0);
        assert_eq!(Vec::from_iter(names.filter(|name| !used.contains(name))), [""; 0]);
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
