use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::telling::Telling;
use crate::protocol::{Subscription, Token};

/// What the server keeps of a text that it must only recognise: the first half of its SHA-256.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fingerprint(Token);

impl Fingerprint {
    pub fn of(text: &str) -> Self {
        let hash = Sha256::digest(text);
        let mut digits = hash.iter().flat_map(|byte| [byte >> 4, byte & 15]);
        Self(Token::from_fn(&mut || digits.next().unwrap_or_default().into()))
    }
}

/// All that a room knows of one seat.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    /// Of its secret. `None` while it is free.
    pub key: Option<Fingerprint>,
    /// How many entries it has made, which is the `seq` of its next.
    pub entries: u32,
    /// How long their bodies are together.
    pub bytes: u32,
    #[serde(default, skip_serializing_if = "Standing::is_seated")]
    pub standing: Standing,
    #[serde(default, skip_serializing_if = "Telling::is_blank")]
    pub telling: Telling,
    /// Stored beside the room, since it seldom changes and is often larger than all the rest.
    #[serde(skip)]
    pub subscriber: Option<Arc<Subscriber>>,
}

impl Seat {
    pub fn is_held(&self) -> bool {
        self.key.is_some() && self.standing != Standing::Removed
    }
}

/// What a class's log last said of a seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Standing {
    #[default]
    Seated,
    Away,
    /// It keeps its key, so that its pupil cannot join again.
    Removed,
}

impl Standing {
    fn is_seated(&self) -> bool {
        *self == Self::Seated
    }
}

/// Where a seat takes its notices.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Subscriber {
    /// The browser's subscription.
    #[serde(flatten)]
    pub to: Subscription,
    /// The origin of the page that subscribed, if a push service would take it as a contact.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub contact: Option<String>,
}
