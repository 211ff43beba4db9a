use super::network::Network;
use super::*;
use crate::coach::{Idea, Lesson, Puzzle, Scene};
use crate::rules::Mark;

fn review(model: &Model) -> &Review {
    model.teaching().review().unwrap()
}

fn scene(model: &Model) -> &Scene {
    model.teaching().task().unwrap().scene()
}

#[test]
fn a_review_and_a_retry_leave_the_match_and_the_record_as_they_were() {
    let mut model = Browser::default().playing(on_this_phone(Length::Three));
    model.tap("04132");
    model.press(Action::NextGame);
    model.tap("4");
    let before = model.shown();
    assert_eq!(model.update(Event::Review(1)), []);
    model.update(Event::Review(0));
    assert_eq!(
        (review(&model).step(), review(&model).turning_point(), model.current_match()),
        (4, Some(4), None)
    );
    model.update(TeachingEvent::ShowMove(99).into());
    assert_eq!(review(&model).scene().struck().len(), 1);

    model.update(TeachingEvent::TryAgain.into());
    assert_eq!(
        (model.moves().as_str(), model.shown().mode()),
        ("041", Mode::Bot { level: Level::Hard, person: Mark::O })
    );
    model.finish_match(|shown| shown.playable().first());
    assert_eq!(model.update(Event::Up), [Effect::Back(Route::Play)]);
    model.update(Event::Arrived(Route::Play));
    assert_eq!((model.shown(), model.record(Level::Hard)), (before, [0; 3]));
}

#[test]
fn a_retry_that_is_put_right_has_one_knock_and_one_tune() {
    let mut model = Browser::default().playing(on_this_phone(Length::One));
    model.tap("04132");
    model.update(Event::Review(0));
    model.update(TeachingEvent::TryAgain.into());
    let effects = model.press(Action::Tap(Square::TopRight));
    assert_eq!(sounds(effects), [Sound::Right, Sound::Mark(Mark::O, None)]);
}

#[test]
fn a_retry_of_a_game_that_o_opened_keeps_its_opener() {
    let mut model = Browser::default().playing(on_this_phone(Length::Three));
    for _ in 0..2 {
        model.tap("01428");
        model.press(Action::NextGame);
    }
    model.update(Event::Review(1));
    model.update(TeachingEvent::TryAgain.into());
    assert_eq!(
        (model.shown().game().opener(), model.shown().mode().you()),
        (Mark::O, Some(Mark::X))
    );
}

#[test]
fn online_play_goes_on_silently_behind_a_review() {
    let mut network = Network::joined(Length::Three);
    network.play("03142");
    network.act(0, Event::Review(0));
    network.phones[0].told.clear();
    network.act(1, Event::Act(Action::NextGame));
    network.act(1, Event::Act(Action::Tap(Square::Middle)));
    network.act(0, Event::Act(Action::NextGame));
    assert_eq!(
        (network.phones[1].room().opponent(), &network.phones[0].told),
        (Some(Presence::Here), &vec![])
    );
    network.act(0, Event::Arrived(network.route));
    assert_eq!(
        (network.phones[0].model.moves().as_str(), network.phones[0].model.shown().showing()),
        ("031424", 0)
    );
}

#[test]
fn a_hint_gives_the_idea_then_the_square_and_only_against_a_bot() {
    let hint = |model: &mut Model| {
        model.press(Action::Hint);
        model.teaching().hint(&model.shown())
    };
    let mut model = Browser::default().playing(Settings::default());
    assert_eq!(hint(&mut model), Some((Idea::OpenInCorner, None)));
    assert_eq!(hint(&mut model), Some((Idea::OpenInCorner, Some(Square::TopLeft))));
    model.tap("4");
    assert_eq!(hint(&mut model), None);
    model.wait();
    assert_eq!(model.teaching().hint(&model.shown()), None);
    assert_eq!(hint(&mut Browser::default().playing(on_this_phone(Length::One))), None);
}

#[test]
fn the_record_counts_each_game_against_a_bot_once_until_it_is_cleared() {
    let browser = Browser::default();
    let mut model = browser.playing(Settings { level: Level::Hard, ..Settings::default() });
    model.finish_match(|shown| shown.playable().first());
    model.tap("012345678");
    let lost = model.shown().series().wins().o;
    browser.open(Route::Watch).finish_match(|_| None);
    let mut model = browser.open(Route::Record);
    assert_eq!(Level::ALL.map(|level| model.record(level)), [[0; 3], [0; 3], [0, 5 - lost, lost]]);
    model.update(Event::Ask(Question::Clear(Clearing::BotGames)));
    model.update(Event::Answer(true));
    assert_eq!(browser.open(Route::Record).record(Level::Hard), [0; 3]);
}

#[test]
fn every_puzzle_can_be_failed_then_solved_at_the_next_tap_and_stays_solved() {
    let browser = Browser::default();
    for &puzzle in Puzzle::all() {
        let mut model = browser.open(Route::parse(&Route::Puzzle(puzzle).fragment()));
        assert_eq!(model.route(), Route::Puzzle(puzzle));
        let value_of = |square: &Square| puzzle.position.value_of(*square);
        let moves = || puzzle.position.legal_moves().iter();
        let worst = moves().min_by_key(value_of);
        let best = moves().max_by_key(value_of);
        // In a few positions every move wins.
        if !value_of(&worst.unwrap()).is_win() {
            model.press(Action::Tap(worst.unwrap()));
            model.update(Event::Waited(Delay::Beat));
            assert!(!scene(&model).imagined.is_empty() && !model.progress().has_solved(puzzle));
        }
        model.press(Action::Tap(best.unwrap()));
        model.press(Action::Tap(worst.unwrap()));
        model.step_to_end();
        assert_eq!(scene(&model).struck().is_empty(), !puzzle.position.value().is_win());
    }
    let mut model = browser.open(Route::Puzzles);
    assert!(Puzzle::all().iter().all(|&puzzle| model.progress().has_solved(puzzle)));
    model.update(Event::Ask(Question::Clear(Clearing::Puzzles)));
    model.update(Event::Answer(true));
    assert!(!browser.open(Route::Puzzles).progress().has_solved(Puzzle::all()[0]));
}

#[test]
fn a_refuted_puzzle_sets_itself_up_again() {
    let puzzle = Puzzle::find(81).unwrap();
    let mut model = Browser::default().open(Route::Puzzle(puzzle));
    model.tap("1");
    assert!(scene(&model).playable.is_empty());
    model.play_out();
    assert_eq!(*scene(&model), Scene { bad: Some(Square::Top), ..Scene::open(puzzle.position) });
}

#[test]
fn a_paused_match_between_bots_steps_one_move_at_a_time() {
    let mut model = Browser::default().open(Route::Watch);
    model.press(Action::Step);
    model.press(Action::Pause(true));
    for moves in 1..=3 {
        model.press(Action::Step);
        assert_eq!((model.moves().len(), model.timer()), (moves, None));
    }
}

#[test]
fn version_1_progress_and_language_open_whole() {
    let browser =
        Browser::holding("progress", include_str!("../../../tests/fixtures/progress-v1.json"));
    browser.set("language", include_str!("../../../tests/fixtures/language-v1.json")).unwrap();
    let mut model = browser.open(Route::Home);
    let nepali = Language::built("ne");
    model.update(PageEvent::LanguageLoaded(nepali.id(), Some(nepali)).into());
    assert_eq!((model.record(Level::Medium), model.language()), ([4, 5, 6], nepali));
    assert!(model.progress().has_solved(Puzzle::find(81).unwrap()));
}

#[test]
fn lessons_have_lasting_addresses() {
    for name in
        ["basics", "signs", "matches", "block", "fork", "opening", "trap", "settings", "words"]
    {
        let address = format!("#/learn/{name}");
        assert!(matches!(Route::parse(&address), Route::Lesson(_)));
        assert_eq!(Route::parse(&address).fragment(), address);
    }
    assert_eq!(Route::parse("#/learn/fork?fbclid=1"), Route::Lesson(Lesson::Fork));
    assert_eq!(Route::parse("#/learn/fork?share=1"), Route::Lesson(Lesson::Fork));
    assert_eq!(Route::parse("#/puzzles/7777777"), Route::Puzzles);
}

#[test]
fn every_teaching_screen_is_found_by_its_own_address() {
    let lessons = Lesson::SLUGS.iter().enumerate().flat_map(|(place, &(lesson, _))| {
        assert_eq!(lesson as usize, place);
        [Route::Lesson(lesson), Route::ShareLesson(lesson)]
    });
    let puzzles = Puzzle::all().iter().map(|&puzzle| Route::SharePuzzle(puzzle));
    let others = [Route::Lessons, Route::Path, Route::Drill(Deck::Keys), Route::Drill(Deck::Slips)];
    for route in lessons.chain(puzzles).chain(others) {
        assert_eq!(Route::parse(&route.fragment()), route);
    }
    assert_eq!(Route::Drill(Deck::Keys).fragment(), "#/path/keys");
}

#[test]
fn the_way_back_from_a_lesson_is_the_way_that_it_was_reached() {
    let block = Route::Lesson(Lesson::Block);
    let fork = Route::Lesson(Lesson::Fork);
    let mut model = Browser::default().open(Route::Lessons);
    model.update(Event::Followed(block));
    model.update(Event::Redirect(fork));
    model.update(Event::Open(Route::ShareLesson(Lesson::Fork)));
    assert_eq!(model.update(Event::Up), [Effect::Back(fork)]);
    model.update(Event::Arrived(fork));
    assert_eq!(model.update(Event::Up), [Effect::Back(Route::Lessons)]);

    assert_eq!(
        Browser::default().open(block).update(Event::Up),
        [Effect::Redirect(Route::Lessons)]
    );
}
