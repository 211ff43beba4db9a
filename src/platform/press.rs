//! A finger on a square. The square gets `data-pressed` as the finger goes down, and its click as the
//! finger lifts.
//!
//! A browser holds back both `:active` and the click while it works out what gesture this is, and
//! gives no click at all to a child who presses for long.

use std::cell::{Cell, RefCell};

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent, MouseEventInit, PointerEvent};

use super::taps::is_near;
use super::{listen, target};

const PRESSED: &str = "data-pressed";
/// How far outside its square a finger may lift, in pixels.
const SLIP: f64 = 12.0;

thread_local! {
    static SQUARE: RefCell<Option<Element>> = const { RefCell::new(None) };
    /// Where a press has ended, without becoming a scroll or a pinch.
    static LIFT: Cell<Option<(Element, MouseEvent)>> = const { Cell::new(None) };
    static IS_CLICKING: Cell<bool> = const { Cell::new(false) };
}

pub fn start() {
    listen("pointerdown", |event| go_down(event.unchecked_ref()));
    listen("pointercancel", |_| _ = press(None));
    listen("pointerup", |event| lift(event.unchecked_into()));
    listen("touchend", |event| _ = click(&event));
}

/// Whether the event in hand comes of a finger that is lifting from a square.
pub fn is_lifting() -> bool {
    IS_CLICKING.get()
}

/// Fingers on two squares at once mean neither. One that rests elsewhere is no matter.
fn go_down(event: &PointerEvent) {
    if let Some(square) = target(event).filter(|target| target.has_attribute("data-playable")) {
        let is_alone = event.is_primary() || SQUARE.with_borrow(Option::is_none);
        press(is_alone.then_some(square));
    }
}

fn lift(event: PointerEvent) {
    // A finger's events stay with the element that it came down on. A mouse's do not.
    let is_other_finger =
        event.pointer_type() == "touch" && SQUARE.with_borrow(|square| *square != target(&event));
    let square = if is_other_finger { None } else { press(None) };
    LIFT.set(square.zip(Some(event.into())));
}

/// Gives the square that was pressed before.
fn press(square: Option<Element>) -> Option<Element> {
    let last = SQUARE.replace(square.clone());
    if let Some(last) = &last {
        _ = last.remove_attribute(PRESSED);
    }
    if let Some(square) = square {
        _ = square.set_attribute(PRESSED, "");
    }
    last
}

/// Clicks in the browser's place, unless the finger has slid off the square.
fn click(touch_end: &Event) -> Option<()> {
    let (square, lift) = LIFT.take()?;
    if !is_near(&square, SLIP, lift.client_x().into(), lift.client_y().into()) {
        return None;
    }
    // After a slip there is no click of the browser's to prevent.
    if touch_end.cancelable() {
        touch_end.prevent_default();
    }
    let traits = MouseEventInit::new();
    traits.set_bubbles(true);
    traits.set_detail(1);
    traits.set_client_x(lift.client_x());
    traits.set_client_y(lift.client_y());
    let click = MouseEvent::new_with_mouse_event_init_dict("click", &traits).ok()?;
    IS_CLICKING.set(true);
    _ = square.dispatch_event(&click);
    IS_CLICKING.set(false);
    Some(())
}
