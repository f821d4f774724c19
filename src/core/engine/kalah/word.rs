//! A word of the engine's memory, which one thread has to itself or several share.
//!
//! Each word of a table is true by itself, whenever it was written. So threads need no lock and no order.

use core::cell::Cell;

pub trait Word {
    const IS_SHARED: bool;

    fn read(&self) -> u64;
    fn write(&self, value: u64);
}

impl Word for Cell<u64> {
    const IS_SHARED: bool = false;

    #[inline(always)]
    fn read(&self) -> u64 {
        self.get()
    }

    #[inline(always)]
    fn write(&self, value: u64) {
        self.set(value);
    }
}

#[cfg(target_has_atomic = "64")]
impl Word for core::sync::atomic::AtomicU64 {
    const IS_SHARED: bool = true;

    #[inline(always)]
    fn read(&self) -> u64 {
        self.load(core::sync::atomic::Ordering::Relaxed)
    }

    #[inline(always)]
    fn write(&self, value: u64) {
        self.store(value, core::sync::atomic::Ordering::Relaxed);
    }
}

pub fn cells(memory: &mut [u64]) -> &[Cell<u64>] {
    Cell::from_mut(memory).as_slice_of_cells()
}
