//! What a phone saves of a class. The log, and so the names in it, are fetched afresh on each visit.

use relay::{Code, Token};
use serde::{Deserialize, Serialize};

use super::Body;
use crate::players::{Device, Slot};
use crate::saves::{Save, Saves};

const KEY_PREFIX: &str = "class/";
const TEACHER: &str = "teacher";
const DAY: u32 = 24 * 60 * 60;
/// A class lasts a day after anybody's last change, which may be long after this phone's.
const KEPT_SECONDS: u32 = 30 * DAY;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedClass {
    pub room: Token,
    pub secret: Token,
    /// In order. Each is sent until the log makes it needless.
    pub pending: Vec<Body>,
    /// The number of the latest pair that the pupil has seen, and its game that is on show.
    pub showing: (u32, usize),
    /// When it was last saved, in Unix seconds.
    pub used: u32,
}

impl SavedClass {
    /// Each player on a phone has a seat of their own. The teacher's, which is the browser's, has no `pupil`.
    pub fn key(code: Code, pupil: Option<Slot>) -> String {
        let whose = pupil.map_or(TEACHER.into(), |slot| slot.index().to_string());
        format!("{KEY_PREFIX}{code}/{whose}")
    }

    /// The class that this browser last taught, if that was within a day.
    pub fn last_taught(device: &Device) -> Option<Code> {
        let taught = all(&device.saves)
            .filter(|(key, class)| key.ends_with(TEACHER) && class.age(device) < DAY);
        let (key, _) = taught.max_by_key(|(_, class)| class.used)?;
        Code::parse(key.split('/').nth(1)?)
    }

    pub fn remove_expired(device: &mut Device) {
        let expired = all(&device.saves).filter(|(_, class)| class.age(device) > KEPT_SECONDS);
        for (key, _) in Vec::from_iter(expired) {
            device.saves.remove(&key);
        }
    }

    fn age(&self, device: &Device) -> u32 {
        device.now().saturating_sub(self.used)
    }
}

fn all(saves: &Saves) -> impl Iterator<Item = (String, SavedClass)> {
    let keys = saves.keys().into_iter().filter(|key| key.starts_with(KEY_PREFIX));
    keys.filter_map(|key| SavedClass::read(&saves.text(&key)?).ok().map(|class| (key, class)))
}

impl Save for SavedClass {
    const VERSION: u32 = 1;
}
