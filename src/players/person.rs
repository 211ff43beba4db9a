//! What anybody may know of a player: their id, their animal and their name.

use relay::Token;
use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use super::Face;

/// As a reader counts them: a vowel sign, an accent or half of a conjunct is no letter of its own.
const NAME_LETTERS: usize = 20;
/// However many marks those letters carry. It leaves room for the rest of a log's entry.
const NAME_BYTES: usize = 700;

/// Tells one player from every other, on any phone. It is no secret, and opens no seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PlayerId(pub Token);

/// A player as a screen shows them.
#[derive(Clone, Debug, PartialEq)]
pub struct Person {
    pub face: Face,
    /// Without one they go by their animal's.
    pub name: String,
    /// Tells apart friends with the same animal. It counts from 1.
    pub number: u32,
}

impl From<Face> for Person {
    fn from(face: Face) -> Self {
        Self { face, name: String::new(), number: 1 }
    }
}

/// A name as it is kept, or `None` if it is too long.
pub fn clean_name(typed: &str) -> Option<String> {
    // These show nothing, or would turn round the words that follow the name.
    let is_hidden = |letter: &char| {
        matches!(letter, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
            || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let shown = String::from_iter(typed.chars().filter(|letter| !is_hidden(letter)));
    let words = shown.split(|letter: char| letter.is_whitespace() || letter.is_control());
    let name = Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ");
    (name.len() <= NAME_BYTES && name.graphemes(true).count() <= NAME_LETTERS).then_some(name)
}
