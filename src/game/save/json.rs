//! Reads the JSON that nanoserde writes.
//!
//! nanoserde's own reader would add 15 KB to the download, mostly tables for parsing floats, which
//! no save holds.

/// Each byte that is neither white space nor within a string, and where it is. A string leaves its
/// two quotes.
fn marks(json: &str) -> impl Iterator<Item = (usize, u8)> {
    let (mut in_string, mut is_escaped) = (false, false);
    json.bytes().enumerate().filter(move |&(_, byte)| {
        let is_quote = byte == b'"' && !is_escaped;
        is_escaped = in_string && !is_escaped && byte == b'\\';
        in_string ^= is_quote;
        is_quote || !(in_string || byte.is_ascii_whitespace())
    })
}

/// Whether this is an object or an array whose brackets and strings close, whose names have values,
/// and in which an object or an array is the whole of its value.
pub fn is_well_formed(json: &str) -> bool {
    let (mut depth, mut in_string, mut last) = (0_u32, false, 0);
    for (_, byte) in marks(json) {
        match byte {
            b':' | b',' | b']' | b'}' if last == b':' => return false,
            _ if depth == 0 && (last != 0 || !matches!(byte, b'[' | b'{')) => return false,
            b'[' | b'{' if matches!(last, 0 | b'[' | b',' | b':') => depth += 1,
            b'[' | b'{' => return false,
            b']' | b'}' => depth -= 1,
            b',' => {}
            _ if matches!(last, b']' | b'}') => return false,
            b'"' => in_string = !in_string,
            _ => {}
        }
        last = byte;
    }
    last != 0 && depth == 0 && !in_string
}

/// The elements of an array or the `"name":value` fields of an object, each as it was written.
fn items(json: &str) -> Vec<&str> {
    let mut items = Vec::new();
    let (mut depth, mut start) = (0_u32, 0);
    for (index, byte) in marks(json) {
        if depth == 1 && matches!(byte, b',' | b']' | b'}') {
            items.push(json[start..index].trim());
        }
        match byte {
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

/// An object's fields.
pub struct Object<'a>(Vec<&'a str>);

impl<'a> Object<'a> {
    pub fn read(json: &'a str) -> Option<Object<'a>> {
        json.starts_with('{').then(|| Object(items(json)))
    }

    /// A field's value, if it is of this type. A field that is missing reads as `null`.
    pub fn get<T: FromJson>(&self, name: &str) -> Option<T> {
        T::from_json(self.value(name).unwrap_or("null"))
    }

    /// A field's value as it was written.
    pub fn value(&self, name: &str) -> Option<&'a str> {
        self.0.iter().find_map(|field| {
            let rest = field.strip_prefix('"')?.strip_prefix(name)?.strip_prefix('"')?;
            Some(rest.trim().strip_prefix(':')?.trim())
        })
    }
}

pub trait FromJson: Sized {
    fn from_json(json: &str) -> Option<Self>;
}

impl FromJson for bool {
    fn from_json(json: &str) -> Option<bool> {
        json.parse().ok()
    }
}

impl FromJson for u32 {
    fn from_json(json: &str) -> Option<u32> {
        json.parse().ok()
    }
}

impl<T: FromJson> FromJson for Option<T> {
    fn from_json(json: &str) -> Option<Option<T>> {
        if json == "null" { Some(None) } else { T::from_json(json).map(Some) }
    }
}

impl<T: FromJson> FromJson for Vec<T> {
    fn from_json(json: &str) -> Option<Vec<T>> {
        let mut values = Vec::new();
        for element in json.starts_with('[').then(|| items(json))? {
            values.push(T::from_json(element)?);
        }
        Some(values)
    }
}

impl FromJson for String {
    fn from_json(json: &str) -> Option<String> {
        let mut rest = json.strip_prefix('"')?.strip_suffix('"')?;
        let mut text = String::new();
        while let Some((plain, escape)) = rest.split_once('\\') {
            let letter;
            (letter, rest) = unescape(escape)?;
            text.push_str(plain);
            text.push(letter);
        }
        Some(text + rest)
    }
}

/// The letter that the text after a backslash stands for, and what follows it.
fn unescape(escape: &str) -> Option<(char, &str)> {
    let (kind, rest) = escape.split_at_checked(1)?;
    let letter = match kind {
        "n" => '\n',
        "r" => '\r',
        "t" => '\t',
        "b" => '\x08',
        "f" => '\x0c',
        "u" => {
            let (unit, rest) = utf16_unit(rest)?;
            if let Some(letter) = char::from_u32(unit.into()) {
                return Some((letter, rest));
            }
            // A letter past U+FFFF is written as two halves.
            let (second, rest) = utf16_unit(rest.strip_prefix("\\u")?)?;
            return Some((char::decode_utf16([unit, second]).next()?.ok()?, rest));
        }
        _ => kind.chars().next()?,
    };
    Some((letter, rest))
}

fn utf16_unit(text: &str) -> Option<(u16, &str)> {
    let (digits, rest) = text.split_at_checked(4)?;
    Some((u16::from_str_radix(digits, 16).ok()?, rest))
}

#[cfg(test)]
mod tests {
    use super::*;
    use nanoserde::SerJson;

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
    fn an_object_or_an_array_is_the_whole_of_its_value() {
        assert!(is_well_formed(r#" [{"a": [[], {}], "b": {"c": 1}}, [2]] "#));
        for json in ["[{}?{}]", "[{}{}]", "[[]1]", "[1[]]", r#"{"a"[]}"#, "[][]", "[],", "7"] {
            assert!(!is_well_formed(json), "{json}");
        }
    }

    #[test]
    fn reads_fields_by_name_and_type() {
        let object =
            Object::read(r#"{"ab":1.5, "a" : [1, 2], "on":true, "e":"\u00e9\ud83c\udf31\/"}"#);
        let object = object.unwrap();
        assert_eq!(object.get("a"), Some(vec![1, 2]));
        assert_eq!(object.get("on"), Some(true));
        assert_eq!(object.get("e"), Some("é🌱/".to_owned()));
        assert_eq!(object.get::<Option<u32>>("missing"), Some(None));
        assert_eq!([object.get::<u32>("missing"), object.get("ab"), object.get("on")], [None; 3]);
        assert_eq!(String::from_json(r#""\ud83c""#), None);
    }

    #[test]
    fn reads_whatever_text_nanoserde_writes_and_survives_any_other() {
        let letters: Vec<char> =
            "\"\\/\n\r\t\x08\x0c\0\x1f\x7f\u{85} u0d8,:[]{}é🌱".chars().collect();
        let mut rng = fastrand::Rng::with_seed(3);
        for _ in 0..20_000 {
            let mut text =
                || (0..rng.u8(..9)).map(|_| letters[rng.usize(..letters.len())]).collect();
            let texts: Vec<String> = vec![text(), text()];
            let json = texts.serialize_json();
            assert!(is_well_formed(&json), "{json}");
            assert_eq!(Vec::from_json(&json).as_ref(), Some(&texts), "{json}");
            for broken in [format!("[{}", texts[0]), format!("[\"{}\"]", texts[1])] {
                _ = Vec::<String>::from_json(&broken);
            }
        }
    }
}
