//! Keeps the fields of a save that this version does not understand, for the version that does.

use super::json::items;

fn name(field: &str) -> &str {
    field.split(':').next().unwrap_or_default().trim()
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
        let understood = items(understood);
        let unknown = items(stored).into_iter().filter(|field| !understood.contains(field));
        let describe = |field: &str| UnknownField {
            stored: field.to_owned(),
            understood: understood.iter().find(|it| name(it) == name(field)).map(|&it| it.into()),
        };
        UnknownFields(unknown.map(describe).collect())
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
}
