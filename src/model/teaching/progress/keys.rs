use crate::coach::{Key, Shape};

/// How well each key position is known.
pub struct KeyProgress {
    pub(super) tried: Vec<(Shape, KeyStatus)>,
    /// The one that was answered last.
    pub(super) latest: Option<Shape>,
}

/// How well one of them is known.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum KeyStatus {
    Untried,
    /// The latest first try lost.
    Missed,
    SafeOnce,
    /// Two first tries running were safe.
    Known,
}

impl KeyProgress {
    pub(super) const NONE: Self = Self { tried: Vec::new(), latest: None };

    pub fn status(&self, key: Key) -> KeyStatus {
        let tried = self.tried.iter().find(|(shape, _)| *shape == key.shape);
        tried.map_or(KeyStatus::Untried, |&(_, status)| status)
    }

    pub fn known(&self) -> usize {
        Key::all().len() - self.unknown().count()
    }

    pub fn knows_all(&self) -> bool {
        self.unknown().next().is_none()
    }

    fn unknown(&self) -> impl Iterator<Item = Key> {
        Key::all().iter().copied().filter(|&key| self.status(key) != KeyStatus::Known)
    }

    /// Whether another position should come between the latest answer and one to `key`.
    fn is_too_soon(&self, key: Key) -> bool {
        self.latest == Some(key.shape) && self.known() + 1 != Key::all().len()
    }

    pub(super) fn answer(&mut self, key: Key, is_safe: bool) {
        let status = match self.status(key) {
            _ if !is_safe => KeyStatus::Missed,
            KeyStatus::Untried | KeyStatus::Missed => KeyStatus::SafeOnce,
            KeyStatus::SafeOnce if self.is_too_soon(key) => KeyStatus::SafeOnce,
            KeyStatus::SafeOnce | KeyStatus::Known => KeyStatus::Known,
        };
        self.tried.retain(|(shape, _)| *shape != key.shape);
        self.tried.push((key.shape, status));
        self.latest = Some(key.shape);
    }

    /// The position to deal next, other than `dealt`: one that was got wrong, or else one of the
    /// earliest theme that has any left to learn. Once all are known it may be any.
    pub(in crate::model::teaching) fn next(&self, dealt: &[Shape], luck: usize) -> Option<Key> {
        let all = Key::all();
        let knows_all = self.knows_all();
        let urgency = |&key: &Key| match self.status(key) {
            KeyStatus::Missed | KeyStatus::Known => 0,
            KeyStatus::SafeOnce => 1 + 2 * key.theme as usize,
            KeyStatus::Untried => 2 + 2 * key.theme as usize,
        };
        // Of equals the first is taken, so luck picks where the search begins.
        (0..all.len())
            .map(|index| all[(index + luck % all.len()) % all.len()])
            .filter(|&key| knows_all || self.status(key) != KeyStatus::Known)
            .filter(|&key| !dealt.contains(&key.shape) && !self.is_too_soon(key))
            .min_by_key(urgency)
    }
}
