//! What surrounds every screen: the language, and reading aloud.

use crate::tests::*;

#[test]
fn the_language_changes_once_its_catalogue_has_come() {
    let (mut tab, nepali) = (Browser::default().open(Route::Home), Language::built("ne"));

    assert_eq!(tab.update(BarEvent::Language(nepali.id())), [Effect::LoadLanguage(nepali.id())]);
    assert_eq!(tab.update(PageEvent::LanguageLoaded(nepali.id(), None)), []);
    assert_eq!(
        frame(&tab).warning.unwrap().0,
        "नेपाली could not be downloaded. Check your connection."
    );
    assert_eq!(tab.update(Report::Woke), [Effect::LoadLanguage(nepali.id())]);
    assert_eq!(frame(&tab).title, "Katakut");
    tab.update(PageEvent::LanguageLoaded(nepali.id(), Some(nepali)));
    assert_eq!((frame(&tab).title.as_str(), frame(&tab).warning), ("काटाकुट", None));
    assert_eq!(frame(&tab).language.id().next().own_name(), "English");
}

fn with_voice(mut tab: Tab, code: &str) -> Tab {
    tab.update(PageEvent::Voices(vec![Language::built(code).id()]));
    tab
}

fn switched_on(tab: Tab) -> Tab {
    let mut tab = with_voice(tab, "en");
    tab.update(BarEvent::ReadAloud(true));
    tab
}

#[test]
fn it_is_offered_only_with_a_voice_for_the_language_is_off_at_first_and_is_remembered() {
    let browser = Browser::default();
    let switch = |tab: &Tab| frame(tab).bar.reads_aloud;
    assert_eq!(switch(&with_voice(browser.open(Route::Path), "ne")), None);
    let tab = with_voice(browser.open(Route::Path), "en");
    assert_eq!((switch(&tab), frame(&tab).speech.as_str()), (Some(false), ""));
    switched_on(tab);
    assert_eq!(frame(&browser.open(Route::Home)).speech, "");
    assert_eq!(
        frame(&with_voice(browser.open(Route::Home), "en")).speech,
        "Next step. Take the win."
    );
}

#[test]
fn it_reads_turns_hints_and_results() {
    let mut tab = switched_on(resumed("bot", "easy", 3, "0481", 0));
    assert_eq!(frame(&tab).speech, "Your turn.");
    tab.press(Action::Hint);
    assert_eq!(frame(&tab).speech, "Your turn. The bot is about to win. Block it!");
    tab.tap("3");
    assert_eq!(frame(&tab).speech, "");
    tab.wait();
    assert_eq!(frame(&tab).speech, "The bot wins this game. You missed a block.");
}

#[test]
fn it_reads_a_lesson_and_then_only_what_is_said_of_the_answer() {
    let mut tab = switched_on(Browser::default().open(Route::Lesson(Lesson::Block)));
    let lesson = frame(&tab).speech;
    assert!(
        lesson.starts_with("Block before you build. First: can I win?")
            && lesson.ends_with("Play O. Block the line.")
    );
    tab.tap("2");
    assert_eq!(frame(&tab).speech, "That’s right! You blocked the line, so X cannot win there.");
}

#[test]
fn a_solved_lesson_s_point_is_said_after_its_verdict() {
    let mut tab = switched_on(Browser::default().open(Route::Lesson(Lesson::Trap)));
    tab.tap("1");
    let point = tab.language().get(lesson_screen(&tab).paragraphs[0]);
    let speech = frame(&tab).speech;
    assert!(speech.starts_with("That’s right!") && speech.contains(point), "{speech}");
}

#[test]
fn a_new_medal_is_said_and_nothing_is_in_a_hidden_page() {
    let mut tab = switched_on(resumed("bot", "easy", 3, "0314", 0));
    tab.tap("2");
    tab.update(Report::Waited(Delay::Prize));
    assert_eq!(frame(&tab).award_speech, "New medal! Beat Easy.");
    tab.update(Event::Hid);
    assert_eq!([frame(&tab).speech, frame(&tab).award_speech], ["", ""]);
    tab.update(Report::Woke);
    assert_eq!(frame(&tab).speech, "You win this game!");
}

#[test]
fn what_was_better_waits_until_what_went_wrong_has_been_said() {
    let browser = Browser::default();
    let mut tab = browser.playing(on_this_phone(Length::One));
    tab.tap("03142");
    tab.update(Control::Review(0));
    let what_went_wrong = under_board(&tab);
    browser.set_speaking(true);
    for _ in 0..50 {
        assert!(tab.update(Report::Waited(Delay::Beat)).contains(&Effect::Wait(Delay::Beat)));
    }
    assert_eq!(under_board(&tab), what_went_wrong);
    browser.set_speaking(false);
    tab.update(Report::Waited(Delay::Beat));
    assert_ne!(under_board(&tab), what_went_wrong);
}

#[test]
fn only_a_start_or_a_wake_reads_every_save() {
    let mut network = Network::joined(Length::Three);
    let browser = network.phones[HOST].browser.clone();
    let mut reads = |input: Input| {
        browser.contents().reads = 0;
        network.phones[HOST].send(input);
        browser.contents().reads
    };
    // The room on screen, and then whatever is about to be written.
    assert_eq!(
        [reads(Action::Tap(Square::Middle).into()), reads(BarEvent::Sound(false).into())],
        [1, 2]
    );
    assert!(reads(Report::Woke.into()) > 10);
}
