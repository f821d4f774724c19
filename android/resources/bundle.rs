//! The two small files that describe an app bundle. They are protocol buffers, whose fields are
//! numbered in bundletool's `config.proto`, `files.proto` and `targeting.proto`.

use std::path::Path;
use std::{fs, io};

/// The version whose rules the bundle follows. A store builds its APKs by that version's defaults.
const BUNDLETOOL: &str = "1.18.1";
const ABIS: [(&str, u8); 2] = [("arm64-v8a", 3), ("armeabi-v7a", 2)];

pub fn write_descriptions(folder: &Path) -> io::Result<()> {
    fs::write(folder.join("BundleConfig.pb"), message(1, &message(2, BUNDLETOOL.as_bytes())))?;
    let directory = |(name, alias): (&str, u8)| {
        let (path, abi) = (format!("lib/{name}"), message(1, &[1 << 3, alias]));
        message(1, &[message(1, path.as_bytes()), message(2, &abi)].concat())
    };
    fs::write(folder.join("native.pb"), ABIS.map(directory).concat())
}

/// A field that holds a text or another message. All of ours are short enough for a length of one byte.
fn message(field: u8, content: &[u8]) -> Vec<u8> {
    [&[field << 3 | 2, content.len() as u8], content].concat()
}
