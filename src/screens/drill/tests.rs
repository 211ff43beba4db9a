use super::Pip;
use crate::tests::*;

const KEYS: Route = Route::Drill(Deck::Keys);

/// The coach's headline and detail.
fn says(tab: &Tab) -> String {
    task(tab).caption.sentences().join(" | ")
}

#[test]
fn one_sitting_learns_every_key_in_two_tries_each_theme_by_theme() {
    let mut tab = Browser::default().open(KEYS);
    let mut keys = Vec::new();
    let mut positions = Vec::new();
    while tab.progress().keys.known() < 45 {
        positions.extend(tab.task_position());
        keys.push(tab.drill(true));
    }
    assert_eq!(keys.len(), 90);
    assert!(keys.windows(2).all(|pair| pair[0] != pair[1]));
    assert_eq!((keys[0].theme, keys[89].theme), (Theme::Opening, Theme::ThreatenSafely));
    assert_eq!(tab.progress().medals, [Step::Keys]);
    assert!(Mark::ALL.iter().all(|&mark| positions.iter().any(|each| each.turn() == Some(mark))));
    assert!(positions.iter().any(|&each| Shape::of(each) != Shape::standard_of(each)));
}

#[test]
fn whatever_the_answers_the_dealer_keeps_its_rules() {
    for seed in 0..20 {
        let browser = Browser::default();
        let mut tab = browser.open_seeded(KEYS, seed);
        let mut luck = fastrand::Rng::with_seed(seed);
        let mut streaks = [0; 45];
        let mut latest = None;
        for turn in 0..300 {
            if luck.u8(..20) == 0 {
                tab = browser.open_seeded(KEYS, seed + turn);
            }
            let unknown = streaks.iter().filter(|&&streak| streak < 2).count();
            let is_right = luck.u8(..10) > 0;
            let key = tab.drill(is_right);
            let streak =
                &mut streaks[KeyPosition::all().iter().position(|&each| each == key).unwrap()];
            assert!(*streak < 2 || unknown == 0, "a known position was dealt");
            assert!(latest.replace(key) != Some(key) || unknown == 1, "one came twice running");
            *streak = if is_right { *streak + 1 } else { 0 };
            let known = streaks.iter().filter(|&&streak| streak >= 2).count();
            assert_eq!(tab.progress().keys.known(), known);
        }
    }
}

#[test]
fn a_position_got_wrong_opens_the_next_round() {
    let mut tab = Browser::default().open(KEYS);
    let round = [true, true, false, true, true].map(|is_right| tab.drill(is_right));
    assert_eq!((tab.task_position(), tab.drill(true)), (None, round[2]));
}

#[test]
fn only_the_first_try_counts_and_none_can_be_passed_over() {
    let mut tab = Browser::default().open(KEYS);
    let position = tab.task_position().unwrap();
    tab.update(DrillEvent::Next);
    tab.press(Action::Tap(losing(position)));
    tab.update(Input::Task(TaskEvent::TryAgain));
    tab.press(Action::Tap(position.best_moves().first().unwrap()));
    tab.play_out();
    let scene = task(&tab).scene;
    assert_eq!((scene.position, scene.good), (position, position.best_moves()));
    assert_eq!((scene.playable.len(), key_status(&tab, position)), (0, KeyStatus::Missed));
}

#[test]
fn slips_are_drilled_until_they_are_put_right() {
    let browser = Browser::default();
    // A missed win, and a missed block.
    against_bot(&browser, "easy", 1, "0314").tap("5");
    against_bot(&browser, "easy", 1, "0481").tap("3");
    let mut tab = browser.open(Route::Drill(Deck::Slips));
    for (square, pips) in [("7", [Pip::Right, Pip::ToCome]), ("8", [Pip::Right, Pip::Wrong])] {
        tab.tap(square);
        assert_eq!(drill_screen(&tab).pips, pips);
        tab.update(DrillEvent::Next);
    }
    assert_eq!((tab.task_position(), tab.progress().slips().len()), (None, 1));
    tab.update(DrillEvent::Next);
    tab.tap("2");
    assert_eq!(tab.progress().slips(), []);
}

#[test]
fn the_drill_takes_any_safe_answer_and_shows_a_sure_win_that_was_let_go() {
    let mut tab = Browser::default().open(Route::Drill(Deck::Keys));
    let mut wins_shown = 0;
    while tab.progress().keys.known() < 45 {
        let Some(position) = tab.task_position() else {
            assert_eq!(drill_screen(&tab).keys_known, tab.progress().keys.known());
            tab.update(DrillEvent::Next);
            continue;
        };
        assert!(
            says(&tab).contains("Find a safe square.")
                && drill_screen(&tab).dealt.unwrap().is_right.is_none()
        );
        let safe = position.legal_moves().iter().filter(|&at| !position.value_of(at).is_loss());
        let weakest = safe.min_by_key(|&at| position.value_of(at)).unwrap();
        tab.press(Action::Tap(weakest));
        tab.play_out();
        let shown = task(&tab);
        assert_eq!(shown.mood, Some(Mood::Win));
        assert_eq!(shown.scene.threats.len() > 1, position.value().is_win());
        assert!(shown.scene.playable.is_empty());
        if !Remark::on(position, weakest).is_sound() {
            assert_eq!(says(&tab), "That is safe! | You also had a sure win.");
            wins_shown += 1;
        }
        tab.update(DrillEvent::Next);
    }
    assert!(wins_shown > 0);
}

#[test]
fn a_wrong_answer_is_refuted_before_the_safe_ones_are_shown() {
    let mut tab = Browser::default().open(Route::Drill(Deck::Keys));
    tab.press(Action::Tap(losing(tab.task_position().unwrap())));
    assert!(says(&tab).starts_with("Not quite. | You walked into a trap."));
    tab.update(DrillEvent::ShowBetter);
    assert!(says(&tab).starts_with("This was safe: "));
    assert!(says(&tab).ends_with("| Take the middle if it is free. If not, take a corner."));
    assert_eq!(drill_screen(&tab).dealt.unwrap().is_right, Some(false));
}

#[test]
fn each_stage_deals_its_own_theme_and_ends_in_a_star_that_stays() {
    let mut tab = Browser::default().open(Route::Path);
    for theme in [Theme::SecondMove, Theme::Opening] {
        tab.update(Go::Open(Route::Drill(Deck::Stage(theme))));
        let mut answers = 0;
        while !tab.progress().keys.knows(theme) {
            if let Some(position) = tab.task_position() {
                tab.press(Action::Tap(position.best_moves().first().unwrap()));
                answers += 1;
            }
            tab.update(DrillEvent::Next);
        }
        assert!(answers <= 2 * theme.keys().count() + 1 && tab.task_position().is_none());
        tab.update(Report::Waited(Delay::Prize));
        assert_eq!(frame(&tab).award.unwrap().title, "A star!");
    }
    tab.update(DrillEvent::Next);
    let position = tab.task_position().unwrap();
    tab.press(Action::Tap(losing(position)));
    let keys = &tab.progress().keys;
    assert!(keys.has_star(Theme::Opening) && !keys.knows(Theme::Opening));
}

#[test]
fn a_round_has_five_pips_and_every_right_answer_shows_as_progress() {
    let mut tab = Browser::default().open(KEYS);
    assert_eq!(
        drill_screen(&tab).pips,
        [Pip::OnShow, Pip::ToCome, Pip::ToCome, Pip::ToCome, Pip::ToCome]
    );
    for answers in 1..=90 {
        tab.drill(true);
        assert_eq!(drill_screen(&tab).learned, Some((answers, 90)));
    }
    assert_eq!(drill_screen(&tab).pips, [Pip::Right; 5]);
}

#[test]
fn a_trap_is_told_a_move_at_a_time() {
    let mut tab = Browser::default().open(KEYS);
    tab.press(Action::Tap(losing(tab.task_position().unwrap())));
    let mut steps = Vec::new();
    while !task(&tab).scene.shows_good() {
        steps.push((task(&tab).scene.position, task(&tab).caption.detail));
        tab.update(Report::Waited(Delay::Beat));
    }
    steps.dedup();
    assert!(
        steps.len() >= 3
            && steps.windows(2).all(|pair| pair[0].0 != pair[1].0 && pair[0].1 != pair[1].1),
        "{steps:?}"
    );
    assert!(steps.iter().all(|(_, words)| words.split(' ').count() <= 14), "{steps:?}");
}
