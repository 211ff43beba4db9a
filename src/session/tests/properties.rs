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

fn any_of<T: Coded + std::fmt::Debug>() -> impl Strategy<Value = T> {
    select(T::CODES).prop_map(|(value, _)| value)
}

fn step() -> impl Strategy<Value = Step> {
    let settings = (any::<bool>(), any_of(), any_of(), any_of(), any_of()).prop_map(
        |(is_phone, mark, length, level, opening)| {
            let players = if is_phone { Players::Phone } else { Players::Bots };
            Event::Chose(Settings { players, mark, length, level, opening, ..Settings::default() })
        },
    );
    let actions = vec![
        Action::NextGame,
        Action::Rematch,
        Action::NextStep,
        Action::Pause(true),
        Action::Pause(false),
    ];
    let events =
        vec![Event::Play, Event::Answer(true), Event::Answer(false), Event::StorageChanged];
    let routes = vec![Route::Home, Route::Play, Route::Play, Route::Watch];
    prop_oneof![
        20 => select(&Square::ALL).prop_map(|square| Step::Send(Event::Act(Action::Tap(square)))),
        10 => Just(Step::RunningTimer),
        6 => select(actions).prop_map(|action| Step::Send(Event::Act(action))),
        6 => select(events).prop_map(Step::Send),
        4 => any::<Index>().prop_map(Step::OldTimer),
        2 => select(routes).prop_map(|route| Step::Send(Event::Arrived(route))),
        1 => settings.prop_map(Step::Send),
        1 => Just(Step::Reload),
    ]
}

/// Sends `event` and checks that the match changed only as that event allows.
fn send_checked(device: &mut Device, event: Event) {
    device.update(Event::StorageChanged);
    let (before, running) = (device.table().cloned(), device.timer());
    device.update(event.clone());
    let (Some(before), Some(after)) = (before, device.table()) else { return };
    let (old, new): (Vec<_>, Vec<_>) =
        (before.series().moves().collect(), after.series().moves().collect());
    match event {
        Event::Act(Action::Tap(square)) if before.playable().contains(square) => {
            assert_eq!(new, [old, vec![square]].concat());
            assert_eq!(after.showing(), before.showing(), "a finished board stays on show");
        }
        Event::Elapsed(ticket) if running.is_some_and(|timer| timer.ticket == ticket) => {
            assert!(before.playable().is_empty() && new.starts_with(&old));
            assert_eq!(new.len() + after.showing(), old.len() + before.showing() + 1);
        }
        Event::Act(Action::Rematch | Action::NextStep) if before.result().is_some() => {
            assert!(new.is_empty() || *after == before);
        }
        Event::Act(Action::NextGame) if before.game().outcome().is_some() => assert_eq!(new, old),
        Event::Act(Action::Pause(_)) => assert_eq!(after.series(), before.series()),
        Event::Arrived(_) => {}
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
        let mut tickets = Vec::new();
        for (seed, (is_second, step)) in (3..).zip(steps) {
            let device = &mut tabs[usize::from(is_second)];
            match (step, device.timer()) {
                (Step::Send(event), _) => send_checked(device, event),
                (Step::RunningTimer, Some(timer)) => send_checked(device, Event::Elapsed(timer.ticket)),
                (Step::OldTimer(index), _) if !tickets.is_empty() => {
                    send_checked(device, Event::Elapsed(*index.get(&tickets)));
                }
                _ => *device = browser.open_seeded(device.route(), seed),
            }
            tickets.extend(device.timer().map(|timer| timer.ticket));
            let reloaded = browser.open(device.route());
            prop_assert_eq!((reloaded.table(), reloaded.settings()), (device.table(), device.settings()));
            prop_assert_eq!(device.notice(), None);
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
        if let Ok(table) = Table::decode(&text) {
            prop_assert!(table.showing() < table.series().games().len());
            prop_assert_eq!(Table::decode(&table.encode()), Ok(table));
        }
    }
}
