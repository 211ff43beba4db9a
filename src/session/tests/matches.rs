use super::*;
use crate::bots::Level;
use crate::rules::{Mark, SeriesOutcome};

fn against(level: Level) -> Device {
    Browser::default().playing(Settings { level, ..Settings::default() })
}

fn perfectly(table: &Table) -> Option<Square> {
    Level::Hard.choices(table.game().position()).pick(|_| 0)
}

fn badly(table: &Table) -> Option<Square> {
    table.playable().iter().min_by_key(|&square| table.game().position().value_of(square))
}

fn assert_taps_change_nothing(device: &mut Device, squares: &str) {
    let before = device.shown();
    for square in code::read_moves(squares) {
        assert_eq!(device.press(Action::Tap(square.unwrap())), []);
    }
    assert_eq!(device.shown(), before);
}

#[test]
fn a_tap_on_a_filled_square_or_after_the_game_changes_nothing() {
    let mut device = Browser::default().playing(on_this_phone(Length::Three));
    device.tap("03");
    assert_taps_change_nothing(&mut device, "03");
    device.tap("142");
    assert_taps_change_nothing(&mut device, "012345678");
}

#[test]
fn a_tap_on_the_bots_turn_or_while_watching_changes_nothing() {
    let mut device = against(Level::Medium);
    device.tap("4");
    assert_taps_change_nothing(&mut device, "012345678");
    assert_taps_change_nothing(&mut Browser::default().open(Route::Watch), "012345678");
}

#[test]
fn next_game_and_rematch_act_once() {
    let mut device = Browser::default().playing(on_this_phone(Length::Three));
    device.tap("03142");
    assert_eq!(device.press(Action::NextGame), [Effect::Tell(News::GameBegan)]);
    assert_eq!(device.press(Action::NextGame), []);
    assert_eq!(device.press(Action::Rematch), []);
    assert_eq!(device.shown().showing(), 1);

    device.finish_match(badly);
    assert_eq!(device.press(Action::Rematch), [Effect::Tell(News::GameBegan)]);
    assert_eq!(device.press(Action::Rematch), []);
    assert_eq!(
        (device.moves().as_str(), device.shown().mode()),
        ("", Mode::Phone { first: Mark::X })
    );
}

#[test]
fn a_ninth_mark_that_completes_two_lines_scores_one_win() {
    let mut device = Browser::default().playing(on_this_phone(Length::One));
    device.tap("012365874");
    assert_eq!(device.shown().result(), Some(SeriesOutcome::Won(Mark::X)));
    assert_eq!(device.shown().series().wins().x, 1);
}

#[test]
fn the_bot_opens_for_a_player_who_picks_o() {
    let mut device = Browser::default().playing(Settings { mark: Mark::O, ..Settings::default() });
    assert!(device.shown().playable().is_empty());
    device.wait();
    assert_eq!((device.shown().playable().len(), device.timer()), (8, None));
}

#[test]
fn a_timer_from_a_match_that_was_left_does_nothing_in_the_next() {
    let mut device = Browser::default().playing(Settings { mark: Mark::O, ..Settings::default() });
    let old = device.timer().unwrap().ticket;
    device.update(Event::Arrived(Route::Home));
    assert_eq!(device.timer(), None);
    device.update(Event::Play);
    assert_eq!(device.update(Event::Elapsed(old)), []);
    assert_eq!(device.moves(), "");
}

#[test]
fn the_ring_stays_on_the_bots_mark_but_follows_every_mark_on_one_phone() {
    let mut device = against(Level::Hard);
    device.tap("0");
    assert_eq!(device.shown().ringed(), None);
    device.wait();
    device.tap("8");
    assert_eq!(device.shown().ringed(), Some(Square::Middle));

    let mut device = Browser::default().playing(on_this_phone(Length::One));
    device.tap("048");
    assert_eq!(device.shown().ringed(), Some(Square::BottomRight));
}

#[test]
fn a_win_offers_the_harder_bot_and_a_loss_the_easier() {
    let mut device = against(Level::Easy);
    device.finish_match(perfectly);
    assert_eq!(
        (device.shown().mood(), device.shown().next_step()),
        (Some(Mood::Win), Some(Level::Medium))
    );

    let mut device = against(Level::Hard);
    device.finish_match(badly);
    assert_eq!(device.shown().mood(), Some(Mood::Loss));
    assert!(!device.shown().is_unbeaten_against_hard());
    device.press(Action::NextStep);
    assert_eq!(device.shown().mode(), Mode::Bot { level: Level::Medium, person: Mark::X });
    assert_eq!((device.settings().level, device.moves().as_str()), (Level::Medium, ""));
}

#[test]
fn an_unbeaten_match_against_hard_is_celebrated() {
    let mut device = against(Level::Hard);
    device.finish_match(perfectly);
    let table = device.shown();
    assert!(table.is_unbeaten_against_hard());
    assert_eq!(
        (table.result(), table.mood(), table.next_step()),
        (Some(SeriesOutcome::Drawn), Some(Mood::Win), None)
    );
}

#[test]
fn a_watched_match_plays_itself_and_can_be_paused() {
    let mut device = Browser::default().open(Route::Watch);
    let ticket = device.timer().unwrap().ticket;
    device.press(Action::Pause(true));
    device.update(Event::Elapsed(ticket));
    assert_eq!((device.timer(), device.moves().as_str()), (None, ""));
    device.press(Action::Pause(false));
    device.finish_match(|_| unreachable!("nobody here plays"));
    assert_eq!((device.shown().showing(), device.timer()), (4, None));
}

#[test]
fn bots_vary_from_match_to_match() {
    let opening = |seed| {
        let mut device = Browser::default().open_seeded(Route::Watch, seed);
        device.wait();
        device.moves()
    };
    assert_eq!((0..100).map(opening).collect::<std::collections::BTreeSet<_>>().len(), 9);
}

#[test]
fn addresses_ignore_tracking_parameters() {
    assert_eq!(Route::parse("#/play?fbclid=abc"), Route::Play);
    assert_eq!(Route::parse("#/watch/&utm_source=x"), Route::Watch);
    assert_eq!(Route::parse("#nonsense"), Route::Home);
}
