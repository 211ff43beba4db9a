use super::local::resumed;
use super::*;
use crate::coach::{Lesson, Remark};
use crate::model::Deck;
use crate::model::tests::path::losing;

/// The medal on the game page's link to the path.
fn next_medal(model: &mut Model) -> &'static str {
    model.update(Event::Arrived(Route::Home));
    let Screen::Home(home) = app(model).screen else { panic!("not the game page") };
    home.places[0].picture.unwrap().name().trim_start_matches("medal-")
}

#[test]
fn the_game_pages_link_shows_each_next_medal_in_turn() {
    let (mut model, mut names) = (Browser::default().open(Route::Home), Vec::new());
    while model.progress().next_step().is_some() {
        names.push(next_medal(&mut model));
        model.take_next_step();
    }
    names.dedup();
    assert_eq!(names.join(" "), "win block easy fork stop-fork medium keys unbeaten");
    model.update(Event::Arrived(Route::Record));
    let shelf = &list_screen(&model).sections[0];
    assert_eq!((shelf.heading.as_str(), shelf.count.as_str()), ("Tiger’s medals", "8 of 8"));

    model.update(Event::Arrived(Route::Path));
    let path = list_screen(&model);
    assert_eq!(path.keys_known, Some(45));
    assert!(path.sections[3].note.starts_with("If you also take wins and block, you have shown"));
    let wall = path.sections.iter().filter(|section| section.kind == SectionKind::Wall);
    assert_eq!(wall.map(|theme| theme.items.len()).sum::<usize>(), 45);
}

#[test]
fn a_rung_taken_from_the_path_leads_back_there_once_it_is_solved() {
    let mut model = Browser::default().open(Route::Path);
    let step = list_screen(&model).sections[0].items[0].step().cloned().unwrap();
    model.update(step.button.button.event);
    for _ in 0..4 {
        let position = model.teaching().task().unwrap().position();
        model.press(Action::Tap(position.best_moves().first().unwrap()));
        press_primary(&mut model);
    }
    model.update(Event::Arrived(model.parent().unwrap()));
    assert_eq!(
        (model.route(), list_screen(&model).sections[0].count.as_str()),
        (Route::Path, "1 of 8")
    );
}

#[test]
fn the_drill_takes_any_safe_answer_and_shows_a_sure_win_that_was_let_go() {
    let mut model = Browser::default().open(Route::Drill(Deck::Keys));
    let mut wins_shown = 0;
    while model.progress().keys().known() < 45 {
        let Some(position) = model.teaching().task().map(|task| task.position()) else {
            let summary = list_screen(&model);
            assert_eq!(summary.keys_known, Some(model.progress().keys().known()));
            model.update(summary.sections[1].button.clone().unwrap().button.event);
            continue;
        };
        assert!(
            under_board(&model).contains("Find a safe square.")
                && under_board(&model).ends_with("| ")
        );
        let safe = position.legal_moves().iter().filter(|&at| !position.value_of(at).is_loss());
        let weakest = safe.min_by_key(|&at| position.value_of(at)).unwrap();
        model.press(Action::Tap(weakest));
        model.play_out();
        let shown = study_screen(&model);
        assert_eq!(shown.mood, Some(Mood::Win));
        assert_eq!(shown.board.threats.len() > 1, position.value().is_win());
        assert!(shown.board.squares.iter().all(|square| !square.is_playable));
        if !Remark::on(position, weakest).is_sound() {
            assert_eq!(under_board(&model), "That is safe! | You also had a sure win. | Next");
            wins_shown += 1;
        }
        press_primary(&mut model);
    }
    assert!(wins_shown > 0);
}

#[test]
fn a_wrong_answer_is_refuted_before_the_safe_ones_are_shown() {
    let mut model = Browser::default().open(Route::Drill(Deck::Keys));
    model.press(Action::Tap(losing(model.teaching().task().unwrap().position())));
    assert!(under_board(&model).starts_with("Not quite. | You walked into a trap. "));
    model.update(study_screen(&model).words.secondary.unwrap().event);
    assert!(under_board(&model).starts_with("This was safe: "));
    assert!(under_board(&model).ends_with(
        "| Take the middle if it is free. If not, take a corner. | Next, What was better?"
    ));
}

#[test]
fn a_lost_match_names_its_commonest_mistake_and_leads_to_its_lesson_and_to_the_slips() {
    let mut model = resumed("bot", "hard", 3, &["048137", "04132", "0481"].concat(), 2);
    model.tap("3");
    model.wait();
    assert_eq!(
        summary(&model),
        "The bot wins the match | Your commonest mistake: missing blocks. | Rematch, Review, Try Medium | 0"
    );
    model.update(play_screen(&model).actions.review.unwrap().event);
    let review = study_screen(&model);
    for (way, to) in
        [Route::Lesson(Lesson::Block), Route::Drill(Deck::Slips)].into_iter().enumerate()
    {
        model.update(review.words.asides[way].event.clone());
        assert_eq!((model.route(), model.parent()), (to, Some(Route::Review)));
        model.update(Event::Arrived(Route::Review));
        assert_eq!(study_screen(&model), review);
    }
}

#[test]
fn whoever_is_out_for_the_last_medal_is_told_when_it_is_at_stake() {
    let save =
        r#"{"version":3,"games":[],"solved":[],"medals":"win block easy fork stop medium keys"}"#;
    let mut model = Browser::holding("progress", save).open(Route::Path);
    model.update(Event::TakeStep(crate::model::Step::Unbeaten));
    assert_eq!(summary(&model), "Your turn |  | Hint (no medal then) | 9");
    model.press(Action::Hint);
    while model.shown().turn().is_some() {
        match model
            .shown()
            .game()
            .position()
            .best_moves()
            .first()
            .filter(|_| model.timer().is_none())
        {
            Some(square) => _ = model.press(Action::Tap(square)),
            None => model.wait(),
        }
    }
    assert_eq!(summary(&model), "It’s a draw |  | Next game, Review, Restart for the medal | 0");
    model.update(play_screen(&model).actions.aside.unwrap().button.event);
    model.update(Event::Answer(true));
    assert_eq!(summary(&model), "Your turn |  | Hint (no medal then) | 9");
}
