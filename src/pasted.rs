//! Links as people paste them, and as chat apps leave them.

use percent_encoding::percent_decode_str;

/// Longer than any chat message that carries a link.
pub const MAX_PASTED_BYTES: usize = 8 * 1024;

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
