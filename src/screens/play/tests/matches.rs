//! What each action does in a match on this phone.

use crate::tests::*;

fn against(level: Level) -> Tab {
    Browser::default().playing(Settings { level, ..Settings::default() })
}

fn perfectly(shown: &Match) -> Option<Square> {
    Level::Hard.choices(shown.game().position()).pick(|_| 0)
}

fn badly(shown: &Match) -> Option<Square> {
    shown.playable().iter().min_by_key(|&square| shown.game().position().value_of(square))
}

fn assert_taps_change_nothing(tab: &mut Tab, squares: &str) {
    let before = tab.shown();
    for square in read_moves(squares) {
        assert_eq!(tab.press(Action::Tap(square)), []);
    }
    assert_eq!(tab.shown(), before);
}

#[test]
fn a_tap_on_a_filled_square_or_after_the_game_changes_nothing() {
    let mut tab = Browser::default().playing(on_this_phone(Length::Three));
    tab.tap("03");
    assert_taps_change_nothing(&mut tab, "03");
    tab.tap("142");
    assert_taps_change_nothing(&mut tab, "012345678");
}

#[test]
fn a_tap_on_the_bots_turn_or_while_watching_changes_nothing() {
    let mut tab = against(Level::Medium);
    tab.tap("4");
    assert_taps_change_nothing(&mut tab, "012345678");
    assert_taps_change_nothing(&mut Browser::default().open(Route::Watch), "012345678");
}

#[test]
fn next_game_and_rematch_act_once() {
    let mut tab = Browser::default().playing(on_this_phone(Length::Three));
    tab.tap("03142");
    assert!(announced(tab.press(Action::NextGame)) == ["Game 2 of 3. Panda’s turn."]);
    assert_eq!(tab.press(Action::NextGame), []);
    assert_eq!(tab.press(Action::Rematch), []);
    assert_eq!(tab.shown().showing(), 1);

    tab.finish_match(badly);
    assert!(
        announced(tab.press(Action::Rematch))
            == ["Game 1 of 3. Panda’s turn. Marks swapped: Tiger is O."]
    );
    assert_eq!(tab.press(Action::Rematch), []);
    assert_eq!((tab.moves().as_str(), tab.shown().mode()), ("", Mode::Phone { first: Mark::O }));
}

#[test]
fn a_ninth_mark_that_completes_two_lines_scores_one_win() {
    let mut tab = Browser::default().playing(on_this_phone(Length::One));
    tab.tap("012365874");
    assert_eq!(tab.shown().result(), Some(Ending::Won(Mark::X)));
    assert_eq!(tab.shown().series().wins().x, 1);
}

#[test]
fn the_bot_opens_for_a_player_who_picks_o() {
    let mut tab = Browser::default().playing(Settings { mark: Mark::O, ..Settings::default() });
    assert!(tab.shown().playable().is_empty());
    tab.wait();
    assert_eq!((tab.shown().playable().len(), tab.timer()), (8, None));
}

#[test]
fn a_timer_from_a_match_that_was_left_does_nothing_in_the_next() {
    let mut tab = Browser::default().playing(Settings { mark: Mark::O, ..Settings::default() });
    let old = tab.timer().unwrap();
    tab.update(Input::Visit(Route::Home));
    assert_eq!(tab.timer(), None);
    tab.update(HomeEvent::Play);
    assert_eq!(tab.update(Report::Elapsed(old)), []);
    assert_eq!(tab.moves(), "");
}

#[test]
fn the_ring_stays_on_the_bots_mark_but_follows_every_mark_on_one_phone() {
    let mut tab = against(Level::Hard);
    tab.tap("0");
    assert_eq!(tab.shown().ringed(), None);
    tab.wait();
    tab.tap("8");
    assert_eq!(tab.shown().ringed(), Some(Square::Middle));

    let mut tab = Browser::default().playing(on_this_phone(Length::One));
    tab.tap("048");
    assert_eq!(tab.shown().ringed(), Some(Square::BottomRight));
}

#[test]
fn a_win_offers_the_harder_bot_and_a_loss_the_easier() {
    let mut tab = against(Level::Easy);
    tab.finish_match(perfectly);
    assert_eq!(
        (tab.shown().match_mood(), tab.shown().other_level()),
        (Some(Mood::Win), Some(Level::Medium))
    );

    let mut tab = against(Level::Hard);
    tab.finish_match(badly);
    assert_eq!(tab.shown().match_mood(), Some(Mood::Loss));
    assert!(!tab.shown().is_unbeaten_against_hard());
    tab.press(Action::TryOtherLevel);
    assert_eq!(tab.shown().mode(), Mode::Bot { level: Level::Medium, person: Mark::X });
    assert_eq!((tab.settings().level, tab.moves().as_str()), (Level::Medium, ""));
}

#[test]
fn an_unbeaten_match_against_hard_is_celebrated() {
    let mut tab = against(Level::Hard);
    tab.finish_match(perfectly);
    let shown = tab.shown();
    assert!(shown.is_unbeaten_against_hard());
    assert_eq!(
        (shown.result(), shown.match_mood(), shown.other_level()),
        (Some(Ending::Drawn), Some(Mood::Win), None)
    );
}

#[test]
fn a_watched_match_plays_itself_and_can_be_paused() {
    let mut tab = Browser::default().open(Route::Watch);
    let timer = tab.timer().unwrap();
    tab.press(Action::Pause(true));
    tab.update(Report::Elapsed(timer));
    assert_eq!((tab.timer(), tab.moves().as_str()), (None, ""));
    tab.press(Action::Pause(false));
    tab.finish_match(|_| unreachable!("nobody here plays"));
    assert_eq!((tab.shown().showing(), tab.timer()), (4, None));
}

#[test]
fn bots_vary_from_match_to_match() {
    let opening = |seed| {
        let mut tab = Browser::default().open_seeded(Route::Watch, seed);
        tab.wait();
        tab.moves()
    };
    assert_eq!((0..100).map(opening).collect::<std::collections::BTreeSet<_>>().len(), 9);
}

#[test]
fn only_the_link_starts_a_watched_match_afresh() {
    let mut tab = Browser::default().open(Route::Watch);
    tab.wait();
    for (event, moves) in [(Go::Open(Route::Watch).into(), 1), (Input::Follow(Route::Watch), 0)] {
        tab.update(Input::Visit(Route::Home));
        tab.update(event);
        assert_eq!(tab.moves().len(), moves);
    }
}

#[test]
fn the_screen_stays_on_during_a_game_on_one_phone_until_nobody_moves() {
    let mut tab = Browser::default().playing(on_this_phone(Length::Three));
    assert!(tab.keeps_awake());
    tab.update(Report::Waited(Delay::Idle));
    assert!(!tab.keeps_awake());
    assert!(tab.press(Action::Tap(Square::TopLeft)).contains(&Effect::Wait(Delay::Idle)));
    assert!(tab.keeps_awake());
    tab.tap("3142");
    assert!(!tab.keeps_awake() && !against(Level::Easy).keeps_awake());
}

#[test]
fn the_game_is_solved_ahead_only_for_a_match_against_a_bot() {
    for (opponents, solves) in [(Opponents::Phone, false), (Opponents::Bots, true)] {
        let mut tab = Browser::default().open(Route::Home);
        tab.update(Choice::Opponents(opponents));
        let effects = tab.update(HomeEvent::Play);
        assert!(!crate::rules::has_solved(), "it held up the board");
        for effect in effects {
            if let Effect::Wait(delay) = effect {
                tab.update(Report::Waited(delay));
            }
        }
        assert_eq!(crate::rules::has_solved(), solves, "{opponents:?}");
    }
}

#[test]
fn a_hint_gives_the_idea_then_the_square_and_only_against_a_bot() {
    let hint = |tab: &Tab| {
        let play = play_screen(tab);
        (play.status.detail, play.scene.good.first())
    };
    let (idea, none) = (labels([Msg::IdeaCorner]), (String::new(), None));
    let mut tab = Browser::default().playing(Settings::default());
    tab.press(Action::Hint);
    assert_eq!(hint(&tab), (idea.clone(), None));
    tab.press(Action::Hint);
    assert_eq!(hint(&tab), (idea + " Play the top left.", Some(Square::TopLeft)));
    tab.tap("4");
    tab.press(Action::Hint);
    assert_eq!(hint(&tab), none);
    tab.wait();
    assert_eq!(hint(&tab), none);

    let mut tab = Browser::default().playing(on_this_phone(Length::One));
    tab.press(Action::Hint);
    assert_eq!(hint(&tab), none);
}

#[test]
fn a_paused_match_between_bots_steps_one_move_at_a_time() {
    let mut tab = Browser::default().open(Route::Watch);
    tab.press(Action::NextMove);
    tab.press(Action::Pause(true));
    for moves in 1..=3 {
        tab.press(Action::NextMove);
        assert_eq!((tab.moves().len(), tab.timer()), (moves, None));
    }
}
