use crate::protocol::Token;

/// Longer than any chat message that carries a link.
const MAX_BYTES: usize = 8 * 1024;

/// Why some text is not an invite.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadInvite {
    NoLink,
    CutOff,
    TooLong,
}

/// Finds the room in a link, or in a message with a link somewhere in it.
pub fn find_invite(text: &str) -> Result<Token, BadInvite> {
    if text.len() > MAX_BYTES {
        return Err(BadInvite::TooLong);
    }
    // Chat apps wrap lines, and slip in invisible marks that are never ASCII.
    let bytes: Vec<u8> = text
        .bytes()
        .filter(|byte| matches!(byte, b' '..=b'~'))
        .map(|byte| byte.to_ascii_lowercase())
        .collect();
    let mut fault = BadInvite::NoLink;
    for start in 0..bytes.len() {
        // A redirector hands on the link percent-encoded.
        let after = [b"/room/".as_slice(), b"%2froom%2f"]
            .iter()
            .find_map(|mark| bytes[start..].strip_prefix(*mark));
        let digits = after.and_then(|after| str::from_utf8(after.get(..Token::DIGITS)?).ok());
        if let Some(room) = digits.and_then(Token::parse) {
            return Ok(room);
        }
        if after.is_some() || bytes[start..].starts_with(b"#/r") {
            fault = BadInvite::CutOff;
        }
    }
    Err(fault)
}
