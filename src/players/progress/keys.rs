use serde::{Deserialize, Serialize};

use super::{add_new, after};
use crate::coach::{KeyPosition, Shape, Theme};

/// How well each key position is known.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct KeyProgress {
    /// One for each position that has been tried.
    pub answers: Vec<Answer>,
    /// The one that was answered last.
    pub latest: Option<Shape>,
    /// The themes that have been known whole, though a position may have been forgotten since.
    pub stars: Vec<Theme>,
}

/// How one of them stands. The times are in Unix seconds, or 0, and settle which phone knows better.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    pub shape: Shape,
    pub status: KeyStatus,
    pub at: u32,
    pub missed_at: u32,
}

/// How well one of them is known. Greater is better.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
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

impl Answer {
    pub fn undated(shape: Shape, status: KeyStatus) -> Self {
        Self { shape, status, at: 0, missed_at: 0 }
    }

    /// The better of the two, unless that was given before the other's latest miss.
    fn merged(self, other: Self) -> Self {
        let missed_at = self.missed_at.max(other.missed_at);
        let stands = |answer: Self| answer.at > missed_at || answer.missed_at == missed_at;
        let is_other_best = stands(other) && (!stands(self) || other.status > self.status);
        let best = if is_other_best { other } else { self };
        Self { at: self.at.max(other.at), missed_at, ..best }
    }
}

impl KeyProgress {
    pub fn answer_to(&self, shape: Shape) -> Answer {
        let tried = self.answers.iter().find(|answer| answer.shape == shape);
        tried.copied().unwrap_or(Answer::undated(shape, KeyStatus::Untried))
    }

    pub fn status(&self, shape: Shape) -> KeyStatus {
        self.answer_to(shape).status
    }

    pub fn known(&self) -> usize {
        KeyPosition::all().len() - self.unknown().count()
    }

    /// Right answers so far that count, out of all that it takes: two for each position.
    pub fn learned(&self, stage: Option<Theme>) -> (usize, usize) {
        let keys =
            KeyPosition::all().iter().filter(|key| stage.is_none_or(|theme| key.theme == theme));
        let answers = keys.map(|key| match self.status(key.shape) {
            KeyStatus::Untried | KeyStatus::Missed => 0,
            KeyStatus::SafeOnce => 1,
            KeyStatus::Known => 2,
        });
        answers.fold((0, 0), |(some, all), answers| (some + answers, all + 2))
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
        self.answers.is_empty()
    }

    fn unknown(&self) -> impl Iterator<Item = KeyPosition> {
        KeyPosition::all().iter().copied().filter(|&key| self.status(key.shape) != KeyStatus::Known)
    }

    /// Whether another position should come between the latest answer and one to `key`.
    fn is_too_soon(&self, key: KeyPosition) -> bool {
        self.latest == Some(key.shape) && self.known() + 1 != KeyPosition::all().len()
    }

    /// Gives the theme whose star this answer earns.
    pub(super) fn answer(&mut self, key: KeyPosition, is_safe: bool, now: u32) -> Option<Theme> {
        let had_star = self.has_star(key.theme);
        let old = self.answer_to(key.shape);
        let status = match old.status {
            _ if !is_safe => KeyStatus::Missed,
            KeyStatus::Untried | KeyStatus::Missed => KeyStatus::SafeOnce,
            KeyStatus::SafeOnce if self.is_too_soon(key) => KeyStatus::SafeOnce,
            KeyStatus::SafeOnce | KeyStatus::Known => KeyStatus::Known,
        };
        if self.knows(key.theme) && !self.stars.contains(&key.theme) {
            self.stars.push(key.theme);
        }
        let at = after(old.at, now);
        self.set(Answer { status, at, missed_at: if is_safe { old.missed_at } else { at }, ..old });
        self.latest = Some(key.shape);
        (!had_star && self.knows(key.theme)).then_some(key.theme)
    }

    pub fn set(&mut self, answer: Answer) {
        self.answers.retain(|each| each.shape != answer.shape);
        self.answers.push(answer);
    }

    pub(super) fn merge(&mut self, other: &Self) {
        add_new(&mut self.stars, &other.stars);
        for &theirs in &other.answers {
            self.set(self.answer_to(theirs.shape).merged(theirs));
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
