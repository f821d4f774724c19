//! Where saves are kept.

/// Storage is denied, full or broken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StorageError;

/// Text by key. A key is lower-case letters, digits and dashes, so it can name a file.
///
/// Other tabs or processes may write between two calls, so a read must never come from a cache.
pub trait Storage {
    fn read(&self, key: &str) -> Result<Option<String>, StorageError>;
    /// Replaces the text whole or not at all, even if the process is killed.
    fn write(&mut self, key: &str, text: &str) -> Result<(), StorageError>;
}

/// What the app must be able to ask and have answered at once.
pub trait Device: Storage {
    /// Fills `bytes` from the system's secure randomness.
    fn random(&mut self, bytes: &mut [u8]);
    /// Today's date where the player is, as days since 1 January 1970.
    fn local_day(&self) -> u32;
}
