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
    /// The text last read or written. Decoding a history replays its games, so it is done once.
    known: Option<String>,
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
        if self.known.as_ref() == Some(&text) {
            return Ok(());
        }
        match envelope::open(&text).and_then(|body| T::decode(body).ok_or(Unreadable::Damaged)) {
            Ok(_) if self.ahead => Ok(()),
            Ok(value) => {
                (self.value, self.known) = (value, Some(text));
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
        let text = envelope::seal(&self.value.encode());
        storage.write(T::KEY, &text)?;
        (self.ahead, self.known) = (false, Some(text));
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
        let (mut file, mut tabs) = (OneFile(None), <[Slot<Count>; 2]>::default());
        for tab in [0, 0, 0, 1, 1, 0] {
            tabs[tab].change(&mut file, &mut |count| count.0 += 1).unwrap();
        }
        assert_eq!((tabs[0].deref().0, DECODED.get()), (6, 2));
    }
}
