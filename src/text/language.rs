use std::sync::OnceLock;

include!(concat!(env!("OUT_DIR"), "/messages.rs"));

static CATALOGUES: [OnceLock<Vec<&str>>; LANGUAGES.len()] =
    [const { OnceLock::new() }; LANGUAGES.len()];

/// One of the files in `languages/`. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    pub fn from_code(code: &str) -> Option<Self> {
        LANGUAGES.iter().position(|&(known, _)| known == code).map(Self)
    }

    /// The file's name, which is a language tag such as `ne`.
    pub fn code(self) -> &'static str {
        LANGUAGES[self.0].0
    }

    /// The language that the switch leads to.
    pub fn next(self) -> Self {
        Self((self.0 + 1) % LANGUAGES.len())
    }

    /// What the language calls itself.
    pub fn own_name(self) -> &'static str {
        LANGUAGES[self.0].1
    }

    /// Whether the language can be spoken. If not yet, `catalogue` is asked for its messages.
    pub fn load(self, catalogue: impl FnOnce() -> Option<String>) -> bool {
        let messages = &CATALOGUES[self.0];
        messages.get().is_some()
            || catalogue()
                .map(|text| messages.get_or_init(|| text.leak().split('\n').collect()))
                .is_some()
    }

    /// Empty until [`Language::load`] has succeeded.
    pub fn get(self, message: Msg) -> &'static str {
        CATALOGUES[self.0].get().map_or("", |messages| messages[message as usize])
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
