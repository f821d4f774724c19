//! Keeps the fields of a save that this version does not understand, for the version that does.

use super::json::items;

/// Fields past this many are dropped. No version writes nearly so many, and the work is their square.
const MOST_FIELDS: usize = 200;

fn name(field: &str) -> &str {
    field.split_once(':').map_or("", |(name, _)| name.trim())
}

/// The first of `fields` with this field's name, which is the only one that is ever read.
fn first_like<'a>(field: &str, fields: &[&'a str]) -> Option<&'a str> {
    fields.iter().copied().find(|other| name(other) == name(field))
}

/// The fields of a stored object that would not survive being read and written again: those with
/// an unknown name, and those with an unknown value, such as a language added later.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct UnknownFields(Vec<UnknownField>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct UnknownField {
    stored: String,
    /// What this version would write in its place, if anything.
    understood: Option<String>,
}

impl UnknownFields {
    /// `understood` is `stored` after it has been decoded and encoded again.
    pub fn between(stored: &str, understood: &str) -> UnknownFields {
        if stored == understood || !stored.starts_with('{') {
            return UnknownFields::default();
        }
        let (mut stored, understood) = (items(stored), items(understood));
        stored.truncate(MOST_FIELDS);
        // They are kept in the order in which `restore` writes them, so that a save reads back equal.
        let mut unknown: Vec<UnknownField> = Vec::new();
        for field in understood.iter().chain(&stored) {
            let (theirs, ours) = (first_like(field, &stored), first_like(field, &understood));
            if let Some(theirs) = theirs.filter(|&theirs| Some(theirs) != ours)
                && unknown.iter().all(|kept| kept.stored != theirs)
            {
                unknown
                    .push(UnknownField { stored: theirs.into(), understood: ours.map(Into::into) });
            }
        }
        UnknownFields(unknown)
    }

    /// Puts them back into a newly encoded object, but for any that the player has since changed.
    pub fn restore(&self, encoded: String) -> String {
        if self.0.is_empty() {
            return encoded;
        }
        let mut fields = items(&encoded);
        for UnknownField { stored, understood } in &self.0 {
            match fields.iter_mut().find(|field| name(field) == name(stored)) {
                Some(field) if Some(*field) == understood.as_deref() => *field = stored,
                None if understood.is_none() => fields.push(stored),
                _ => {}
            }
        }
        format!("{{{}}}", fields.join(","))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_unknown_names_and_values_until_the_player_changes_them() {
        let stored = r#"{"language":"fr","muted":false,"theme":[1,2]}"#;
        let unknown = UnknownFields::between(stored, r#"{"language":"","muted":false}"#);
        assert_eq!(
            unknown.restore(r#"{"language":"","muted":true}"#.into()),
            r#"{"language":"fr","muted":true,"theme":[1,2]}"#
        );
        assert_eq!(
            unknown.restore(r#"{"language":"pt","muted":true}"#.into()),
            r#"{"language":"pt","muted":true,"theme":[1,2]}"#
        );
    }

    #[test]
    fn what_is_restored_reads_back_equal_whatever_the_stored_order() {
        let understood = r#"{"language":""}"#;
        let unknown = UnknownFields::between(r#"{"theme":1,"language":"fr"}"#, understood);
        let restored = unknown.restore(understood.into());
        assert_eq!(UnknownFields::between(&restored, understood), unknown);
    }

    #[test]
    fn a_repeated_name_does_not_replace_the_value_that_was_read() {
        let understood = r#"{"muted":true}"#;
        let unknown = UnknownFields::between(r#"{"muted":true,"muted":false}"#, understood);
        assert_eq!(unknown.restore(understood.into()), understood);
        let unknown = UnknownFields::between(r#"{"muted","muted":true}"#, understood);
        assert_eq!(unknown.restore(understood.into()), r#"{"muted":true,"muted"}"#);
    }
}
