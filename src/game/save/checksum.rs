//! The CRC-32 that seals saves and makes the keys of games.

use crc::{CRC_32_ISO_HDLC, Crc};

/// With one table of 1 KB. Tables do not compress, so the fastest kind would add 16 KB of download.
static CRC_32: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

pub fn checksum(bytes: &[u8]) -> u32 {
    CRC_32.checksum(bytes)
}
