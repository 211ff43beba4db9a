//! What this phone keeps of the person in a room's other seat. None of it is ever sent.

use super::Face;

/// The most letters in a name. A vowel sign or an accent is no letter of its own.
const NAME_LETTERS: usize = 20;
/// However many marks those letters carry.
const NAME_BYTES: usize = 400;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Friend {
    /// What the player calls them, or nothing.
    pub name: String,
    /// `None` until somebody has joined. It is kept through a new link.
    pub face: Option<Face>,
    /// Tells apart friends with the same face, and unused invites. It counts from 1.
    pub number: u32,
    /// The matches won in earlier rooms, by the player and by the friend.
    pub earlier_wins: [u32; 2],
}

/// A name as it is kept, or `None` if it is too long.
pub fn clean_name(typed: &str, count_letters: fn(&str) -> usize) -> Option<String> {
    // These would turn round the words that follow the name.
    let is_hidden = |letter: char| matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{200b}' | '\u{feff}');
    let words = typed.split(|letter: char| letter.is_whitespace() || letter.is_control());
    let mut name = Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ");
    name.retain(|letter| !is_hidden(letter));
    (name.len() <= NAME_BYTES && count_letters(&name) <= NAME_LETTERS).then_some(name)
}
