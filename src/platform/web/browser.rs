//! The browser's storage, randomness and calendar.

use mancala_game::Device;
use mancala_game::save::{Storage, StorageError};
use quad_storage::LocalStorage;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Whether the storage threw since the last call. quad-storage has no way to say so.
    safe fn storage_failed() -> bool;
    fn fill_random(bytes: *mut u8, length: usize);
    safe fn local_day() -> u32;
}

pub struct Browser;

fn checked<T>(value: T) -> Result<T, StorageError> {
    if storage_failed() { Err(StorageError) } else { Ok(value) }
}

impl Storage for Browser {
    fn read(&self, key: &str) -> Result<Option<String>, StorageError> {
        checked(LocalStorage::default().get(key))
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), StorageError> {
        LocalStorage::default().set(key, text);
        checked(())
    }
}

impl Device for Browser {
    fn random(&mut self, bytes: &mut [u8]) {
        // SAFETY: the page writes exactly `length` bytes.
        unsafe { fill_random(bytes.as_mut_ptr(), bytes.len()) }
    }

    fn local_day(&self) -> u32 {
        local_day()
    }
}
