//! The shaders' sources. The compiler takes their comments out, or every player would download them.

macro_rules! source {
    ($($file:literal),+) => {{
        const WHOLE: &str = concat!($(include_str!($file)),+);
        const KEPT: ([u8; WHOLE.len()], usize) = without_comments(WHOLE.as_bytes());
        const CODE: [u8; KEPT.1] = *KEPT.0.first_chunk().unwrap();
        match str::from_utf8(&CODE) {
            Ok(code) => code,
            Err(_) => panic!("whole lines of UTF-8 are UTF-8"),
        }
    }};
}

pub const QUAD: &str = source!("quad.vert");
pub const COPY: &str = source!("common.frag", "copy.frag");
pub const SHAPE: &str = source!("common.frag", "shape.frag");
pub const TABLE: &str = source!("common.frag", "table.frag");

/// Leaves out all from each `//` to the end of its line, and gives the length of what is left.
const fn without_comments<const N: usize>(source: &[u8]) -> ([u8; N], usize) {
    let (mut kept, mut length, mut rest, mut in_comment) = ([0; N], 0, source, false);
    while let [byte, after @ ..] = rest {
        in_comment = *byte != b'\n' && (in_comment || matches!(rest, [b'/', b'/', ..]));
        if !in_comment {
            kept[length] = *byte;
            length += 1;
        }
        rest = after;
    }
    (kept, length)
}
