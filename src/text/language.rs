use super::{LANGUAGES, MESSAGES, Msg, Phrase};

/// One of the files in `languages/`. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LanguageId(usize);

impl LanguageId {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..LANGUAGES.len()).map(Self)
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::all().find(|id| id.code() == code)
    }

    /// The file's name, which is a language tag such as `ne`.
    pub fn code(self) -> &'static str {
        LANGUAGES[self.0].0
    }

    /// What the language calls itself.
    pub fn own_name(self) -> &'static str {
        LANGUAGES[self.0].1
    }

    /// The language that the switch leads to.
    pub fn next(self) -> Self {
        Self((self.0 + 1) % LANGUAGES.len())
    }
}

/// A language whose catalogue has been downloaded.
#[derive(Clone, Copy, Debug)]
pub struct Language {
    id: LanguageId,
    messages: &'static [&'static str],
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Language {
    /// Reads a catalogue, which is then kept for as long as the page lives. `None` if `text` is
    /// not one.
    pub fn read(id: LanguageId, text: String) -> Option<Self> {
        if text.lines().count() != MESSAGES {
            return None;
        }
        let messages: Vec<_> = text.leak().lines().collect();
        Some(Self { id, messages: messages.leak() })
    }

    /// The language as the build has just compiled it.
    #[cfg(test)]
    pub fn built(code: &str) -> Self {
        use std::sync::LazyLock;

        // Tests open thousands of tabs, and each reading of a catalogue is kept for good.
        static BUILT: LazyLock<Vec<Language>> = LazyLock::new(|| {
            let read = |id: LanguageId| {
                let path = format!("{}/{}.catalogue", env!("OUT_DIR"), id.code());
                Language::read(id, std::fs::read_to_string(path).unwrap()).unwrap()
            };
            LanguageId::all().map(read).collect()
        });
        BUILT[LanguageId::from_code(code).unwrap().0]
    }

    pub fn id(self) -> LanguageId {
        self.id
    }

    pub fn get(self, message: Msg) -> &'static str {
        self.messages[message as usize]
    }

    pub fn say(self, phrase: Phrase) -> String {
        phrase.with_arguments(&|line, arguments| fill(self.messages[line], arguments))
    }

    /// A number in this language's digits.
    pub fn number(self, number: usize) -> String {
        let own_digit = |digit: u32| self.get(Msg::Digits).chars().nth(digit as usize);
        number.to_string().chars().filter_map(|digit| own_digit(digit.to_digit(10)?)).collect()
    }

    /// Joins parts so that each is spoken as a sentence.
    pub fn sentences(self, parts: &[String]) -> String {
        let full_stop = self.get(Msg::FullStop);
        let mut text = String::new();
        for part in parts.iter().filter(|part| !part.is_empty()) {
            if !text.is_empty() {
                text.push(' ');
            }
            text.push_str(part);
            if !part.ends_with(full_stop) && !part.ends_with(['!', '?', '…']) {
                text.push_str(full_stop);
            }
        }
        text
    }
}

/// Replaces each `{name}` with the argument of that name. An argument's own text is left alone.
pub(super) fn fill(template: &str, arguments: &[(&str, &str)]) -> String {
    let mut text = String::new();
    for piece in template.split('{') {
        let (name, rest) = piece.split_once('}').unwrap_or(("", piece));
        text.extend(
            arguments.iter().find(|(known, _)| *known == name).map(|(_, value)| isolated(value)),
        );
        text.push_str(rest);
    }
    text
}

/// `text`, fit to stand among other words. A name from right to left would turn round the numbers and
/// the punctuation beside it.
pub fn isolated(text: &str) -> String {
    let is_right_to_left = |letter| {
        matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefe}')
            || matches!(letter, '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}')
    };
    if text.contains(is_right_to_left) { format!("\u{2068}{text}\u{2069}") } else { text.into() }
}
