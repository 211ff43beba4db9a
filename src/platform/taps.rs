//! Children tap twice. When a control arrives where a finger has just been, a small invisible cover
//! lies over that spot for a moment, and takes the second tap.
//!
//! It never touches a control that was already there, a script's `click()`, or the keyboard.

use std::cell::RefCell;

use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, MouseEvent};

use super::listen;

/// How far from the first tap the second may land, in pixels. `style/taps.css` sizes the cover.
const REACH: f64 = 24.0;
/// How long after a tap an arrival counts. A weak network can delay one this much.
const WATCH_MILLIS: f64 = 5_000.0;
const COVER_ID: &str = "tap-cover";

thread_local! {
    static LAST_TAP: RefCell<Option<Tap>> = const { RefCell::new(None) };
}

struct Tap {
    x: f64,
    y: f64,
    time: f64,
    target: Option<Element>,
    /// Selects the controls that could arrive.
    watched: &'static str,
    /// Those within reach, when they were last looked at.
    controls: Vec<Control>,
}

/// A control that moves, or changes its words, is another control.
#[derive(PartialEq)]
struct Control {
    element: Element,
    words: Option<String>,
    corner: (i32, i32),
}

pub fn start() {
    listen("click", |event| on_click(event.unchecked_ref()));
    // A finger plays a square with no click.
    listen("pointerup", |event| {
        if is_on_square(&event) {
            watch(event.unchecked_ref());
        }
    });
}

fn on_click(event: &MouseEvent) {
    let target = super::target(event);
    let is_by_pointer = event.detail() > 0;
    if !is_by_pointer || target.as_ref().is_some_and(|target| target.id() == COVER_ID) {
        return;
    }
    // Someone who has set a slow double click can repeat one after the cover has gone.
    let first = LAST_TAP.take().and_then(|first| first.target);
    if event.detail() > 1 && first.is_some_and(|first| !first.is_connected()) {
        event.prevent_default();
        event.stop_propagation();
    }
    watch(event);
}

fn is_on_square(event: &web_sys::Event) -> bool {
    super::target(event).is_some_and(|target| target.has_attribute("data-square"))
}

fn watch(event: &MouseEvent) {
    remove_cover();
    let (x, y) = (f64::from(event.client_x()), f64::from(event.client_y()));
    // A move leaves the squares where they are, and its mark should not wait for their measuring.
    let watched = if is_on_square(event) {
        "a, button:not([data-square]), input"
    } else {
        "a, button, input"
    };
    let controls = controls_near(watched, x, y);
    LAST_TAP.set(Some(Tap { x, y, time: now(), target: super::target(event), watched, controls }));
}

/// Call it after each redraw.
pub fn cover_arrivals() {
    LAST_TAP.with_borrow_mut(|tap| {
        let Some(tap) = tap.as_mut().filter(|tap| now() - tap.time < WATCH_MILLIS) else { return };
        let controls = controls_near(tap.watched, tap.x, tap.y);
        if controls.iter().any(|control| !tap.controls.contains(control)) {
            lay_cover(tap);
        }
        tap.controls = controls;
    });
}

fn controls_near(selector: &str, x: f64, y: f64) -> Vec<Control> {
    let Ok(all) = document().query_selector_all(selector) else { return Vec::new() };
    let elements = (0..all.length()).filter_map(|index| all.get(index));
    let near = |element: Element| {
        is_near(&element, REACH, x, y).then(|| Control {
            words: shown_words(&element),
            corner: corner(&element),
            element,
        })
    };
    elements.map(JsCast::unchecked_into).filter_map(near).collect()
}

/// A name that is only for screen readers, such as a face's, may change freely.
fn shown_words(control: &Element) -> Option<String> {
    control.query_selector("span:not(.unseen)").ok()??.text_content()
}

fn is_near(element: &Element, reach: f64, x: f64, y: f64) -> bool {
    let place = element.get_bounding_client_rect();
    (place.left() - reach..place.right() + reach).contains(&x)
        && (place.top() - reach..place.bottom() + reach).contains(&y)
}

/// Where the layout has put `element`, whatever a press or an animation does to it.
fn corner(element: &Element) -> (i32, i32) {
    let parent = |element: &HtmlElement| Some(element.offset_parent()?.unchecked_into());
    std::iter::successors(Some(element.clone().unchecked_into()), parent)
        .fold((0, 0), |(x, y), each| (x + each.offset_left(), y + each.offset_top()))
}

/// Its style takes it away again.
fn lay_cover(tap: &Tap) -> Option<()> {
    remove_cover();
    let cover: HtmlElement = document().create_element("div").ok()?.unchecked_into();
    cover.set_id(COVER_ID);
    cover.style().set_css_text(&format!("left:{}px;top:{}px", tap.x as i32, tap.y as i32));
    document().body()?.append_child(&cover).ok().map(drop)
}

fn remove_cover() {
    if let Some(cover) = document().get_element_by_id(COVER_ID) {
        cover.remove();
    }
}

fn now() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now())
}
