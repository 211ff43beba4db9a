//! The limits that both ends must know.

/// The most rooms that one socket may follow.
pub const ROOMS_PER_SOCKET: u32 = 256;
/// The most entries that one seat may add to a log.
pub const ENTRIES_PER_SEAT: u32 = 2_000;
/// The most bytes in all of one seat's bodies together.
pub const BYTES_PER_SEAT: u32 = 80_000;
/// The longest body, in bytes of UTF-8. It fits in a request even if JSON escapes all of it.
pub const MAX_BODY_BYTES: usize = 768;
/// The longest request.
pub const MAX_REQUEST_BYTES: usize = 2_048;
/// The most entries in one reply. A longer log comes in several.
pub const PAGE_ENTRIES: usize = 64;
/// The most bytes in all of one reply's bodies together.
pub const PAGE_BYTES: usize = 4_096;
/// The most entries whose ages a reply gives.
pub const AGED_ENTRIES: usize = 8;
/// The most pupils in a class at a time.
pub const PUPILS_PER_CLASS: u32 = 60;
/// The same with those who were removed. With the teacher, they fill a [`Seats`](super::Seats).
pub const JOINS_PER_CLASS: u32 = 127;
/// How long a seat of a class must have been absent before it can be reported as away.
pub const AWAY_SECONDS: u32 = 30;

const MAX_SETUP_BYTES: usize = 40;

/// Whether `text` may be an entry's body.
pub fn is_body(text: &str) -> bool {
    text.len() <= MAX_BODY_BYTES && !text.contains(char::is_control)
}

pub fn is_setup(text: &str) -> bool {
    is_plain(text, MAX_SETUP_BYTES)
}

/// Short printable ASCII that JSON never needs to escape.
pub fn is_plain(text: &str, max_bytes: usize) -> bool {
    let is_plain = |byte| matches!(byte, b' '..=b'~') && byte != b'"' && byte != b'\\';
    text.len() <= max_bytes && text.bytes().all(is_plain)
}
