//! What the fuzzer and the measure of large inputs share.

use mancala_game::{App, Boot, Device, save};
use std::collections::HashMap;

/// A save with a right checksum, which lets the fuzzer past the envelope.
pub fn sealed_save(body: &str) -> String {
    format!("mancala 3 {:08x}\n{body}", save::checksum(body.as_bytes()))
}

/// A device whose saves are in memory.
#[derive(Clone, Default)]
pub struct Phone(pub HashMap<String, String>);

impl Phone {
    pub fn with(mut self, key: &str, body: &str) -> Phone {
        self.0.insert(key.into(), sealed_save(body));
        self
    }

    /// Starts the game, as a page on a site does.
    pub fn launch(self, link: &str) -> App {
        let site = Some("https://mancala.example/".to_owned());
        let boot = Boot { link: link.into(), server: site.clone(), site, ..Default::default() };
        App::new(boot, Box::new(self), 0)
    }
}

impl save::Storage for Phone {
    fn read(&self, key: &str) -> Result<Option<String>, save::StorageError> {
        Ok(self.0.get(key).cloned())
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), save::StorageError> {
        self.0.insert(key.into(), text.into());
        Ok(())
    }
}

impl Device for Phone {
    fn random(&mut self, bytes: &mut [u8]) {
        bytes.fill(1);
    }

    fn local_day(&self) -> u32 {
        20_833
    }
}
