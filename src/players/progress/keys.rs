use super::news;
use crate::coach::{KeyPosition, Shape, Theme};

/// How well each key position is known.
#[derive(Clone, Debug, PartialEq)]
pub struct KeyProgress {
    pub(in crate::players) tried: Vec<(Shape, KeyStatus)>,
    /// The one that was answered last.
    pub(in crate::players) latest: Option<Shape>,
    /// The themes that have been known whole, though a position may have been forgotten since.
    pub(in crate::players) stars: Vec<Theme>,
}

/// How well one of them is known. Greater is better.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum KeyStatus {
    Untried,
    /// The latest first try lost.
    Missed,
    SafeOnce,
    /// Two first tries running were safe.
    Known,
}

impl KeyStatus {
    pub(in crate::players) const ALL: [Self; 4] =
        [Self::Untried, Self::Missed, Self::SafeOnce, Self::Known];
}

impl KeyProgress {
    pub(super) const NONE: Self = Self { tried: Vec::new(), latest: None, stars: Vec::new() };

    pub fn status(&self, shape: Shape) -> KeyStatus {
        let tried = self.tried.iter().find(|(each, _)| *each == shape);
        tried.map_or(KeyStatus::Untried, |&(_, status)| status)
    }

    pub fn known(&self) -> usize {
        KeyPosition::all().len() - self.unknown().count()
    }

    pub fn knows_all(&self) -> bool {
        self.unknown().next().is_none()
    }

    pub fn known_in(&self, theme: Theme) -> usize {
        theme.keys().filter(|key| self.status(key.shape) == KeyStatus::Known).count()
    }

    pub fn knows(&self, theme: Theme) -> bool {
        self.known_in(theme) == theme.keys().count()
    }

    pub fn has_star(&self, theme: Theme) -> bool {
        self.stars.contains(&theme) || self.knows(theme)
    }

    /// The first theme that has a position left to learn.
    pub fn next_stage(&self) -> Option<Theme> {
        Theme::ALL.into_iter().find(|&theme| !self.knows(theme))
    }

    pub fn is_untouched(&self) -> bool {
        self.tried.is_empty()
    }

    fn unknown(&self) -> impl Iterator<Item = KeyPosition> {
        KeyPosition::all().iter().copied().filter(|&key| self.status(key.shape) != KeyStatus::Known)
    }

    /// Whether another position should come between the latest answer and one to `key`.
    fn is_too_soon(&self, key: KeyPosition) -> bool {
        self.latest == Some(key.shape) && self.known() + 1 != KeyPosition::all().len()
    }

    /// Gives the theme whose star this answer earns.
    pub(super) fn answer(&mut self, key: KeyPosition, is_safe: bool) -> Option<Theme> {
        let had_star = self.has_star(key.theme);
        let status = match self.status(key.shape) {
            _ if !is_safe => KeyStatus::Missed,
            KeyStatus::Untried | KeyStatus::Missed => KeyStatus::SafeOnce,
            KeyStatus::SafeOnce if self.is_too_soon(key) => KeyStatus::SafeOnce,
            KeyStatus::SafeOnce | KeyStatus::Known => KeyStatus::Known,
        };
        if self.knows(key.theme) && !self.stars.contains(&key.theme) {
            self.stars.push(key.theme);
        }
        self.set(key.shape, status);
        self.latest = Some(key.shape);
        (!had_star && self.knows(key.theme)).then_some(key.theme)
    }

    pub(in crate::players) fn set(&mut self, shape: Shape, status: KeyStatus) {
        self.tried.retain(|(each, _)| *each != shape);
        if status != KeyStatus::Untried {
            self.tried.push((shape, status));
        }
    }

    /// Learns what `other` knows better than both this and `seen` do.
    pub(super) fn take_up(&mut self, other: &Self, seen: &Self) {
        self.stars.extend(news(&other.stars, &seen.stars, &self.stars));
        for &(shape, status) in &other.tried {
            if status > seen.status(shape) && status > self.status(shape) {
                self.set(shape, status);
                self.latest = other.latest;
            }
        }
    }

    /// The position to deal next, other than `dealt`: one that was got wrong, or else one of the
    /// earliest theme that has any left to learn. Once all are known it may be any. With a
    /// `stage`, all of that holds within its theme.
    pub fn next(&self, stage: Option<Theme>, dealt: &[Shape], luck: usize) -> Option<KeyPosition> {
        let all = KeyPosition::all();
        let knows_all = stage.map_or(self.knows_all(), |theme| self.knows(theme));
        let urgency = |&key: &KeyPosition| match self.status(key.shape) {
            KeyStatus::Missed | KeyStatus::Known => 0,
            KeyStatus::SafeOnce => 1 + 2 * key.theme as usize,
            KeyStatus::Untried => 2 + 2 * key.theme as usize,
        };
        // Of equals the first is taken, so luck picks where the search begins.
        (0..all.len())
            .map(|index| all[(index + luck % all.len()) % all.len()])
            .filter(|key| stage.is_none_or(|theme| key.theme == theme))
            .filter(|&key| knows_all || self.status(key.shape) != KeyStatus::Known)
            .filter(|&key| !dealt.contains(&key.shape) && !self.is_too_soon(key))
            .min_by_key(urgency)
    }
}
