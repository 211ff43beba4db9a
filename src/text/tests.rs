use super::language::fill;
use super::{Language, LanguageId, Phrase};

#[test]
fn arguments_go_by_name_in_whatever_order_a_message_has_them() {
    let count = Phrase::SomeOf { some: "1", all: "4" };
    assert_eq!(Language::built("en").say(count), "1 of 4");
    assert_eq!(Language::built("ne").say(count), "4\u{a0}मध्ये 1");
    let arguments = [("number", "2"), ("games", "{number}")];
    assert_eq!(fill("Of {games}, game {number}", &arguments), "Of {number}, game 2");
}

#[test]
fn text_that_is_not_a_catalogue_is_refused() {
    for text in ["", "<html>\n<h1>Sign in to the Wi-Fi</h1>\n</html>"] {
        assert_eq!(Language::read(LanguageId::default(), text.into()), None);
    }
}

#[test]
fn nepali_has_its_own_digits_and_no_english() {
    let nepali = Language::built("ne");
    let english = LanguageId::default();
    assert_eq!(nepali.number(1_234_567_890), "१२३४५६७८९०");
    assert_eq!((nepali.id().next(), english.next()), (english, nepali.id()));
    for line in include_str!("languages/ne.txt").lines().filter(|line| !line.starts_with('#')) {
        let Some((_, message)) = line.split_once('=') else { continue };
        let words: String = message.split(['{', '}']).step_by(2).collect();
        // What an iPhone's menu says has no Nepali.
        let words = ["X", "O", "QR", "Share", "Add to Home Screen"]
            .iter()
            .fold(words, |words, kept| words.replace(kept, ""));
        assert!(!words.contains(|letter: char| letter.is_ascii_alphanumeric()), "{line}");
    }
}

#[test]
fn no_nepali_line_can_break_before_a_postposition() {
    for line in include_str!("languages/ne.txt").lines() {
        let words = line.split_once(" = ").map_or("", |(_, message)| message).split(' ').skip(1);
        for word in words.map(|word| word.trim_end_matches([',', ':', '।', '!', '?'])) {
            assert!(!["ले", "लाई", "को", "का", "मा", "सँग", "बाट", "मध्ये"].contains(&word), "{line}");
        }
    }
}
