//! The output folder: files named by their content, with compressed copies beside them.

use crate::Outcome;
use std::fs;
use std::hash::{DefaultHasher, Hasher};
use std::io::Write;
use std::path::PathBuf;

pub struct Folder {
    path: PathBuf,
    compresses: bool,
}

pub fn hash(content: &[u8]) -> String {
    let mut hasher = DefaultHasher::new();
    hasher.write(content);
    format!("{:012x}", hasher.finish() >> 16)
}

impl Folder {
    pub fn create(path: &str, compresses: bool) -> Outcome<Folder> {
        fs::create_dir_all(path)?;
        Ok(Folder { path: path.into(), compresses })
    }

    /// Writes `NAME.EXT` as `NAME.HASH.EXT`, which may be cached for ever, and returns that name.
    pub fn write_hashed(&self, name: &str, content: &[u8]) -> Outcome<String> {
        let name = name.replace('.', &format!(".{}.", hash(content)));
        self.write(&name, content)?;
        Ok(name)
    }

    /// Packs the site as an arcade takes it: with no compressed copies, and this text as one of its files.
    pub fn zip(&self, path: &str, (replaced, text): (&str, &str)) -> Outcome<()> {
        let mut files: Vec<PathBuf> =
            fs::read_dir(&self.path)?.map(|entry| Ok(entry?.path())).collect::<Outcome<_>>()?;
        files.retain(|file| {
            file.is_file() && file.extension().is_none_or(|it| it != "br" && it != "gz")
        });
        files.sort();
        let mut zip = zip::ZipWriter::new(fs::File::create(path)?);
        for file in files {
            let name = file.file_name().unwrap_or_default().to_string_lossy();
            zip.start_file(&name, zip::write::SimpleFileOptions::default())?;
            zip.write_all(&if name == replaced { text.into() } else { fs::read(&file)? })?;
        }
        Ok(zip.finish()?.flush()?)
    }

    pub fn write(&self, name: &str, content: &[u8]) -> Outcome<()> {
        fs::write(self.path.join(name), content)?;
        if self.compresses && !name.ends_with(".png") && !name.ends_with(".apk") {
            let mut brotli = brotli::CompressorWriter::new(Vec::new(), 1 << 16, 11, 22);
            brotli.write_all(content)?;
            fs::write(self.path.join(format!("{name}.br")), brotli.into_inner())?;
            // Browsers accept brotli only over HTTPS and on loopback.
            let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
            gzip.write_all(content)?;
            fs::write(self.path.join(format!("{name}.gz")), gzip.finish()?)?;
        }
        Ok(())
    }
}
