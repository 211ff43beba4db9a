use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

/// Crockford's base 32, which has no I, L, O or U.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// What a class is found by: 40 random bits, as eight digits and capital letters.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code([u8; Self::LENGTH]);

impl Code {
    /// Its length as text.
    pub const LENGTH: usize = 8;

    /// Takes each character from the low five bits of what `next` gives.
    pub fn from_fn(next: &mut dyn FnMut() -> u32) -> Self {
        Self(std::array::from_fn(|_| ALPHABET[next() as usize % ALPHABET.len()]))
    }

    /// Reads it as it may be typed: in either case, with spaces or hyphens, O for 0, and I or L for 1.
    pub fn parse(text: &str) -> Option<Self> {
        let mut typed = text.chars().filter(|&typed| typed != '-' && !typed.is_whitespace());
        let mut code = [0; Self::LENGTH];
        for place in &mut code {
            *place = match u8::try_from(typed.next()?).ok()?.to_ascii_uppercase() {
                b'O' => b'0',
                b'I' | b'L' => b'1',
                other => ALPHABET.contains(&other).then_some(other)?,
            };
        }
        typed.next().is_none().then_some(Self(code))
    }

    /// The eight characters.
    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default()
    }
}

/// All of it, so keep it out of logs.
impl fmt::Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.as_str())
    }
}

/// Shows too little to be of use, should a code ever reach a log.
impl fmt::Debug for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}…", &self.as_str()[..1])
    }
}

impl Serialize for Code {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl<'de> Deserialize<'de> for Code {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::parse(&String::deserialize(deserializer)?)
            .ok_or_else(|| D::Error::custom("not a code"))
    }
}
