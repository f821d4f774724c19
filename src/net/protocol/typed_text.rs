//! Text that a person has typed: a tournament's title, or an entrant's name. There is no other.

use std::fmt;

/// Far more than a name with any spaces and accents that come along with it.
const MOST_BYTES_TO_TIDY: usize = 2_000;

/// The server keeps only [tidy](TypedText::tidy) text. Another client may have entered letters that
/// our font lacks, and those are drawn as a box.
#[derive(Clone, PartialEq, Eq)]
pub struct TypedText(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextError {
    Empty,
    /// It has more characters than this.
    TooLong(usize),
    /// The font cannot draw this character, or it is a control.
    Character(char),
}

impl TypedText {
    pub const MAX_NAME: usize = 60;
    pub const MAX_TITLE: usize = 40;

    /// Takes what is typed into the game, which must be able to draw it.
    pub fn new(typed: &str, longest: usize) -> Result<TypedText, TextError> {
        let text = TypedText::tidy(typed, longest)?;
        let unknown = text.0.chars().find(|&letter| !TypedText::allows(letter));
        unknown.map_or(Ok(text), |letter| Err(TextError::Character(letter)))
    }

    /// A word of a message, so that reading one depends on nothing but its spelling.
    pub fn as_sent(text: String) -> Option<TypedText> {
        (text.len() <= MOST_BYTES_TO_TIDY).then_some(TypedText(text))
    }

    /// Takes the text as one line, with its spaces tidied and its accents joined to their letters.
    pub fn tidy(typed: &str, longest: usize) -> Result<TypedText, TextError> {
        if typed.len() > MOST_BYTES_TO_TIDY {
            return Err(TextError::TooLong(longest));
        }
        let mut text = String::new();
        for letter in typed.chars().filter(|&letter| !is_invisible(letter)) {
            let last = text.chars().next_back();
            let joined = last.and_then(|last| with_accent(last, letter));
            match (joined, letter) {
                (Some(joined), _) => {
                    text.pop();
                    text.push(joined);
                }
                _ if letter.is_whitespace() => {
                    text.extend(last.is_some_and(|last| last != ' ').then_some(' '));
                }
                // Keyboards and word processors have several apostrophes and dashes.
                (_, '‘' | '´' | 'ʼ') => text.push('’'),
                (_, '‐'..='‒' | '—') => text.push('–'),
                // Most keyboards make it easier to type 5° than 5º.
                (_, '°') => text.push('º'),
                _ => text.push(letter),
            }
        }
        let text = text.trim_end();
        match (text.chars().find(|letter| letter.is_control()), text.chars().count()) {
            (Some(letter), _) => Err(TextError::Character(letter)),
            (None, 0) => Err(TextError::Empty),
            (None, length) if length > longest => Err(TextError::TooLong(longest)),
            (None, _) => Ok(TypedText(text.to_owned())),
        }
    }

    pub fn name(typed: &str) -> Result<TypedText, TextError> {
        TypedText::new(typed, TypedText::MAX_NAME)
    }

    /// The letters of western Europe, the commonest of the east, the nasal vowels of Brazil's
    /// indigenous languages, and some marks. Each costs download, and a test holds the font to this.
    pub fn allows(letter: char) -> bool {
        matches!(letter, ' '..='~' | 'À'..='ÿ') && !"ÐðÞþ÷".contains(letter)
            || "ĂăĆćČčĘęĞğĨĩİıŁłŃńŘřŚśŞşŠšŨũŻżŽžẼẽỸỹ¡¿ªº·–’“”…".contains(letter)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether the two differ at most by capitals.
    pub fn is_like(&self, other: &TypedText) -> bool {
        self.0.chars().flat_map(char::to_lowercase).eq(other.0.chars().flat_map(char::to_lowercase))
    }
}

/// A Mac often sends an accent apart from its letter. Unicode's whole table for joining them would
/// add 8 KB to the download, so this has only the letters that the font does.
fn with_accent(letter: char, accent: char) -> Option<char> {
    const ACCENTS: [(char, &str, &str); 11] = [
        ('\u{300}', "AEIOUaeiou", "ÀÈÌÒÙàèìòù"),
        ('\u{301}', "AEIOUYaeiouyCcNnSs", "ÁÉÍÓÚÝáéíóúýĆćŃńŚś"),
        ('\u{302}', "AEIOUaeiou", "ÂÊÎÔÛâêîôû"),
        ('\u{303}', "ANOanoIiUuEeYy", "ÃÑÕãñõĨĩŨũẼẽỸỹ"),
        ('\u{306}', "AaGg", "ĂăĞğ"),
        ('\u{307}', "IZz", "İŻż"),
        ('\u{308}', "AEIOUaeiouy", "ÄËÏÖÜäëïöüÿ"),
        ('\u{30a}', "Aa", "Åå"),
        ('\u{30c}', "CcRrSsZz", "ČčŘřŠšŽž"),
        ('\u{327}', "CcSs", "ÇçŞş"),
        ('\u{328}', "Ee", "Ęę"),
    ];
    let (_, plain, accented) = ACCENTS.iter().find(|it| it.0 == accent)?;
    accented.chars().nth(plain.find(letter)?)
}

/// The marks that copying from a chat or a page brings along.
fn is_invisible(letter: char) -> bool {
    matches!(
        letter,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}'
    )
}

/// Keeps children's names out of logs and panics.
impl fmt::Debug for TypedText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("TypedText")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn takes_a_name_as_people_type_it() {
        for (typed, expected) in [
            ("  Ana \u{a0}Júlia\t", "Ana Júlia"),
            ("Joa\u{303}o Conceic\u{327}a\u{303}o", "João Conceição"),
            ("\u{feff}\u{200e}D´Ávila", "D’Ávila"),
            ("Łukasz Müller-Şahin", "Łukasz Müller-Şahin"),
            ("=1+1 <b>", "=1+1 <b>"),
        ] {
            assert_eq!(TypedText::name(typed).unwrap().as_str(), expected);
        }
        assert_eq!(TypedText::name(" \n"), Err(TextError::Empty));
        assert_eq!(TypedText::name("Ana 李"), Err(TextError::Character('李')));
        assert_eq!(TypedText::name("a\u{7}"), Err(TextError::Character('\u{7}')));
        assert_eq!(TypedText::name(&"é".repeat(61)), Err(TextError::TooLong(60)));
    }
}
