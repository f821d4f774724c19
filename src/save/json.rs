//! Keeps the parts of a JSON text that this version does not understand, which nanoserde would drop.

/// The elements of an array or the `"name":value` fields of an object, each as it was written.
pub fn items(json: &str) -> Vec<&str> {
    let mut items = Vec::new();
    let (mut depth, mut start) = (0_u32, 0);
    let (mut in_string, mut escaped) = (false, false);
    for (index, byte) in json.bytes().enumerate() {
        if in_string {
            (in_string, escaped) = (escaped || byte != b'"', !escaped && byte == b'\\');
            continue;
        }
        if depth == 1 && matches!(byte, b',' | b']' | b'}') {
            items.push(json[start..index].trim());
        }
        match byte {
            b'"' => in_string = true,
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth == 1 && (byte == b',' || start == 0) {
            start = index + 1;
        }
    }
    items.retain(|item| !item.is_empty());
    items
}

/// The elements of `json`, if it is an array.
pub fn elements(json: &str) -> Option<Vec<&str>> {
    json.starts_with('[').then(|| items(json))
}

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
    fn splits_only_at_the_top_and_outside_strings() {
        assert_eq!(
            items(r#"[{"a":[1,2]}, "x,]\"\\" ,3]"#),
            [r#"{"a":[1,2]}"#, r#""x,]\"\\""#, "3"]
        );
        assert_eq!(items(r#"{"a":{"b":1,"c":2},"é":"}"}"#), [r#""a":{"b":1,"c":2}"#, r#""é":"}""#]);
        assert!(items("[ ]").is_empty() && items("7").is_empty());
    }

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
