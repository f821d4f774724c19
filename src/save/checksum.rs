//! The CRC-32 that seals saves and makes the keys of games.

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

/// Tables do not compress, and would add up to 16 KB to the download to speed up a few short texts.
const CRC_32: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

pub fn checksum(bytes: &[u8]) -> u32 {
    CRC_32.checksum(bytes)
}
