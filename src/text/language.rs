use std::sync::LazyLock;

include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

static MESSAGES: LazyLock<[Vec<&str>; CATALOGUES.len()]> =
    LazyLock::new(|| CATALOGUES.map(|(_, catalogue)| catalogue.split('\n').collect()));

/// One of the files in `languages/`. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    pub fn get(self, message: Msg) -> &'static str {
        MESSAGES[self.0][message as usize]
    }

    /// The message with its placeholders filled. `values` follow their order in English.
    pub fn fill(self, message: Msg, values: &[&str]) -> String {
        let mut text = String::new();
        for character in self.get(message).chars() {
            match values.get((character as usize).wrapping_sub(1)) {
                Some(value) => text.push_str(value),
                None => text.push(character),
            }
        }
        text
    }

    /// A number in this language's digits.
    pub fn number(self, number: usize) -> String {
        let digit = |ascii: u8| self.get(Msg::Digits).chars().nth(usize::from(ascii - b'0'));
        number.to_string().bytes().filter_map(digit).collect()
    }
}
