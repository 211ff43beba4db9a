//! Keeps the game page at the bottom of the history, so that Back never leaves from a match.
//!
//! Each entry's state is its height above the game page.

use std::cell::Cell;

use leptos::prelude::window;
use wasm_bindgen::prelude::*;

use super::{Report, listen, on_gesture, scroll_to_top, soon};
use crate::model::{Event, Route};

thread_local! {
    static HEIGHT: Cell<u32> = const { Cell::new(0) };
    static SHOWN: Cell<Route> = const { Cell::new(Route::Home) };
    static IS_GOING_BACK: Cell<bool> = const { Cell::new(false) };
    /// The entry on show was pushed without a tap.
    static IS_UNTAPPED: Cell<bool> = const { Cell::new(false) };
    /// There are two game pages at the bottom, which should feel like one.
    static HAS_SPARE: Cell<bool> = const { Cell::new(false) };
}

// Safari 15 to 16.3 can trap when the number 0 crosses as a `JsValue`. So a height is written as
// text, and read as a plain number, which also reads an older release's.
#[wasm_bindgen]
extern "C" {
    type Entry;

    #[wasm_bindgen(method, getter)]
    fn state(this: &Entry) -> Option<f64>;
}

pub fn current() -> Route {
    Route::parse(&window().location().hash().unwrap_or_default())
}

/// Reports each move of the browser to another entry.
pub fn follow(report: Report) {
    let route = current();
    SHOWN.set(route);
    match stored_height() {
        Some(height) => HEIGHT.set(height),
        None => IS_UNTAPPED.set(lay_over_game_page(route)),
    }
    // From an entry that was pushed without a tap, Safari's Back skips the game page too. So the
    // first tap lays both again.
    on_gesture(|_| {
        if IS_UNTAPPED.take() {
            HAS_SPARE.set(lay_over_game_page(SHOWN.get()));
        }
    });
    listen("popstate", move |_| report(arrive()));
}

/// Makes this entry the game page, with `route` above it. False if that is the game page itself.
fn lay_over_game_page(route: Route) -> bool {
    HEIGHT.set(0);
    replace(Route::Home);
    if route != Route::Home {
        add_entry(route);
    }
    route != Route::Home
}

fn arrive() -> Event {
    let route = current();
    let is_same_screen = route == SHOWN.get();
    let stored = stored_height();
    IS_GOING_BACK.set(false);
    IS_UNTAPPED.set(false);
    // A followed link makes an entry without a state, or replaces one that it names again.
    HEIGHT.set(stored.unwrap_or(HEIGHT.get() + u32::from(!is_same_screen)));
    replace(route);
    if stored.is_none() {
        scroll_to_top();
        return Event::Followed(route);
    }
    if is_same_screen && stored == Some(0) && HAS_SPARE.take() {
        _ = window().history().and_then(|history| history.back());
    }
    Event::Arrived(route)
}

pub fn push(route: Route) {
    IS_UNTAPPED.set(false);
    add_entry(route);
    scroll_to_top();
}

fn add_entry(route: Route) {
    SHOWN.set(route);
    HEIGHT.set(HEIGHT.get() + 1);
    if let Ok(history) = window().history() {
        _ = history.push_state_with_url(&state(), "", Some(&route.fragment()));
    }
}

pub fn replace(route: Route) {
    SHOWN.set(route);
    if let Ok(history) = window().history() {
        _ = history.replace_state_with_url(&state(), "", Some(&route.fragment()));
    }
}

/// Goes back down to the game page, or one entry down to `parent`. If there is no entry to go
/// to, as when a review's address was opened directly, `parent` takes this one's place.
pub fn go_back(parent: Route, report: Report) {
    let Ok(history) = window().history() else { return };
    let height = HEIGHT.get();
    let is_home = parent == Route::Home;
    // A browser keeps only the latest fifty entries or so.
    let entries = history.length().unwrap_or(0);
    let is_in_reach = if is_home { (1..entries).contains(&height) } else { height > 1 };
    if !is_in_reach {
        if is_home {
            HEIGHT.set(0);
        }
        soon(move || report(Event::Redirect(parent)));
    } else if !IS_GOING_BACK.replace(true) {
        // A second tap, before the browser has moved, does nothing.
        _ = history.go_with_delta(if is_home { -(height as i32) } else { -1 });
    }
}

fn state() -> JsValue {
    HEIGHT.get().to_string().into()
}

fn stored_height() -> Option<u32> {
    let height = window().history().ok()?.unchecked_ref::<Entry>().state()?;
    height.is_finite().then_some(height as u32)
}
