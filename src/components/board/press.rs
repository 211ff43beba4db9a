//! A finger on a square. It shows as the finger goes down, and plays as it lifts.
//!
//! A browser holds back both `:active` and the click while it works out what gesture this is, and
//! gives no click at all to a child who presses for long, or whose finger drifts.

use leptos::ev::{MouseEvent, PointerEvent};
use leptos::prelude::*;

use crate::rules::Square;

/// How far outside its square a finger may lift, in pixels.
const DRIFT: f64 = 12.0;

#[derive(Clone, Copy, Default)]
pub struct Press {
    /// The square that is being pressed.
    held: RwSignal<Option<Square>>,
    /// One that has been played by a lift, whose click may still follow.
    lifted: StoredValue<Option<Square>>,
}

impl Press {
    pub fn is_on(self, square: Square) -> bool {
        self.held.get() == Some(square)
    }

    /// Fingers on two free squares at once mean neither. One that rests elsewhere is no matter.
    pub fn begin(self, square: Square, event: &PointerEvent) {
        let is_alone = event.is_primary() || self.held.get_untracked().is_none();
        self.held.set(is_alone.then_some(square));
        self.expect_no_click();
    }

    pub fn cancel(self, square: Square) {
        if self.held.get_untracked() == Some(square) {
            self.held.set(None);
        }
    }

    /// Whether this plays `square`. A mouse waits for its click.
    pub fn lift(self, square: Square, event: &PointerEvent) -> bool {
        let was_pressed = self.held.get_untracked() == Some(square);
        self.cancel(square);
        let plays = was_pressed && event.pointer_type() != "mouse" && is_near_its_square(event);
        self.lifted.set_value(plays.then_some(square));
        plays
    }

    pub fn expect_no_click(self) {
        self.lifted.set_value(None);
    }

    /// Whether this plays `square`. A pen may have no touch events by which to call its click off.
    pub fn click(self, square: Square, event: &MouseEvent) -> bool {
        let is_repeat = self.lifted.get_value() == Some(square) && event.detail() > 0;
        self.expect_no_click();
        !is_repeat
    }
}

/// A finger's events stay with the element that it came down on, wherever it goes.
fn is_near_its_square(event: &PointerEvent) -> bool {
    let square = event_target::<web_sys::Element>(event).get_bounding_client_rect();
    (square.left() - DRIFT..square.right() + DRIFT).contains(&event.client_x().into())
        && (square.top() - DRIFT..square.bottom() + DRIFT).contains(&event.client_y().into())
}
