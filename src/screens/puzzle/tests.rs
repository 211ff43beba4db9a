use crate::tests::*;

#[test]
fn every_puzzle_can_be_failed_then_solved_at_the_next_tap_and_stays_solved() {
    let browser = Browser::default();
    for &puzzle in Puzzle::all() {
        let mut tab = browser.open(Route::parse(&Route::Puzzle(puzzle).fragment()));
        assert_eq!(tab.route(), Route::Puzzle(puzzle));
        let value_of = |square: &Square| puzzle.position.value_of(*square);
        let moves = || puzzle.position.legal_moves().iter();
        let worst = moves().min_by_key(value_of);
        let best = moves().max_by_key(value_of);
        // In a few positions every move wins.
        if !value_of(&worst.unwrap()).is_win() {
            tab.press(Action::Tap(worst.unwrap()));
            (0..3).for_each(|_| _ = tab.update(Report::Waited(Delay::Beat)));
            assert!(!task(&tab).scene.imagined.is_empty() && !tab.progress().has_solved(puzzle));
        }
        tab.press(Action::Tap(best.unwrap()));
        tab.press(Action::Tap(worst.unwrap()));
        tab.step_to_end();
        assert_eq!(task(&tab).scene.struck().is_empty(), !puzzle.position.value().is_win());
    }
    let mut tab = browser.open(Route::Puzzles);
    assert!(Puzzle::all().iter().all(|&puzzle| tab.progress().has_solved(puzzle)));
    tab.clear(Clearing::Progress);
    assert!(!browser.open(Route::Puzzles).progress().has_solved(Puzzle::all()[0]));
}

#[test]
fn a_refuted_puzzle_sets_itself_up_again() {
    let puzzle = Puzzle::find(81).unwrap();
    let mut tab = Browser::default().open(Route::Puzzle(puzzle));
    tab.tap("1");
    assert!(task(&tab).scene.playable.is_empty());
    tab.play_out();
    assert_eq!(task(&tab).scene, Scene { bad: Some(Square::Top), ..Scene::open(puzzle.position) });
}

#[test]
fn a_solved_puzzle_leads_on_and_is_ticked_on_the_ladder() {
    let puzzle = Puzzle::find(81).unwrap();
    let mut tab = Browser::default().open(Route::Puzzle(puzzle));
    assert_eq!((puzzle_screen(&tab).place.as_str(), puzzle_screen(&tab).way_on), ("3 of 3", None));
    tab.tap("0");
    assert_eq!(
        task(&tab).caption.sentences(),
        ["That’s right!", "Against the middle, only the corners are safe."]
    );
    assert_eq!(
        puzzle_screen(&tab).way_on,
        Some((Msg::NextPuzzle, Go::Replace(Route::Puzzle(Puzzle::all()[19]))))
    );
    tab.update(Input::Visit(Route::Puzzles));
    assert_eq!((puzzles_screen(&tab).solved, puzzle.number()), (vec![puzzle], 19));
    assert_eq!(Rung::ALL.map(|rung| rung.puzzles().count()), [4, 4, 4, 4, 3, 65]);
}

#[test]
fn next_puzzle_is_always_an_unsolved_one_and_the_last_of_all_is_celebrated() {
    let mut tab = Browser::default().open(Route::Puzzle(Puzzle::all()[40]));
    for solved in 1..=Puzzle::all().len() {
        tab.press(Action::Tap(tab.task_position().unwrap().best_moves().first().unwrap()));
        assert_eq!(tab.holdings()[1], solved);
        tab.update(puzzle_screen(&tab).way_on.unwrap().1);
    }
    tab.update(Report::Waited(Delay::Prize));
    assert_eq!((tab.route(), tab.prize()), (Route::Puzzles, Some(Prize::EveryPuzzle)));
}
