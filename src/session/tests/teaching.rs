use super::network::Network;
use super::*;
use crate::bots::Level;
use crate::coach::{Idea, Lesson, Puzzle};
use crate::rules::Mark;

fn review(device: &Device) -> &Review {
    device.study().review.as_ref().unwrap()
}

#[test]
fn a_review_and_a_retry_leave_the_match_and_the_record_as_they_were() {
    let mut device = Browser::default().playing(on_this_phone(Length::Three));
    device.tap("04132");
    device.press(Action::NextGame);
    device.tap("4");
    let before = device.shown();
    assert_eq!(device.update(Event::Review(1)), []);
    device.update(Event::Review(0));
    assert_eq!(
        (review(&device).step(), review(&device).turning_point(), device.table()),
        (4, Some(4), None)
    );
    device.update(Event::Step(99));
    assert_eq!(review(&device).scene().struck().len(), 1);

    device.update(Event::TryAgain);
    assert_eq!(
        (device.moves().as_str(), device.shown().mode()),
        ("041", Mode::Bot { level: Level::Hard, person: Mark::O })
    );
    device.finish_match(|table| table.playable().first());
    assert_eq!(device.update(Event::Up), [Effect::Back(Route::Play)]);
    device.update(Event::Arrived(Route::Play));
    assert_eq!((device.shown(), device.progress().record(Level::Hard)), (before, [0; 3]));
}

#[test]
fn a_retry_of_a_game_that_o_opened_keeps_its_opener() {
    let mut device = Browser::default().playing(on_this_phone(Length::Three));
    for _ in 0..2 {
        device.tap("01428");
        device.press(Action::NextGame);
    }
    device.update(Event::Review(1));
    device.update(Event::TryAgain);
    assert_eq!(
        (device.shown().game().opener(), device.shown().mode().you()),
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
        (Some(Friend::Here), &vec![])
    );
    network.act(0, Event::Arrived(network.route));
    assert_eq!(
        (network.phones[0].device.moves().as_str(), network.phones[0].device.shown().showing()),
        ("031424", 0)
    );
}

#[test]
fn a_hint_gives_the_idea_then_the_square_and_only_against_a_bot() {
    let hint = |device: &mut Device| {
        device.update(Event::Hint);
        device.study().hint(&device.shown())
    };
    let mut device = Browser::default().playing(Settings::default());
    assert_eq!(hint(&mut device), Some((Idea::OpenInCorner, None)));
    assert_eq!(hint(&mut device), Some((Idea::OpenInCorner, Some(Square::TopLeft))));
    device.tap("4");
    assert_eq!(hint(&mut device), None);
    device.wait();
    assert_eq!(device.study().hint(&device.shown()), None);
    assert_eq!(hint(&mut Browser::default().playing(on_this_phone(Length::One))), None);
}

#[test]
fn the_record_counts_each_game_against_a_bot_once_until_it_is_cleared() {
    let browser = Browser::default();
    let mut device = browser.playing(Settings { level: Level::Hard, ..Settings::default() });
    device.finish_match(|table| table.playable().first());
    device.tap("012345678");
    let lost = device.shown().series().wins().o;
    browser.open(Route::Watch).finish_match(|_| None);
    let mut device = browser.open(Route::Record);
    assert_eq!(
        Level::ALL.map(|level| device.progress().record(level)),
        [[0; 3], [0; 3], [0, 5 - lost, lost]]
    );
    device.update(Event::Ask(Question::ClearRecord));
    device.update(Event::Answer(true));
    assert_eq!(browser.open(Route::Record).progress().record(Level::Hard), [0; 3]);
}

#[test]
fn every_puzzle_can_be_failed_then_solved_and_stays_solved() {
    let browser = Browser::default();
    for &puzzle in Puzzle::all() {
        let mut device = browser.open(Route::parse(&Route::Puzzle(puzzle).fragment()));
        assert_eq!(device.route(), Route::Puzzle(puzzle));
        let value_of = |square: &Square| puzzle.position.value_of(*square);
        let moves = || puzzle.position.legal_moves().iter();
        let (worst, best) = (moves().min_by_key(value_of), moves().max_by_key(value_of));
        // In a few positions every move wins.
        if !value_of(&worst.unwrap()).is_win() {
            device.update(Event::Guess(puzzle, worst));
            device.update(Event::Guess(puzzle, best));
            assert!(
                !device.study().scene(puzzle).ghosts.is_empty()
                    && !device.progress().has_solved(puzzle)
            );
        }
        device.update(Event::Guess(puzzle, None));
        device.update(Event::Guess(puzzle, best));
    }
    let mut device = browser.open(Route::Puzzles);
    assert!(Puzzle::all().iter().all(|&puzzle| device.progress().has_solved(puzzle)));
    device.update(Event::Ask(Question::ClearPuzzles));
    device.update(Event::Answer(true));
    assert!(!browser.open(Route::Puzzles).progress().has_solved(Puzzle::all()[0]));
}

#[test]
fn version_1_progress_and_language_open_whole() {
    let browser =
        Browser::holding("progress", include_str!("../../../tests/fixtures/progress-v1.json"));
    browser.set("language", include_str!("../../../tests/fixtures/language-v1.json")).unwrap();
    let device = browser.open(Route::Home);
    assert_eq!(
        (device.progress().record(Level::Medium), device.language()),
        ([4, 5, 6], Some("ne"))
    );
    assert!(device.progress().has_solved(Puzzle::find(81).unwrap()));
}

#[test]
fn lessons_have_lasting_addresses() {
    let addresses = Lesson::CODES.iter().map(|&(lesson, _)| Route::Learn(Some(lesson)).fragment());
    let names =
        ["basics", "signs", "matches", "block", "fork", "opening", "trap", "settings", "words"];
    assert!(addresses.eq(names.map(|name| format!("#/learn/{name}"))));
    assert_eq!(Route::parse("#/learn/fork?fbclid=1"), Route::Learn(Some(Lesson::Fork)));
    assert_eq!(Route::parse("#/puzzles/7777777"), Route::Puzzles);
}
