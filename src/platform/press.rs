//! A finger on a square. The square gets `data-pressed` as the finger goes down, and its click as the
//! finger lifts.
//!
//! A browser holds back both `:active` and the click while it works out what gesture this is, and
//! gives no click at all to a child who presses for long.

use std::cell::{Cell, RefCell};

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent, MouseEventInit, PointerEvent};

use super::listen;

const PRESSED: &str = "data-pressed";

thread_local! {
    static SQUARE: RefCell<Option<Element>> = const { RefCell::new(None) };
    /// Where a press has ended, without becoming a scroll or a pinch.
    static LIFT: Cell<Option<(Element, MouseEvent)>> = const { Cell::new(None) };
    static IS_CLICKING: Cell<bool> = const { Cell::new(false) };
}

pub fn start() {
    listen("pointerdown", |event| {
        let is_alone = event.unchecked_ref::<PointerEvent>().is_primary();
        let target = event.target().map(JsCast::unchecked_into::<Element>);
        press(target.filter(|target| is_alone && target.has_attribute("data-playable")));
    });
    listen("pointercancel", |_| _ = press(None));
    listen("pointerup", |event| LIFT.set(press(None).zip(Some(event.unchecked_into()))));
    listen("touchend", |event| _ = click(&event));
}

/// Whether the event in hand comes of a finger that is lifting from a square.
pub fn is_lifting() -> bool {
    IS_CLICKING.get()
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

/// Clicks in the browser's place.
fn click(touch_end: &Event) -> Option<()> {
    let (square, lift) = LIFT.take().filter(|_| touch_end.cancelable())?;
    let traits = MouseEventInit::new();
    traits.set_bubbles(true);
    traits.set_detail(1);
    traits.set_client_x(lift.client_x());
    traits.set_client_y(lift.client_y());
    let click = MouseEvent::new_with_mouse_event_init_dict("click", &traits).ok()?;
    touch_end.prevent_default();
    IS_CLICKING.set(true);
    _ = square.dispatch_event(&click);
    IS_CLICKING.set(false);
    Some(())
}
