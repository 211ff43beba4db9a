use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::tests::*;

#[derive(Clone, Debug)]
enum Step {
    Send(Input),
    RunningTimer,
    /// Any timer that either tab ever started.
    OldTimer(Index),
    Reload,
}

fn any_of<T: Slug + std::fmt::Debug>() -> impl Strategy<Value = T> {
    select(T::SLUGS).prop_map(|(value, _)| value)
}

fn step() -> impl Strategy<Value = Step> {
    let settings = prop_oneof![
        select(&[Opponents::Phone, Opponents::Bots]).prop_map(Choice::Opponents),
        any_of().prop_map(Choice::Mark),
        any_of().prop_map(Choice::Length),
        any_of().prop_map(Choice::Level),
        any_of().prop_map(Choice::Opening),
    ];
    let actions = vec![
        Action::NextGame,
        Action::Rematch,
        Action::TryOtherLevel,
        Action::Pause(true),
        Action::Pause(false),
    ];
    let events =
        vec![HomeEvent::Play.into(), Input::Answer(true), Input::Answer(false), Event::Hid.into()];
    let routes = vec![Route::Home, Route::Play, Route::Play, Route::Watch];
    prop_oneof![
        20 => select(&Square::ALL).prop_map(|square| Step::Send(Input::Act(Action::Tap(square)))),
        10 => Just(Step::RunningTimer),
        6 => select(actions).prop_map(|action| Step::Send(Input::Act(action))),
        6 => select(events).prop_map(Step::Send),
        4 => any::<Index>().prop_map(Step::OldTimer),
        2 => select(routes).prop_map(|route| Step::Send(Input::Follow(route))),
        3 => settings.prop_map(|choice| Step::Send(choice.into())),
        1 => Just(Step::Reload),
    ]
}

/// Sends `event` and checks that the match changed only as that event allows.
fn send_checked(tab: &mut Tab, event: Input) {
    tab.update(Event::StorageChanged("match/0-1".into()));
    let before = tab.current_match();
    let running = tab.timer();
    tab.update(event.clone());
    let Some(before) = before else { return };
    let Some(after) = tab.current_match() else { return };
    let old: Vec<_> = before.series().moves().collect();
    let new: Vec<_> = after.series().moves().collect();
    match event {
        Input::Act(Action::Tap(square)) if before.playable().contains(square) => {
            assert_eq!(new, [old, vec![square]].concat());
            assert_eq!(after.showing(), before.showing(), "a finished board stays on show");
        }
        Input::Send(Event::Report(Report::Elapsed(timer))) if running == Some(timer) => {
            assert!(before.playable().is_empty() && new.starts_with(&old));
            assert_eq!(new.len() + after.showing(), old.len() + before.showing() + 1);
        }
        Input::Act(Action::Rematch | Action::TryOtherLevel) if before.result().is_some() => {
            assert!(new.is_empty() || after == before);
        }
        Input::Act(Action::NextGame) if before.game().outcome().is_some() => assert_eq!(new, old),
        Input::Act(Action::Pause(_)) => assert_eq!(after.series(), before.series()),
        Input::Follow(_) => {}
        _ => assert_eq!(after, before, "{event:?} must change nothing"),
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_events_in_two_tabs_keep_the_match_legal_and_saved(
        steps in prop::collection::vec((prop::bool::weighted(0.2), step()), 0..400),
    ) {
        let browser = Browser::default();
        let mut tabs = [browser.playing(Settings::default()), browser.open_seeded(Route::Play, 2)];
        let mut timers = Vec::new();
        let mut reloaded = browser.open(Route::Play);
        let mut saves_at_reload = browser.contents().texts.clone();
        for (seed, (is_second, step)) in (3..).zip(steps) {
            let tab = &mut tabs[usize::from(is_second)];
            match step {
                Step::Send(event) => send_checked(tab, event),
                Step::RunningTimer => match tab.timer() {
                    Some(timer) => send_checked(tab, Report::Elapsed(timer).into()),
                    None => *tab = browser.open_seeded(tab.route(), seed),
                },
                Step::OldTimer(index) if !timers.is_empty() => {
                    send_checked(tab, Report::Elapsed(*index.get(&timers)).into());
                }
                Step::OldTimer(_) | Step::Reload => *tab = browser.open_seeded(tab.route(), seed),
            }
            timers.extend(tab.timer());
            // The same saves at the same address would only load the same again.
            if reloaded.route() != tab.route() || saves_at_reload != browser.contents().texts {
                reloaded = browser.open(tab.route());
                // It may have seen a result that a hidden tab has not.
                tab.update(Event::StorageChanged("match/0-1".into()));
                saves_at_reload = browser.contents().texts.clone();
            }
            // The other tab may have played at another table since.
            let kept = match tab.current_match().filter(|_| tab.route() == Route::Play) {
                Some(shown) => reloaded.device.match_at(reloaded.device.table_for(shown.mode())),
                None => reloaded.current_match(),
            };
            prop_assert_eq!((kept, reloaded.settings()), (tab.current_match(), tab.settings()));
            prop_assert_eq!(tab.device.saves.warning(), None);
        }
    }
}

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn a_save_with_any_damage_is_refused_or_is_a_legal_match(at in any::<Index>(), cut in 0..4_usize, junk in "\\PC{0,2}|[0-9]") {
        let mut text = fixture!("match-v5.json").to_owned();
        let at = at.index(text.len() - cut);
        text.replace_range(at..at + cut, &junk);
        if let Ok(saved) = SavedMatch::read(&text) {
            prop_assert!(saved.showing < saved.series.games().len());
            prop_assert_eq!(SavedMatch::read(&saved.encode()), Ok(saved));
        }
    }
}
