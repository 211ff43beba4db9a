use percent_encoding::percent_decode_str;
use relay::Token;

/// Longer than any chat message that carries a link.
pub const MAX_PASTED_BYTES: usize = 8 * 1024;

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

/// What follows each place where `text`, which is ASCII, has one of the `markers`.
pub fn after_marker<'a>(text: &'a str, markers: [&'a str; 2]) -> impl Iterator<Item = &'a str> {
    let starts = text.match_indices(['/', '#']).map(|(start, _)| &text[start..]);
    starts.filter_map(move |rest| markers.iter().find_map(|it| strip_across_spaces(rest, it)))
}

/// A link as it was before chat apps had it, in lower-case ASCII. They add invisible marks, and
/// a redirector percent-encodes it, even if another already has.
pub fn unescape(text: &str) -> String {
    let decode = |text: &str| -> String {
        percent_decode_str(text).filter(u8::is_ascii).map(char::from).collect()
    };
    decode(&decode(text)).to_ascii_lowercase()
}

/// A long link gets wrapped, and a one-line text box turns each line break into a space.
fn strip_across_spaces<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    prefix.chars().try_fold(text, |rest, letter| rest.trim_ascii_start().strip_prefix(letter))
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
