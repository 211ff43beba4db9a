use crate::tests::*;

#[test]
fn a_learner_goes_from_nothing_to_the_last_medal_and_keeps_them_all() {
    let browser = Browser::default();
    let mut tab = browser.open(Route::Home);
    for _ in 0..200 {
        if tab.progress().next_step().is_some() {
            tab.take_next_step();
        }
    }
    assert_eq!(tab.progress().medals, Vec::from_iter(Step::all()));
    assert_eq!(tab.settings().level, Level::Medium, "the path leaves the settings alone");

    tab.update(Input::Visit(Route::Drill(Deck::Keys)));
    tab.drill(false);
    let mut tab = browser.open(Route::Path);
    assert_eq!((tab.progress().medals.len(), tab.progress().keys.known()), (8, 44));

    tab.clear(Clearing::Progress);
    for _ in 0..200 {
        if tab.progress().next_step().is_some() {
            tab.take_next_step();
        }
    }
    assert_eq!(tab.progress().medals.len(), 8, "each can be earned again");
}

#[test]
fn a_step_goes_on_with_a_match_that_can_earn_it_and_asks_before_replacing_any_other() {
    let mut tab = against_bot(&Browser::default(), "easy", 3, "40");
    tab.update(Input::Visit(Route::Path));
    tab.update(PathEvent::Take(Step::BeatEasy));
    assert_eq!(tab.moves(), "40");
    tab.update(Input::Visit(Route::Path));
    tab.update(PathEvent::Take(Step::Unbeaten));
    assert_eq!(path_screen(&tab).at_stake.unwrap().0, Step::Unbeaten);
    tab.update(Input::Answer(true));
    assert_eq!(
        (tab.shown().mode(), tab.shown().series().format().length),
        (Mode::Bot { level: Level::Hard, person: Mark::X }, Length::Five)
    );
}

/// The medal on the game page's link to the path.
fn next_medal(tab: &mut Tab) -> &'static str {
    tab.update(Input::Visit(Route::Home));
    Picture::Medal(home(tab).next_step.unwrap()).name().trim_start_matches("medal-")
}

#[test]
fn the_game_pages_link_shows_each_next_medal_in_turn() {
    let (mut tab, mut names) = (Browser::default().open(Route::Home), Vec::new());
    while tab.progress().next_step().is_some() {
        names.push(next_medal(&mut tab));
        tab.take_next_step();
    }
    names.dedup();
    assert_eq!(names.join(" "), "win block easy fork stop-fork medium keys unbeaten");
    tab.update(Input::Visit(Route::Record));
    let medals = record_screen(&tab).medals;
    assert_eq!(
        [medals.title(tab.language()), medals.count(tab.language())],
        ["Tiger’s medals", "8 of 8"]
    );
    tab.update(Input::Visit(Route::Path));
    let path = path_screen(&tab);
    assert_eq!((path.keys_known, path.stars), (45, [true; 4]));
    assert_eq!(Theme::ALL.map(|theme| theme.keys().count()).iter().sum::<usize>(), 45);
}

#[test]
fn the_path_leads_to_the_earliest_missing_medal() {
    for (medals, next) in [
        ("", Step::Win),
        ("medium", Step::Win),
        ("win medium unbeaten", Step::Block),
        ("win block easy", Step::Fork),
    ] {
        assert_eq!(path_screen(&with_medals(medals).open(Route::Path)).next, Some(next));
    }
}

/// Wins the match of one game on screen, or plays it again.
fn win(tab: &mut Tab, takes_hints: bool) {
    while tab.shown().match_mood() != Some(Mood::Win) {
        tab.press(Action::Rematch);
        if takes_hints {
            tab.press(Action::Hint);
        }
        tab.finish_match(|shown| shown.game().position().best_moves().first());
    }
}

#[test]
fn one_game_won_with_no_hint_earns_a_medal_and_leads_on() {
    let mut tab = with_medals("win block").open(Route::Path);
    tab.update(PathEvent::Take(Step::BeatEasy));
    assert_eq!(tab.shown().series().format().length, Length::One);
    win(&mut tab, true);
    assert_eq!(tab.progress().medals.len(), 2);
    tab.press(Action::Rematch);
    win(&mut tab, false);
    assert_eq!(summary(&tab), "You win the match! |  | Next step, Review, Rematch | 0");
    assert_eq!(play_screen(&tab).actions.way_on, Some(Control::NextStep(Step::Fork)));
}

#[test]
fn the_eighth_medal_in_any_order_brings_the_certificate_and_then_the_sure_wins() {
    let mut tab = with_medals("win block fork stop medium keys unbeaten").open(Route::Certificate);
    assert_eq!(tab.route(), Route::Path);
    tab.update(PathEvent::Take(Step::BeatEasy));
    win(&mut tab, false);
    tab.update(Report::Waited(Delay::Prize));
    assert_eq!(certificate_screen(&tab).player.face, Face::Tiger);
    assert_eq!(tab.parent(), Some(Route::Play));

    tab.update(Input::Visit(Route::Path));
    let path = path_screen(&tab);
    assert_eq!(path.keys_known, 0, "a medal proves nothing of the key positions today");
    tab.update(path.sure_wins.unwrap());
    assert_eq!(puzzle_screen(&tab).puzzle.rung, Rung::EveryWin);
}

#[test]
fn a_stop_leads_through_its_lesson_and_its_puzzles_to_its_medal_and_back() {
    let mut tab = Browser::default().open(Route::Path);
    tab.update(PathEvent::Take(Step::Win));
    assert_eq!(tab.route(), Route::Lesson(Lesson::Win));
    tab.update(LessonEvent::Next);
    for _ in 0..4 {
        tab.press(Action::Tap(tab.task_position().unwrap().best_moves().first().unwrap()));
        tab.update(puzzle_screen(&tab).way_on.unwrap().1);
    }
    assert_eq!(path_screen(&tab).medals.count(tab.language()), "1 of 8");
}
