//! Children tap twice. When a control arrives where a finger has just been, an invisible cover lies
//! over that spot for a moment, and takes the second tap. A control marked `data-weighty` is itself
//! covered for longer. `style/taps.css` has the times.
//!
//! Where nothing has arrived there is no cover, and none stops a script's `click()` or a key.

use std::cell::RefCell;

use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, MouseEvent};

use super::{listen, target};

/// How far from the first tap the second may land, in pixels.
const REACH: f64 = 28.0;
/// How long after a tap an arrival counts. A weak network can delay one this much.
const WATCH_MILLIS: f64 = 5_000.0;

thread_local! {
    static LAST_TAP: RefCell<Option<Tap>> = const { RefCell::new(None) };
    static COVERS: RefCell<Vec<Element>> = const { RefCell::new(Vec::new()) };
}

struct Tap {
    x: f64,
    y: f64,
    time: f64,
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
    listen("click", |event| {
        let is_by_pointer = event.unchecked_ref::<MouseEvent>().detail() > 0;
        let is_on_cover =
            target(&event).is_some_and(|target| target.class_list().contains("cover"));
        if is_by_pointer && !is_on_cover {
            watch(event.unchecked_ref());
        }
    });
    // A finger plays a square with no click.
    listen("pointerup", |event| {
        if is_on_square(&event) {
            watch(event.unchecked_ref());
        }
    });
}

fn is_on_square(event: &Event) -> bool {
    target(event).is_some_and(|target| target.has_attribute("data-square"))
}

fn watch(event: &MouseEvent) {
    remove_covers();
    // A move leaves the squares where they are, and its mark should not wait for their measuring.
    let watched = if is_on_square(event) {
        "a, button:not([data-square]), input"
    } else {
        "a, button, input"
    };
    let (x, y) = (f64::from(event.client_x()), f64::from(event.client_y()));
    let controls = controls_near(watched, x, y);
    LAST_TAP.set(Some(Tap { x, y, time: now(), watched, controls }));
}

/// Call it after each redraw.
pub fn cover_arrivals() {
    LAST_TAP.with_borrow_mut(|tap| {
        let Some(tap) = tap.as_mut().filter(|tap| now() - tap.time < WATCH_MILLIS) else { return };
        let before = std::mem::replace(&mut tap.controls, controls_near(tap.watched, tap.x, tap.y));
        let arrivals: Vec<_> = tap.controls.iter().filter(|it| !before.contains(it)).collect();
        if arrivals.is_empty() {
            return;
        }
        for arrival in arrivals.iter().filter(|it| it.element.has_attribute("data-weighty")) {
            let place = arrival.element.get_bounding_client_rect();
            lay_cover("over-control", [place.x(), place.y(), place.width(), place.height()]);
        }
        lay_cover("over-spot", [tap.x - REACH, tap.y - REACH, 2.0 * REACH, 2.0 * REACH]);
    });
}

fn controls_near(selector: &str, x: f64, y: f64) -> Vec<Control> {
    let Ok(all) = document().query_selector_all(selector) else { return Vec::new() };
    let elements = (0..all.length()).filter_map(|index| all.get(index)).map(JsCast::unchecked_into);
    let control =
        |element| Control { words: shown_words(&element), corner: corner(&element), element };
    elements.filter(|element| is_near(element, x, y)).map(control).collect()
}

/// A name that is only for screen readers, such as a face's, may change freely.
fn shown_words(control: &Element) -> Option<String> {
    control.query_selector("span:not(.unseen)").ok()??.text_content()
}

fn is_near(element: &Element, x: f64, y: f64) -> bool {
    let place = element.get_bounding_client_rect();
    (place.left() - REACH..place.right() + REACH).contains(&x)
        && (place.top() - REACH..place.bottom() + REACH).contains(&y)
}

/// Where the layout has put `element`, whatever a press or an animation does to it.
fn corner(element: &Element) -> (i32, i32) {
    let parent = |element: &HtmlElement| Some(element.offset_parent()?.unchecked_into());
    std::iter::successors(Some(element.clone().unchecked_into()), parent)
        .fold((0, 0), |(x, y), each| (x + each.offset_left(), y + each.offset_top()))
}

/// Its style hides it again.
fn lay_cover(kind: &str, place: [f64; 4]) -> Option<()> {
    let [left, top, width, height] = place.map(|pixels| pixels as i32);
    let cover: HtmlElement = document().create_element("div").ok()?.unchecked_into();
    cover.set_class_name(&format!("cover {kind}"));
    cover
        .style()
        .set_css_text(&format!("left:{left}px;top:{top}px;width:{width}px;height:{height}px"));
    document().body()?.append_child(&cover).ok()?;
    COVERS.with_borrow_mut(|covers| covers.push(cover.into()));
    Some(())
}

fn remove_covers() {
    COVERS.take().iter().for_each(Element::remove);
}

fn now() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now())
}
