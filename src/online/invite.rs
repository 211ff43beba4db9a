//! Finding a room in an invite.

use relay::Token;

use crate::pasted::{MAX_PASTED_BYTES, after_marker, unescape};

/// Why some text is not an invite.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadInvite {
    NoLink,
    CutOff,
    TooLong,
}

/// Finds the room in a link, or in a message with a link somewhere in it.
pub fn find_invite(text: &str) -> Result<Token, BadInvite> {
    if text.len() > MAX_PASTED_BYTES {
        return Err(BadInvite::TooLong);
    }
    let text = unescape(text);
    let mut rests = after_marker(&text, ["/room/", "#room/"]).peekable();
    let has_begun = rests.peek().is_some() || text.contains("#/r");
    rests.find_map(read_id).ok_or(if has_begun { BadInvite::CutOff } else { BadInvite::NoLink })
}

/// The id is whole, or else in pieces that are each a word of their own. That keeps the first
/// letters of the next word from completing one that is cut off.
fn read_id(text: &str) -> Option<Token> {
    let mut digits = String::new();
    let mut words = text.split_ascii_whitespace().peekable();
    while let Some(word) = words.next() {
        let piece = word.split(|letter: char| !letter.is_ascii_alphanumeric()).next()?;
        if digits.is_empty() && piece.len() >= Token::DIGITS {
            return Token::parse(&piece[..Token::DIGITS]);
        }
        digits += piece;
        if digits.len() >= Token::DIGITS && is_part_of_a_sentence(word, words.peek().is_some()) {
            return None;
        }
        if digits.len() >= Token::DIGITS || piece != word {
            break;
        }
    }
    Token::parse(&digits)
}

/// Whether `word` may be English that only looks like the last digits, as in "a game?" or "Dad!".
fn is_part_of_a_sentence(word: &str, has_next: bool) -> bool {
    let letters = word.trim_end_matches([',', '!', '?']);
    let is_all_letters = letters.chars().all(|letter| letter.is_ascii_alphabetic());
    is_all_letters && (has_next || letters != word)
}
