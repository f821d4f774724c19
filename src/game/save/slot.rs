//! One saved value: read whole or not at all, and never written over what it cannot read.

use super::envelope::{self, Unreadable};
use super::{Storage, StorageError};
use std::ops::Deref;

pub trait Saved: Default {
    const KEY: &'static str;

    fn encode(&self) -> String;
    /// `body` is well-formed JSON of this version or an earlier one, so a field that is added must
    /// read as a default where it is missing.
    fn decode(body: &str) -> Option<Self>;
}

/// What the player should be told about their saves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveProblem {
    Damaged,
    /// A save is whole, but of a version or with contents that this version does not know.
    Newer,
    CannotSave,
}

#[derive(Default)]
pub struct SaveSlot<T> {
    value: T,
    sync: SyncState,
}

/// How a value stands to the storage. It is apart from the value's type, so that the wasm holds
/// one copy of its methods.
#[derive(Default)]
struct SyncState {
    /// The storage lacks our latest changes, so it must not replace them.
    has_unsaved_changes: bool,
    /// The stored text, if it is the one last read or written. It tells when another tab has saved.
    known: Option<String>,
}

/// [`Saved`], in a form that can be called through a reference.
trait AnySaved {
    fn key(&self) -> &'static str;
    fn body(&self) -> String;
    /// Takes the body's value, unless `only_check`. False if the body cannot be decoded.
    fn replace(&mut self, body: &str, only_check: bool) -> bool;
}

impl<T: Saved> AnySaved for T {
    fn key(&self) -> &'static str {
        T::KEY
    }

    fn body(&self) -> String {
        self.encode()
    }

    fn replace(&mut self, body: &str, only_check: bool) -> bool {
        let Some(value) = T::decode(body) else { return false };
        if !only_check {
            *self = value;
        }
        true
    }
}

impl From<StorageError> for SaveProblem {
    fn from(_: StorageError) -> SaveProblem {
        SaveProblem::CannotSave
    }
}

impl<T> Deref for SaveSlot<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T: Saved> SaveSlot<T> {
    /// Takes what the storage holds now, and tells whether that is new. A damaged text is set
    /// aside and replaced, and one of an earlier version is written again as today's.
    pub fn load(&mut self, storage: &mut dyn Storage) -> Result<bool, SaveProblem> {
        self.sync.load(&mut self.value, storage)
    }

    /// Reads, changes and writes in one step, so that what another tab saved is built on. The
    /// change holds in memory whatever goes wrong.
    pub fn change(
        &mut self,
        storage: &mut dyn Storage,
        change: &mut dyn FnMut(&mut T),
    ) -> Result<(), SaveProblem> {
        let loaded = self.load(storage);
        change(&mut self.value);
        self.sync.has_unsaved_changes = true;
        if let Ok(_) | Err(SaveProblem::Damaged) = loaded {
            self.sync.write(&self.value, storage)?;
        }
        loaded.map(drop)
    }
}

impl SyncState {
    fn load(
        &mut self,
        value: &mut dyn AnySaved,
        storage: &mut dyn Storage,
    ) -> Result<bool, SaveProblem> {
        let key = value.key();
        let stored = storage.read(key)?;
        if stored == self.known {
            return Ok(false);
        }
        self.known = None;
        let Some(text) = stored else { return Ok(false) };
        let (version, body) = match envelope::open(&text) {
            Ok(opened) => opened,
            Err(Unreadable::Newer) => return Err(SaveProblem::Newer),
            Err(Unreadable::Damaged) => {
                set_aside(storage, key, &text)?;
                self.write(value, storage)?;
                return Err(SaveProblem::Damaged);
            }
        };
        // The checksum holds, so whatever cannot be decoded was written on purpose.
        if !value.replace(body, self.has_unsaved_changes) {
            return Err(SaveProblem::Newer);
        }
        if self.has_unsaved_changes {
            return Ok(false);
        }
        self.known = Some(text);
        if version < envelope::VERSION {
            // If this fails the old text is still whole, and the next change tells the player.
            _ = self.write(value, storage);
        }
        Ok(true)
    }

    fn write(
        &mut self,
        value: &dyn AnySaved,
        storage: &mut dyn Storage,
    ) -> Result<(), StorageError> {
        let text = envelope::seal(&value.body());
        // A write waits for the disk, or wakes every other tab.
        if self.known.as_ref() != Some(&text) {
            storage.write(value.key(), &text)?;
        }
        (self.has_unsaved_changes, self.known) = (false, Some(text));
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

#[cfg(test)]
mod tests {
    use super::*;
    use std::cell::Cell;

    thread_local!(static DECODED: Cell<u32> = const { Cell::new(0) });

    #[derive(Default)]
    struct Count(u32);

    impl Saved for Count {
        const KEY: &str = "count";

        fn encode(&self) -> String {
            format!("[{}]", self.0)
        }

        fn decode(body: &str) -> Option<Count> {
            DECODED.set(DECODED.get() + 1);
            body.trim_matches(['[', ']']).parse().ok().map(Count)
        }
    }

    struct OneFile(Option<String>);

    impl Storage for OneFile {
        fn read(&self, _: &str) -> Result<Option<String>, StorageError> {
            Ok(self.0.clone())
        }

        fn write(&mut self, _: &str, text: &str) -> Result<(), StorageError> {
            self.0 = Some(text.into());
            Ok(())
        }
    }

    #[test]
    fn decodes_only_what_another_tab_wrote() {
        let (mut file, mut tabs) = (OneFile(None), <[SaveSlot<Count>; 2]>::default());
        for tab in [0, 0, 0, 1, 1, 0] {
            tabs[tab].change(&mut file, &mut |count| count.0 += 1).unwrap();
        }
        assert_eq!((tabs[0].deref().0, DECODED.get()), (6, 2));
    }
}
