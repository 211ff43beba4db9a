use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::saves::Save;
use super::*;
use crate::seeded;

#[derive(Clone, Debug)]
enum Step {
    Send(Event),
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
        select(&[Players::Phone, Players::Bots]).prop_map(Choice::Players),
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
    let events = vec![Event::Play, Event::Answer(true), Event::Answer(false), Event::Hid];
    let routes = vec![Route::Home, Route::Play, Route::Play, Route::Watch];
    prop_oneof![
        20 => select(&Square::ALL).prop_map(|square| Step::Send(Event::Act(Action::Tap(square)))),
        10 => Just(Step::RunningTimer),
        6 => select(actions).prop_map(|action| Step::Send(Event::Act(action))),
        6 => select(events).prop_map(Step::Send),
        4 => any::<Index>().prop_map(Step::OldTimer),
        2 => select(routes).prop_map(|route| Step::Send(Event::Followed(route))),
        3 => settings.prop_map(|choice| Step::Send(choice.into())),
        1 => Just(Step::Reload),
    ]
}

/// Sends `event` and checks that the match changed only as that event allows.
fn send_checked(model: &mut Model, event: Event) {
    model.update(Event::StorageChanged("match".into()));
    let before = model.current_match().cloned();
    let running = model.timer();
    model.update(event.clone());
    let Some(before) = before else { return };
    let Some(after) = model.current_match() else { return };
    let old: Vec<_> = before.series().moves().collect();
    let new: Vec<_> = after.series().moves().collect();
    match event {
        Event::Act(Action::Tap(square)) if before.playable().contains(square) => {
            assert_eq!(new, [old, vec![square]].concat());
            assert_eq!(after.showing(), before.showing(), "a finished board stays on show");
        }
        Event::Elapsed(timer) if running == Some(timer) => {
            assert!(before.playable().is_empty() && new.starts_with(&old));
            assert_eq!(new.len() + after.showing(), old.len() + before.showing() + 1);
        }
        Event::Act(Action::Rematch | Action::TryOtherLevel) if before.result().is_some() => {
            assert!(new.is_empty() || *after == before);
        }
        Event::Act(Action::NextGame) if before.game().outcome().is_some() => assert_eq!(new, old),
        Event::Act(Action::Pause(_)) => assert_eq!(after.series(), before.series()),
        Event::Followed(_) => {}
        _ => assert_eq!(*after, before, "{event:?} must change nothing"),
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
            let model = &mut tabs[usize::from(is_second)];
            match step {
                Step::Send(event) => send_checked(model, event),
                Step::RunningTimer => match model.timer() {
                    Some(timer) => send_checked(model, Event::Elapsed(timer)),
                    None => *model = browser.open_seeded(model.route(), seed),
                },
                Step::OldTimer(index) if !timers.is_empty() => {
                    send_checked(model, Event::Elapsed(*index.get(&timers)));
                }
                Step::OldTimer(_) | Step::Reload => *model = browser.open_seeded(model.route(), seed),
            }
            timers.extend(model.timer());
            // The same saves at the same address would only load the same again.
            if reloaded.route() != model.route() || saves_at_reload != browser.contents().texts {
                reloaded = browser.open(model.route());
                // It may have seen a result that a hidden tab has not.
                model.update(Event::StorageChanged("match".into()));
                saves_at_reload = browser.contents().texts.clone();
            }
            // The other tab may have played at another table since.
            let kept = model.local().played().map_or(reloaded.current_match(), |shown| reloaded.local().at(Table::of(shown)));
            prop_assert_eq!((kept, reloaded.settings()), (model.current_match(), model.settings()));
            prop_assert_eq!(model.notice(), None);
        }
    }
}

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn a_save_with_any_damage_is_refused_or_is_a_legal_match(at in any::<Index>(), cut in 0..4_usize, junk in "\\PC{0,2}|[0-9]") {
        let mut text = include_str!("../../../tests/fixtures/match-v1.json").to_owned();
        let at = at.index(text.len() - cut);
        text.replace_range(at..at + cut, &junk);
        if let Ok(shown) = Match::read(&text) {
            prop_assert!(shown.showing() < shown.series().games().len());
            prop_assert_eq!(Match::read(&shown.encode().unwrap()), Ok(shown));
        }
    }
}
