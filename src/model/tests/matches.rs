use super::*;
use crate::rules::Mark;

fn against(level: Level) -> Model {
    Browser::default().playing(Settings { level, ..Settings::default() })
}

fn perfectly(shown: &Match) -> Option<Square> {
    Level::Hard.choices(shown.game().position()).pick(|_| 0)
}

fn badly(shown: &Match) -> Option<Square> {
    shown.playable().iter().min_by_key(|&square| shown.game().position().value_of(square))
}

fn assert_taps_change_nothing(model: &mut Model, squares: &str) {
    let before = model.shown();
    for square in slug::read_moves(squares) {
        assert_eq!(model.press(Action::Tap(square.unwrap())), []);
    }
    assert_eq!(model.shown(), before);
}

#[test]
fn a_tap_on_a_filled_square_or_after_the_game_changes_nothing() {
    let mut model = Browser::default().playing(on_this_phone(Length::Three));
    model.tap("03");
    assert_taps_change_nothing(&mut model, "03");
    model.tap("142");
    assert_taps_change_nothing(&mut model, "012345678");
}

#[test]
fn a_tap_on_the_bots_turn_or_while_watching_changes_nothing() {
    let mut model = against(Level::Medium);
    model.tap("4");
    assert_taps_change_nothing(&mut model, "012345678");
    assert_taps_change_nothing(&mut Browser::default().open(Route::Watch), "012345678");
}

#[test]
fn next_game_and_rematch_act_once() {
    let mut model = Browser::default().playing(on_this_phone(Length::Three));
    model.tap("03142");
    assert!(model.press(Action::NextGame).contains(&Effect::Announce(News::GameBegan)));
    assert_eq!(model.press(Action::NextGame), []);
    assert_eq!(model.press(Action::Rematch), []);
    assert_eq!(model.shown().showing(), 1);

    model.finish_match(badly);
    assert!(model.press(Action::Rematch).contains(&Effect::Announce(News::GameBegan)));
    assert_eq!(model.press(Action::Rematch), []);
    assert_eq!(
        (model.moves().as_str(), model.shown().mode()),
        ("", Mode::Phone { first: Mark::O })
    );
}

#[test]
fn a_ninth_mark_that_completes_two_lines_scores_one_win() {
    let mut model = Browser::default().playing(on_this_phone(Length::One));
    model.tap("012365874");
    assert_eq!(model.shown().result(), Some(Ending::Won(Mark::X)));
    assert_eq!(model.shown().series().wins().x, 1);
}

#[test]
fn the_bot_opens_for_a_player_who_picks_o() {
    let mut model = Browser::default().playing(Settings { mark: Mark::O, ..Settings::default() });
    assert!(model.shown().playable().is_empty());
    model.wait();
    assert_eq!((model.shown().playable().len(), model.timer()), (8, None));
}

#[test]
fn a_timer_from_a_match_that_was_left_does_nothing_in_the_next() {
    let mut model = Browser::default().playing(Settings { mark: Mark::O, ..Settings::default() });
    let old = model.timer().unwrap();
    model.update(Event::Arrived(Route::Home));
    assert_eq!(model.timer(), None);
    model.update(Event::Play);
    assert_eq!(model.update(Event::Elapsed(old)), []);
    assert_eq!(model.moves(), "");
}

#[test]
fn the_ring_stays_on_the_bots_mark_but_follows_every_mark_on_one_phone() {
    let mut model = against(Level::Hard);
    model.tap("0");
    assert_eq!(model.shown().ringed(), None);
    model.wait();
    model.tap("8");
    assert_eq!(model.shown().ringed(), Some(Square::Middle));

    let mut model = Browser::default().playing(on_this_phone(Length::One));
    model.tap("048");
    assert_eq!(model.shown().ringed(), Some(Square::BottomRight));
}

#[test]
fn a_win_offers_the_harder_bot_and_a_loss_the_easier() {
    let mut model = against(Level::Easy);
    model.finish_match(perfectly);
    assert_eq!(
        (model.shown().match_mood(), model.shown().other_level()),
        (Some(Mood::Win), Some(Level::Medium))
    );

    let mut model = against(Level::Hard);
    model.finish_match(badly);
    assert_eq!(model.shown().match_mood(), Some(Mood::Loss));
    assert!(!model.shown().is_unbeaten_against_hard());
    model.press(Action::TryOtherLevel);
    assert_eq!(model.shown().mode(), Mode::Bot { level: Level::Medium, person: Mark::X });
    assert_eq!((model.settings().level, model.moves().as_str()), (Level::Medium, ""));
}

#[test]
fn an_unbeaten_match_against_hard_is_celebrated() {
    let mut model = against(Level::Hard);
    model.finish_match(perfectly);
    let shown = model.shown();
    assert!(shown.is_unbeaten_against_hard());
    assert_eq!(
        (shown.result(), shown.match_mood(), shown.other_level()),
        (Some(Ending::Drawn), Some(Mood::Win), None)
    );
}

#[test]
fn a_watched_match_plays_itself_and_can_be_paused() {
    let mut model = Browser::default().open(Route::Watch);
    let timer = model.timer().unwrap();
    model.press(Action::Pause(true));
    model.update(Event::Elapsed(timer));
    assert_eq!((model.timer(), model.moves().as_str()), (None, ""));
    model.press(Action::Pause(false));
    model.finish_match(|_| unreachable!("nobody here plays"));
    assert_eq!((model.shown().showing(), model.timer()), (4, None));
}

#[test]
fn bots_vary_from_match_to_match() {
    let opening = |seed| {
        let mut model = Browser::default().open_seeded(Route::Watch, seed);
        model.wait();
        model.moves()
    };
    assert_eq!((0..100).map(opening).collect::<std::collections::BTreeSet<_>>().len(), 9);
}

#[test]
fn addresses_ignore_tracking_parameters() {
    assert_eq!(Route::parse("#/play?fbclid=abc"), Route::Play);
    assert_eq!(Route::parse("#/watch/&utm_source=x"), Route::Watch);
    assert_eq!(Route::parse("#nonsense"), Route::Home);
}

#[test]
fn only_the_link_starts_a_watched_match_afresh() {
    let mut model = Browser::default().open(Route::Watch);
    model.wait();
    for (event, moves) in [(Event::Arrived(Route::Watch), 1), (Event::Followed(Route::Watch), 0)] {
        model.update(Event::Arrived(Route::Home));
        model.update(event);
        assert_eq!(model.moves().len(), moves);
    }
}

#[test]
fn the_screen_stays_on_during_a_game_on_one_phone_until_nobody_moves() {
    let mut model = Browser::default().playing(on_this_phone(Length::Three));
    assert!(model.wants_screen_on());
    model.update(Event::Waited(Delay::Idle));
    assert!(!model.wants_screen_on());
    assert!(model.press(Action::Tap(Square::TopLeft)).contains(&Effect::Wait(Delay::Idle)));
    assert!(model.wants_screen_on());
    model.tap("3142");
    assert!(!model.wants_screen_on() && !against(Level::Easy).wants_screen_on());
}

#[test]
fn the_game_is_solved_ahead_only_for_a_match_against_a_bot() {
    for (players, solves) in [(Players::Bots, true), (Players::Phone, false)] {
        let mut model = Browser::default().open(Route::Home);
        model.update(Choice::Players(players).into());
        let effects = model.update(Event::Play);
        assert_eq!(effects.contains(&Effect::Wait(Delay::SolveGame)), solves, "{players:?}");
    }
}
