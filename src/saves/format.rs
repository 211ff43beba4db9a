//! What the stored formats have in common. `docs/formats.md` describes each.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Warning;

/// A value that is kept between visits, as a JSON object with a `version` beside its own fields.
pub trait Save: Serialize + DeserializeOwned {
    const VERSION: u32;

    /// Whether its fields agree with each other, where their types cannot see to that.
    fn is_sound(&self) -> bool {
        true
    }

    fn encode(&self) -> String {
        #[derive(Serialize)]
        struct Versioned<'a, T> {
            version: u32,
            #[serde(flatten)]
            value: &'a T,
        }

        serde_json::to_string(&Versioned { version: Self::VERSION, value: self })
            .expect("a save is plain data")
    }

    fn read(text: &str) -> Result<Self, Warning> {
        check_version(text, Self::VERSION)?;
        serde_json::from_str(text).ok().filter(Self::is_sound).ok_or(Warning::DamagedSave)
    }
}

/// A later release's save is known by its version alone, whatever else it holds.
pub fn check_version(text: &str, latest: u32) -> Result<(), Warning> {
    #[derive(Deserialize)]
    struct AnyFormat {
        version: u32,
    }

    match serde_json::from_str(text) {
        Ok(AnyFormat { version }) if version > latest => Err(Warning::NewerSave),
        Ok(AnyFormat { version: 1.. }) => Ok(()),
        _ => Err(Warning::DamagedSave),
    }
}
