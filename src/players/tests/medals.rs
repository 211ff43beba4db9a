use crate::tests::*;

#[test]
fn a_medal_is_celebrated_once_after_the_move_that_earned_it() {
    let mut tab = against_bot(&Browser::default(), "easy", 3, "0314");
    assert!(tab.press(Action::Tap(Square::TopRight)).contains(&Effect::Wait(Delay::Prize)));
    assert_eq!(tab.prize(), None);
    tab.update(Report::Waited(Delay::Prize));
    assert_eq!(tab.prize(), Some(Prize::Medal(Step::BeatEasy)));
    tab.update(Report::Waited(Delay::PrizeSeen));
    tab.finish_match(best);
    tab.update(Report::Waited(Delay::Prize));
    assert_eq!((tab.prize(), &tab.progress().medals[..]), (None, &[Step::BeatEasy][..]));
}

#[test]
fn a_match_has_one_fanfare_with_a_medal_or_without() {
    let browser = Browser::default();
    for _ in ["the medal", "no medal"] {
        let mut tab = against_bot(&browser, "easy", 1, "0314");
        tab.tap("2");
        let effects = [Delay::Prize, Delay::Finale].map(|wait| tab.update(Report::Waited(wait)));
        assert_eq!(sounds(effects.concat()), [Sound::Finale(Mood::Win)]);
        assert!(play_screen(&tab).finale.is_some());
    }
}

#[test]
fn the_last_medal_needs_five_games_no_loss_and_no_hint() {
    let earns = |games, has_hint, is_careful: bool| {
        let browser = Browser::default();
        let mut tab = against_bot(&browser, "hard", games, "");
        if has_hint {
            tab.press(Action::Hint);
        }
        // A reload does not forget the hint.
        let mut tab = browser.open(Route::Play);
        tab.finish_match(|current| {
            if is_careful || current.showing() != 2 {
                best(current)
            } else {
                current.turn().map(|_| losing(current.game().position()))
            }
        });
        tab.progress().medals.contains(&Step::Unbeaten)
    };
    assert!(earns(5, false, true));
    assert!(!earns(3, false, true) && !earns(5, true, true) && !earns(5, false, false));
}

#[test]
fn unhinted_moves_against_a_bot_count_both_ways() {
    let browser = Browser::default();
    let play = |moves, square, has_hint| {
        let mut tab = against_bot(&browser, "hard", 1, moves);
        let position = tab.shown().game().position();
        if has_hint {
            tab.press(Action::Hint);
            tab = browser.open(Route::Play);
        }
        tab.tap(square);
        key_status(&tab, position)
    };
    assert_eq!(play("02", "6", true), KeyStatus::Untried);
    assert_eq!(play("02", "6", false), KeyStatus::SafeOnce);
    assert_eq!(play("20", "8", false), KeyStatus::SafeOnce, "no other position came between");
    assert_eq!(play("10", "4", false), KeyStatus::SafeOnce);
    assert_eq!(play("02", "6", false), KeyStatus::Known);
    assert_eq!(play("02", "1", true), KeyStatus::Known);
    assert_eq!(play("02", "1", false), KeyStatus::Missed);
}

#[test]
fn a_player_who_ignores_threats_is_told_so_and_only_their_latest_slips_are_kept() {
    let mut tab =
        Browser::default().playing(Settings { level: Level::Hard, ..Settings::default() });
    let luck = std::cell::RefCell::new(fastrand::Rng::with_seed(1));
    for _ in 0..5 {
        tab.press(Action::Rematch);
        tab.finish_match(|current| {
            let threats = current.game().position().winning_squares(Mark::O);
            let careless = Vec::from_iter((current.playable() & !threats).iter());
            luck.borrow_mut().choice(careless).or(current.playable().first())
        });
        assert_eq!(tab.shown().commonest_mistake(), Some(Cause::MissedBlock));
    }
    assert_eq!(tab.progress().slips().len(), 10);
}

#[test]
fn an_action_says_what_it_did_and_what_that_earned() {
    let browser = Browser::default();
    against_bot(&browser, "easy", 3, "0314");
    let mut device = browser.device();
    let table = Table::Alone(FIRST);
    let before = device.read_match(table).unwrap().game().position();
    assert_eq!(device.play(table, Action::Tap(Square::TopLeft)), None);

    let played = device.play(table, Action::Tap(Square::TopRight)).unwrap();
    assert_eq!(
        played.news,
        News::Placed(Move { before, square: Square::TopRight, was_hinted: false })
    );
    assert_eq!(played.prize, Some(Prize::Medal(Step::BeatEasy)));
    let next = device.play(table, Action::NextGame).unwrap();
    assert_eq!((next.news, next.prize), (News::GameBegan, None));
}
