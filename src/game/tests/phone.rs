//! The device that the tests play on: storage that tabs share, and that can fail.

use crate::save::{Device, SaveSlot, Saved, Storage, StorageError};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

/// Friday, 15 January 2027.
pub const FIRST_DAY: u32 = 20_833;

/// What outlives a reload, and what tabs share.
#[derive(Default)]
pub struct Disk {
    pub files: BTreeMap<String, String>,
    pub denied: bool,
    /// Writes that will succeed before all fail, as if the process had been killed.
    pub writes_left: Option<u32>,
    pub draws: u64,
    /// The calendar's clock, from midnight UTC on [`FIRST_DAY`].
    pub hours: i32,
    /// How far the time zone is ahead of UTC.
    pub zone_hours: i32,
}

#[derive(Clone, Default)]
pub struct Phone(pub Rc<RefCell<Disk>>);

impl Phone {
    /// What is stored now, whatever any tab has in memory.
    pub fn stored<T: Saved + Clone>(&self) -> T {
        let mut slot = SaveSlot::<T>::default();
        _ = slot.load(&mut self.clone());
        (*slot).clone()
    }

    pub fn store<T: Saved>(&self, mut change: impl FnMut(&mut T)) {
        SaveSlot::<T>::default().change(&mut self.clone(), &mut change).unwrap();
    }

    /// Stores a body that today's game would not write, under a valid checksum.
    pub fn store_body(&self, key: &str, version: u32, body: &str) {
        let text = format!("mancala {version} {:08x}\n{body}", crc32fast::hash(body.as_bytes()));
        self.0.borrow_mut().files.insert(key.into(), text);
    }
}

impl Storage for Phone {
    fn read(&self, key: &str) -> Result<Option<String>, StorageError> {
        let disk = self.0.borrow();
        if disk.denied { Err(StorageError) } else { Ok(disk.files.get(key).cloned()) }
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), StorageError> {
        let mut disk = self.0.borrow_mut();
        if disk.denied || disk.writes_left == Some(0) {
            return Err(StorageError);
        }
        disk.writes_left = disk.writes_left.map(|left| left - 1);
        disk.files.insert(key.into(), text.into());
        Ok(())
    }
}

/// One tab of the phone's browser, which keeps the key `tab` to itself.
#[derive(Clone)]
pub struct BrowserTab {
    phone: Phone,
    own_save: Rc<RefCell<Option<String>>>,
}

impl BrowserTab {
    pub fn open(phone: &Phone) -> BrowserTab {
        BrowserTab { phone: phone.clone(), own_save: Rc::default() }
    }
}

impl Storage for BrowserTab {
    fn read(&self, key: &str) -> Result<Option<String>, StorageError> {
        if key == "tab" { Ok(self.own_save.borrow().clone()) } else { self.phone.read(key) }
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), StorageError> {
        if key != "tab" {
            return self.phone.write(key, text);
        }
        *self.own_save.borrow_mut() = Some(text.into());
        Ok(())
    }
}

impl Device for BrowserTab {
    fn random(&mut self, bytes: &mut [u8]) {
        let mut disk = self.phone.0.borrow_mut();
        disk.draws += 1;
        fastrand::Rng::with_seed(disk.draws).fill(bytes);
    }

    fn local_day(&self) -> u32 {
        let disk = self.phone.0.borrow();
        FIRST_DAY.saturating_add_signed((disk.hours + disk.zone_hours).div_euclid(24))
    }
}
