//! One saved value: read whole or not at all, and never written over what it cannot read.

use super::envelope::{self, Unreadable};
use super::{Storage, StorageError};
use std::ops::Deref;

pub trait Saved: Default {
    const KEY: &'static str;

    fn encode(&self) -> String;
    /// `body` comes from an envelope that opened, and so is safe to give to nanoserde.
    fn decode(body: &str) -> Option<Self>;
}

/// What the player should be told about their saves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    Damaged,
    Newer,
    CannotSave,
}

#[derive(Default)]
pub struct Slot<T> {
    value: T,
    /// The storage lacks our latest changes, so it must not replace them.
    ahead: bool,
}

impl From<StorageError> for Trouble {
    fn from(_: StorageError) -> Trouble {
        Trouble::CannotSave
    }
}

impl<T> Deref for Slot<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T: Saved> Slot<T> {
    /// Takes what the storage holds now. A damaged text is set aside and replaced.
    pub fn load(&mut self, storage: &mut dyn Storage) -> Result<(), Trouble> {
        let Some(text) = storage.read(T::KEY)? else { return Ok(()) };
        match envelope::open(&text).and_then(|body| T::decode(body).ok_or(Unreadable::Damaged)) {
            Ok(_) if self.ahead => Ok(()),
            Ok(value) => {
                self.value = value;
                Ok(())
            }
            Err(Unreadable::Newer) => Err(Trouble::Newer),
            Err(Unreadable::Damaged) => {
                set_aside(storage, T::KEY, &text)?;
                self.write(storage)?;
                Err(Trouble::Damaged)
            }
        }
    }

    /// Reads, changes and writes in one step, so that what another tab saved is built on. The
    /// change holds in memory whatever goes wrong.
    pub fn change(
        &mut self,
        storage: &mut dyn Storage,
        change: &mut dyn FnMut(&mut T),
    ) -> Result<(), Trouble> {
        let loaded = self.load(storage);
        change(&mut self.value);
        self.ahead = true;
        if let Ok(()) | Err(Trouble::Damaged) = loaded {
            self.write(storage)?;
        }
        loaded
    }

    fn write(&mut self, storage: &mut dyn Storage) -> Result<(), StorageError> {
        storage.write(T::KEY, &envelope::seal(&self.value.encode()))?;
        self.ahead = false;
        Ok(())
    }
}

/// Copies `text` to the first `KEY-damaged-N` that is free.
fn set_aside(storage: &mut dyn Storage, key: &str, text: &str) -> Result<(), StorageError> {
    for number in 1..1000 {
        let aside = format!("{key}-damaged-{number}");
        match storage.read(&aside)? {
            None => return storage.write(&aside, text),
            Some(kept) if kept == text => return Ok(()),
            Some(_) => {}
        }
    }
    Err(StorageError)
}
