//! Children tap twice. When a control arrives where a finger has just been, an invisible cover lies
//! over that spot for a moment, and takes the second tap. A weighty control is itself covered for
//! longer. `style/components/cover.css` has the times.
//!
//! Where nothing has arrived there is no cover, and none stops a script's `click()` or a key.

use crate::platform::controls::{Area, Cover, OnPage, Tap};
use crate::platform::dialog::Place;

/// How far from the first tap the second may land, in pixels.
const REACH: f64 = 28.0;
/// How long after a tap an arrival counts. A weak network can delay one this much.
const WATCH_MILLIS: f64 = 5_000.0;

/// The latest tap, and the controls as they were when last looked at.
pub struct Guard<C>(Option<(Tap, Vec<Seen<C>>)>);

/// A control that moves, or changes its words, is another control.
#[derive(PartialEq)]
struct Seen<C> {
    control: C,
    words: Option<String>,
    corner: Option<(i32, i32)>,
}

impl<C> Default for Guard<C> {
    fn default() -> Self {
        Self(None)
    }
}

impl<C: OnPage> Guard<C> {
    pub fn tap(&mut self, tap: Tap, controls: Vec<C>) {
        self.0 = Some((tap, look(tap, controls)));
    }

    /// The covers to lay at `time`. `controls` lists those on the page, with no squares if it is
    /// given true.
    pub fn after_redraw(&mut self, time: f64, controls: impl FnOnce(bool) -> Vec<C>) -> Vec<Cover> {
        self.0.take_if(|(tap, _)| time - tap.time >= WATCH_MILLIS);
        let Some((tap, seen)) = &mut self.0 else { return Vec::new() };
        let before = std::mem::replace(seen, look(*tap, controls(tap.is_move)));
        let new = seen.iter().filter(|now| !before.contains(now)).map(|now| &now.control);
        let arrivals = Vec::from_iter(new.filter(|control| is_near(*tap, control.area())));
        let weighty = arrivals.iter().filter(|control| control.is_weighty());
        let spot = Area {
            left: tap.x - REACH,
            top: tap.y - REACH,
            width: 2.0 * REACH,
            height: 2.0 * REACH,
        };
        let over_spot = (!arrivals.is_empty()).then_some(Cover::Spot(spot));
        weighty.map(|control| Cover::Control(control.area())).chain(over_spot).collect()
    }
}

/// A move shifts no control, so there nothing is measured unless it is new. Measuring would make
/// the browser lay out the page before the mark could be shown.
fn look<C: OnPage>(tap: Tap, controls: Vec<C>) -> Vec<Seen<C>> {
    let watched =
        controls.into_iter().filter(|control| tap.is_move || is_near(tap, control.area()));
    let see = |control: C| Seen {
        words: control.words(),
        corner: (!tap.is_move).then(|| control.corner()),
        control,
    };
    watched.map(see).collect()
}

/// Finds a question a place where its weighty answer is clear of the button that asked. `put` moves
/// it, and gives where that answer is then.
pub fn place_question(asker: Area, mut put: impl FnMut(Place) -> Option<Area>) {
    let is_clear = |answer: Area| {
        answer.top >= asker.top + asker.height || asker.top >= answer.top + answer.height
    };
    for place in [Place::Middle, Place::Top, Place::Bottom] {
        if put(place).is_none_or(is_clear) {
            return;
        }
    }
}

fn is_near(tap: Tap, area: Area) -> bool {
    (area.left - REACH..area.left + area.width + REACH).contains(&tap.x)
        && (area.top - REACH..area.top + area.height + REACH).contains(&tap.y)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::FakeControl;

    const PRESS: Tap = Tap { x: 50.0, y: 20.0, time: 0.0, is_move: false };
    const MOVE: Tap = Tap { is_move: true, ..PRESS };
    const SPOT: Cover = Cover::Spot(Area { left: 22.0, top: -8.0, width: 56.0, height: 56.0 });

    fn tapped(tap: Tap, controls: &[&FakeControl]) -> Guard<FakeControl> {
        let mut guard = Guard::default();
        guard.tap(tap, controls.iter().copied().cloned().collect());
        guard
    }

    fn covers(guard: &mut Guard<FakeControl>, time: f64, controls: &[&FakeControl]) -> Vec<Cover> {
        guard.after_redraw(time, |_| controls.iter().copied().cloned().collect())
    }

    #[test]
    fn a_button_that_stays_is_not_covered_and_one_that_arrives_is_covered_once() {
        let [hint, next] = ["Hint", "Next game"].map(FakeControl::new);
        let mut guard = tapped(PRESS, &[&hint]);
        assert_eq!(covers(&mut guard, 1.0, &[&hint]), []);
        assert_eq!(covers(&mut guard, 2.0, &[&next]), [SPOT]);
        assert_eq!(covers(&mut guard, 3.0, &[&next]), []);
    }

    #[test]
    fn new_words_or_a_new_place_make_another_control() {
        let button = FakeControl::new("Pause");
        let mut guard = tapped(PRESS, &[&button]);
        button.rename("Resume");
        assert_eq!(covers(&mut guard, 1.0, &[&button]), [SPOT]);
        button.move_down(10.0);
        assert_eq!(covers(&mut guard, 2.0, &[&button]), [SPOT]);
    }

    #[test]
    fn an_arrival_counts_only_within_reach_and_for_five_seconds() {
        let [near, far] = ["near", "far"].map(FakeControl::new);
        near.move_down(47.0);
        far.move_down(49.0);
        assert_eq!(covers(&mut tapped(PRESS, &[]), 4_999.0, &[&near]), [SPOT]);
        assert_eq!(covers(&mut tapped(PRESS, &[]), 4_999.0, &[&far]), []);
        assert_eq!(covers(&mut tapped(PRESS, &[]), 5_000.0, &[&near]), []);
    }

    #[test]
    fn a_weighty_arrival_is_covered_whole() {
        let rematch = FakeControl::weighty("Rematch");
        assert_eq!(
            covers(&mut tapped(MOVE, &[]), 1.0, &[&rematch]),
            [Cover::Control(rematch.area()), SPOT]
        );
    }

    #[test]
    fn a_question_is_in_the_middle_unless_its_answer_would_be_where_the_finger_is() {
        let row = |top| Area { left: 0.0, top, width: 300.0, height: 50.0 };
        for (asker, expected) in [(0.0, Place::Middle), (240.0, Place::Top), (180.0, Place::Bottom)]
        {
            let mut last = None;
            place_question(row(asker), |place| {
                last = Some(place);
                Some(row([210.0, 150.0, 270.0][place as usize]))
            });
            assert_eq!(last, Some(expected));
        }
    }

    #[test]
    fn a_move_that_brings_no_control_measures_nothing() {
        let hint = FakeControl::new("Hint");
        assert_eq!(covers(&mut tapped(MOVE, &[&hint]), 1.0, &[&hint]), []);
        assert_eq!(hint.times_measured(), 0);
    }
}
