//! The path's stages and summit, and words that are true of the board on show.

use super::local::{DRAW, resumed};
use super::*;
use crate::coach::{Lesson, Theme};
use crate::model::{Deck, Delay, Step};

fn with_medals(medals: &str) -> Browser {
    let save = format!(r#"{{"version":3,"games":[],"solved":[],"medals":"{medals}"}}"#);
    Browser::holding("progress", &save)
}

#[test]
fn the_path_starts_where_the_player_is() {
    for (medals, next) in [
        ("", Step::Win),
        ("easy", Step::Fork),
        ("unbeaten", Step::Keys),
        ("win medium", Step::Keys),
    ] {
        assert_eq!(with_medals(medals).open(Route::Path).progress().next_step(), Some(next));
    }
}

#[test]
fn each_stage_deals_its_own_theme_and_ends_in_a_star_that_stays() {
    let mut model = Browser::default().open(Route::Path);
    for theme in [Theme::SecondMove, Theme::Opening] {
        model.update(Event::Open(Route::Drill(Deck::Stage(theme))));
        let mut answers = 0;
        while !model.progress().keys().knows(theme) {
            if let Some(position) = model.teaching().task().map(|task| task.position()) {
                model.press(Action::Tap(position.best_moves().first().unwrap()));
                answers += 1;
            }
            model.update(TeachingEvent::Next.into());
        }
        assert!(answers <= 2 * theme.keys().count() + 1 && model.teaching().task().is_none());
        model.update(Event::Waited(Delay::Medal));
        assert_eq!(app(&model).award.unwrap().title, "A star!");
    }
    model.update(TeachingEvent::Next.into());
    let position = model.teaching().task().unwrap().position();
    model.press(Action::Tap(crate::model::tests::path::losing(position)));
    let keys = model.progress().keys();
    assert!(keys.has_star(Theme::Opening) && !keys.knows(Theme::Opening));
}

/// Wins the match of one game on screen, or plays it again.
fn win(model: &mut Model, takes_hints: bool) {
    while model.shown().match_mood() != Some(Mood::Win) {
        model.press(Action::Rematch);
        if takes_hints {
            model.press(Action::Hint);
        }
        model.finish_match(|shown| shown.game().position().best_moves().first());
    }
}

#[test]
fn one_game_won_with_no_hint_earns_a_medal_and_leads_on() {
    let mut model = with_medals("win block").open(Route::Path);
    model.update(Event::TakeStep(Step::BeatEasy));
    assert_eq!(model.shown().series().format().length, Length::One);
    win(&mut model, true);
    assert_eq!(model.progress().medals().len(), 2);
    model.press(Action::Rematch);
    win(&mut model, false);
    assert_eq!(summary(&model), "You win the match! |  | Next step, Review, Rematch | 0");
    assert_eq!(play_screen(&model).actions.next.unwrap().event, Event::TakeStep(Step::Fork));
}

#[test]
fn a_drawn_game_against_hard_offers_five() {
    let mut model = resumed("bot", "hard", 1, DRAW, 0);
    model.update(play_screen(&model).actions.suggestion.unwrap().event);
    assert_eq!(play_screen(&model).bar.title, "Game 1 of 5");
}

#[test]
fn the_eighth_medal_in_any_order_brings_the_certificate_and_then_the_sure_wins() {
    let mut model =
        with_medals("win block fork stop medium keys unbeaten").open(Route::Certificate);
    assert_eq!(model.route(), Route::Path);
    model.update(Event::TakeStep(Step::BeatEasy));
    win(&mut model, false);
    model.update(Event::Waited(Delay::Medal));
    let certificate = &list_screen(&model).sections[0];
    assert_eq!(
        (certificate.heading.as_str(), certificate.items.len()),
        ("Tiger is unbeatable!", 8)
    );
    assert_eq!(model.parent(), Some(Route::Play));

    model.update(Event::Arrived(Route::Path));
    let sections = list_screen(&model).sections;
    assert!(sections[3].note.starts_with("Take your wins"), "no key position is known here");
    model.update(sections[0].button.clone().unwrap().button.event);
    assert_eq!(study_screen(&model).head.title, "More sure wins");
}

#[test]
fn a_fork_rests_on_its_two_threats_and_can_be_stepped_through_and_replayed() {
    let mut model = Browser::default().open(Route::Lesson(Lesson::Fork));
    let position = model.teaching().task().unwrap().position();
    model.press(Action::Tap(position.best_moves().first().unwrap()));
    model.play_out();
    let fork = study_screen(&model);
    assert_eq!(fork.board.threats.len(), 2);
    assert!(fork.words.caption.detail.contains("two ways to win"));
    for (words, button) in [("cannot block both", "And then?"), ("takes the win", "Watch again")] {
        model.update(TeachingEvent::Step.into());
        let shown = study_screen(&model);
        assert!(shown.words.caption.detail.contains(words));
        assert_eq!(shown.step.unwrap().label, button);
    }
    model.update(TeachingEvent::Step.into());
    assert_eq!(study_screen(&model), fork);
}

#[test]
fn a_retry_says_nothing_that_goes_stale_and_its_lesson_fits_the_opener() {
    let mut model = resumed("bot", "hard", 1, "12085647", 0);
    model.update(Event::Review(0));
    let lesson = study_screen(&model).words.asides.remove(0).event;
    assert_eq!(lesson, Event::Open(Route::Lesson(Lesson::StopFork)));
    press_primary(&mut model);
    model.tap("4");
    model.wait();
    assert_eq!(under_board(&model), "You put it right! | This was safe: the middle. | Carry on");
}

#[test]
fn a_position_put_right_in_a_review_is_no_longer_a_slip() {
    let mut model = resumed("bot", "hard", 1, "0481", 0);
    model.tap("3");
    model.wait();
    model.update(Event::Review(0));
    press_primary(&mut model);
    assert_eq!(model.progress().slips().len(), 1);
    model.tap("7");
    assert_eq!(model.progress().slips().len(), 0);
}
