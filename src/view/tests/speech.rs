use super::local::resumed;
use super::*;
use crate::coach::Lesson;
use crate::model::{Delay, Effect};

fn with_voice(mut model: Model, code: &str) -> Model {
    model.update(PageEvent::Voices(vec![Language::built(code).id()]).into());
    model
}

fn switched_on(model: Model) -> Model {
    let mut model = with_voice(model, "en");
    model.update(Choice::ReadAloud(true).into());
    model
}

#[test]
fn it_is_offered_only_with_a_voice_for_the_language_is_off_at_first_and_is_remembered() {
    let browser = Browser::default();
    let switch = |model: &Model| list_screen(model).bar.speech.map(|button| button.variant);
    assert_eq!(switch(&with_voice(browser.open(Route::Path), "ne")), None);
    let model = with_voice(browser.open(Route::Path), "en");
    assert_eq!(
        (switch(&model), app(&model).speech.as_str()),
        (Some(Variant::ToolSwitch { icon: Icon::Speech, is_on: false }), "")
    );
    switched_on(model);
    assert_eq!(app(&browser.open(Route::Home)).speech, "");
    assert_eq!(
        app(&with_voice(browser.open(Route::Home), "en")).speech,
        "Next step. Take the win."
    );
}

#[test]
fn it_reads_turns_hints_and_results() {
    let mut model = switched_on(resumed("bot", "easy", 3, "0481", 0));
    assert_eq!(app(&model).speech, "Your turn.");
    model.press(Action::Hint);
    assert_eq!(app(&model).speech, "Your turn. The bot is about to win. Block it!");
    model.tap("3");
    assert_eq!(app(&model).speech, "");
    model.wait();
    assert_eq!(app(&model).speech, "The bot wins this game. You missed a block.");
}

#[test]
fn it_reads_a_lesson_and_then_only_what_is_said_of_the_answer() {
    let mut model = switched_on(Browser::default().open(Route::Lesson(Lesson::Block)));
    let lesson = app(&model).speech;
    assert!(
        lesson.starts_with("Block before you build. First: can I win?")
            && lesson.ends_with("Play O. Block the line.")
    );
    model.tap("2");
    assert_eq!(app(&model).speech, "That’s right! You blocked the line, so X cannot win there.");
}

#[test]
fn a_solved_lesson_s_point_is_said_after_its_verdict() {
    let mut model = switched_on(Browser::default().open(Route::Lesson(Lesson::Trap)));
    model.tap("1");
    let (lead, rest) = study_screen(&model).words.paragraphs[0];
    let speech = app(&model).speech;
    assert!(
        speech.starts_with("That’s right!") && speech.contains(&[lead, rest].concat()),
        "{speech}"
    );
}

#[test]
fn a_new_medal_is_said_and_nothing_is_in_a_hidden_page() {
    let mut model = switched_on(resumed("bot", "easy", 3, "0314", 0));
    model.tap("2");
    model.update(Event::Waited(Delay::Medal));
    assert_eq!(app(&model).medal_speech, "New medal! Beat Easy.");
    model.update(Event::Hid);
    assert_eq!([app(&model).speech, app(&model).medal_speech], ["", ""]);
    model.update(Event::Woke);
    assert_eq!(app(&model).speech, "You win this game!");
}

#[test]
fn what_was_better_waits_until_what_went_wrong_has_been_said() {
    let browser = Browser::default();
    let mut model = browser.playing(on_this_phone(Length::One));
    model.tap("03142");
    model.update(Event::Review(0));
    let what_went_wrong = under_board(&model);
    browser.set_speaking(true);
    for _ in 0..50 {
        assert!(model.update(Event::Waited(Delay::Beat)).contains(&Effect::Wait(Delay::Beat)));
    }
    assert_eq!(under_board(&model), what_went_wrong);
    browser.set_speaking(false);
    model.update(Event::Waited(Delay::Beat));
    assert_ne!(under_board(&model), what_went_wrong);
}
