//! What the stored formats have in common. `docs/formats.md` describes each.

use serde::{Deserialize, Serialize};

use super::Warning;

/// No version of any format may be longer. It bounds the parser's recursion, which has no limit
/// itself.
const MAX_BYTES: usize = 4096;

/// A value that is kept between visits, as a JSON object with a `version`.
pub trait Save: Sized {
    /// The version of this format that [`Save::encode`] writes.
    const VERSION: u32;

    /// `None` if it would be too long.
    fn encode(&self) -> Option<String>;

    /// Reads each version up to [`Save::VERSION`]. An older one is migrated here.
    fn decode(version: u32, text: &str) -> Option<Self>;

    fn read(text: &str) -> Result<Self, Warning> {
        match version_of(text) {
            Some(version) if version > Self::VERSION => Err(Warning::NewerSave),
            Some(version @ 1..) => Self::decode(version, text).ok_or(Warning::DamagedSave),
            Some(0) | None => Err(Warning::DamagedSave),
        }
    }
}

fn version_of(text: &str) -> Option<u32> {
    #[derive(Deserialize)]
    struct AnyFormat {
        version: u32,
    }

    // Every release writes it first, so a later one's save is known however long it has grown.
    let first = text.strip_prefix(r#"{"version":"#).and_then(|rest| rest.split_once(','));
    let leading = first.and_then(|(version, _)| version.parse().ok());
    leading.or_else(|| Some(from_json::<AnyFormat>(text)?.version))
}

pub fn to_json(record: &impl Serialize) -> Option<String> {
    let mut buffer = [0; MAX_BYTES];
    let length = serde_json_core::to_slice(record, &mut buffer).ok()?;
    Some(str::from_utf8(&buffer[..length]).ok()?.into())
}

pub fn from_json<'a, T: Deserialize<'a>>(text: &'a str) -> Option<T> {
    if text.len() > MAX_BYTES {
        return None;
    }
    serde_json_core::from_str(text).ok().map(|(record, _)| record)
}
