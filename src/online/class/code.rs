//! Finding a class's code in what has been typed or pasted.

use relay::Code;

use crate::pasted::{MAX_PASTED_BYTES, after_marker, unescape};

/// The code in a class's link, wherever that is in `text`. `Some(None)` if the link has lost it.
pub fn code_in_link(text: &str) -> Option<Option<Code>> {
    let text = unescape(text.get(..MAX_PASTED_BYTES).unwrap_or(text));
    let mut rests = after_marker(&text, ["/class/", "#class/"]).peekable();
    rests.peek()?;
    Some(rests.find_map(|rest| {
        let mut words = rest.split(|letter: char| !letter.is_ascii_alphanumeric());
        let first = words.next()?;
        // It is shown in two halves, and may be typed so.
        let second = words.next().filter(|_| first.len() == Code::LENGTH / 2);
        Code::parse(&[first, second.unwrap_or_default()].concat())
    }))
}

/// `text` as a code on its own, or after "Code:", from an English keyboard or a Nepali one.
pub fn typed_code(text: &str) -> Option<Code> {
    Code::parse(&letters(text))
}

/// Whether `text` could be the start of one. A plain word is taken not to be.
pub fn is_part_of_code(text: &str) -> bool {
    let letters = letters(text);
    letters.len() < Code::LENGTH
        && letters.chars().all(|letter| letter.is_ascii_alphanumeric())
        && letters.contains(|letter: char| !letter.is_ascii_lowercase())
}

fn letters(text: &str) -> String {
    let plain = |letter: char| match letter {
        '०'..='९' => char::from_digit(letter as u32 - '०' as u32, 10),
        // A phone's keyboard and a chat app each add some of these.
        '।' | '-' | '–' | '—' | '\u{200b}'..='\u{200f}' | '\u{feff}' => None,
        _ => Some(letter),
    };
    let words = text.rsplit(": ").next().unwrap_or(text).split_whitespace();
    // A full stop within a word is an address's.
    words
        .flat_map(|word| word.trim_end_matches('.').chars())
        .take(MAX_PASTED_BYTES)
        .filter_map(plain)
        .collect()
}
