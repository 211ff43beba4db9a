//! Keeps the game page at the bottom of the history, so that Back never leaves from a match.
//!
//! Each entry's state is its height above the game page.

use std::cell::Cell;

use leptos::prelude::window;

use super::{Report, listen, soon};
use crate::model::{Event, Route};

thread_local! {
    static HEIGHT: Cell<i32> = const { Cell::new(0) };
    static SHOWN: Cell<Route> = const { Cell::new(Route::Home) };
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
        None => {
            replace(Route::Home);
            if route != Route::Home {
                push(route);
            }
        }
    }
    listen("popstate", move |_| {
        // A followed link makes an entry without a state, or replaces one that it names again.
        let route = current();
        let stored = stored_height();
        HEIGHT.set(stored.unwrap_or_else(|| {
            window().scroll_to_with_x_and_y(0.0, 0.0);
            HEIGHT.get() + i32::from(route != SHOWN.get())
        }));
        replace(route);
        report(if stored.is_some() { Event::Arrived(route) } else { Event::Followed(route) });
    });
}

pub fn push(route: Route) {
    SHOWN.set(route);
    HEIGHT.set(HEIGHT.get() + 1);
    if let Ok(history) = window().history() {
        _ = history.push_state_with_url(&HEIGHT.get().into(), "", Some(&route.fragment()));
    }
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

pub fn replace(route: Route) {
    SHOWN.set(route);
    if let Ok(history) = window().history() {
        _ = history.replace_state_with_url(&HEIGHT.get().into(), "", Some(&route.fragment()));
    }
}

/// Goes back down to the game page, or one entry down to `parent`. If there is no entry to go
/// to, as when a review's address was opened directly, `parent` takes this one's place.
pub fn go_back(parent: Route, report: Report) {
    let height = HEIGHT.get();
    let is_home = parent == Route::Home;
    // A browser keeps only the latest fifty entries or so.
    let entries = window().history().and_then(|history| history.length()).unwrap_or(0);
    let is_out_of_reach = if is_home { height >= entries as i32 } else { height == 1 };
    if is_out_of_reach {
        if is_home {
            HEIGHT.set(0);
        }
        return soon(move || report(Event::Redirect(parent)));
    }
    // Taking the height makes a second tap, before the browser has moved, do nothing.
    if HEIGHT.take() > 0
        && let Ok(history) = window().history()
    {
        _ = history.go_with_delta(if is_home { -height } else { -1 });
    }
}

fn stored_height() -> Option<i32> {
    Some(window().history().ok()?.state().ok()?.as_f64()? as i32)
}
