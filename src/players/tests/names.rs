use crate::tests::*;

#[test]
fn a_name_has_up_to_twenty_letters_as_a_reader_counts_them() {
    for letter in ["a", "e\u{301}", "श्री", "क्षि", "م", "👩‍👩‍👧", "🇳🇵"]
    {
        assert_eq!(clean_name(&letter.repeat(20)), Some(letter.repeat(20)), "{letter}");
        assert_eq!(clean_name(&letter.repeat(21)), None, "{letter}");
    }
    assert_eq!(clean_name(&format!("a{}", "\u{301}".repeat(1_000))), None);
}

#[test]
fn spaces_and_hidden_marks_make_no_difference() {
    for typed in
        [" Asha  Rai ", "\u{feff}Asha\tRai\r\n", "\u{202e}Asha\u{a0}Rai\u{200b}", "Asha\0Rai"]
    {
        assert_eq!(clean_name(typed).as_deref(), Some("Asha Rai"), "{typed:?}");
    }
}

#[test]
fn it_is_on_the_scoreboard_and_the_certificate_and_one_too_long_changes_nothing() {
    let browser = with_everything();
    let mut tab = browser.open(Route::Record);
    for typed in ["Asha".into(), "a".repeat(21)] {
        tab.update(RecordEvent::Name(Whose::Own, typed));
    }
    assert!(record_screen(&tab).is_name_too_long);
    assert_eq!(play_screen(&browser.playing(Settings::default())).near.rival.name, "Asha");
    assert_eq!(certificate_screen(&browser.open(Route::Certificate)).player.name, "Asha");
}
