//! The controls on the page: finding them, measuring them, focusing them and covering them.

use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement, MouseEvent};

use super::{listen, target};

/// What can be asked of a control.
pub trait OnPage: Clone + PartialEq {
    fn is_on_page(&self) -> bool;
    /// Whether it would lose something, or answer a question.
    fn is_weighty(&self) -> bool;
    /// Those that are shown. A name that is only for screen readers is left out.
    fn words(&self) -> Option<String>;
    /// Where it is on screen now. Asking lays the page out.
    fn area(&self) -> Area;
    /// Where the layout has put it, whatever a press or an animation does to it.
    fn corner(&self) -> (i32, i32);
}

#[derive(Clone, PartialEq)]
pub struct Control(HtmlElement);

/// In pixels, from the top left of the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

#[derive(Clone, Copy)]
pub struct Tap {
    pub x: f64,
    pub y: f64,
    pub time: f64,
    /// It was on a square of the board.
    pub is_move: bool,
}

/// Something invisible that takes taps for a moment.
#[derive(Debug, PartialEq)]
pub enum Cover {
    Spot(Area),
    Control(Area),
}

/// The controls that the focus can be on, or go to.
pub struct Landmarks<C> {
    pub focused: Option<C>,
    /// That of the open question.
    pub safe_answer: Option<C>,
    /// The button that asked it. A friend's question has none.
    pub asker: Option<C>,
    /// Where the screen begins: its board, or else its title.
    pub start: Option<C>,
}

impl OnPage for Control {
    fn is_on_page(&self) -> bool {
        self.0.is_connected()
    }

    fn is_weighty(&self) -> bool {
        self.0.has_attribute("data-weighty")
    }

    fn words(&self) -> Option<String> {
        self.0.query_selector("span:not(.unseen)").ok()??.text_content()
    }

    fn area(&self) -> Area {
        // A dialog's backdrop takes taps too.
        let is_dialog = self.0.tag_name() == "DIALOG";
        if is_dialog { Area::EVERYWHERE } else { Area::of(&self.0) }
    }

    fn corner(&self) -> (i32, i32) {
        let parent = |element: &HtmlElement| Some(element.offset_parent()?.unchecked_into());
        std::iter::successors(Some(self.0.clone()), parent)
            .fold((0, 0), |(x, y), each| (x + each.offset_left(), y + each.offset_top()))
    }
}

impl Area {
    const EVERYWHERE: Self =
        Self { left: 0.0, top: 0.0, width: f64::INFINITY, height: f64::INFINITY };

    pub(super) fn of(element: &Element) -> Self {
        let place = element.get_bounding_client_rect();
        Self { left: place.x(), top: place.y(), width: place.width(), height: place.height() }
    }
}

impl Control {
    fn new(element: Element) -> Self {
        Self(element.unchecked_into())
    }

    pub fn focus(&self) {
        // A screen opens at its top, wherever its focus begins.
        let options = FocusOptions::new();
        options.set_prevent_scroll(self.0.has_attribute("data-board"));
        _ = self.0.focus_with_options(&options);
    }
}

fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok().flatten()
}

fn find_all(selector: &str) -> Vec<Element> {
    let Ok(all) = document().query_selector_all(selector) else { return Vec::new() };
    (0..all.length()).filter_map(|index| all.get(index)).map(JsCast::unchecked_into).collect()
}

pub fn all(without_squares: bool) -> Vec<Control> {
    let selector = if without_squares {
        "a, button:not([data-square]), input"
    } else {
        "a, button, dialog, input"
    };
    find_all(selector).into_iter().map(Control::new).collect()
}

pub fn focused() -> Option<Control> {
    document().active_element().filter(|element| element.tag_name() != "BODY").map(Control::new)
}

pub fn landmarks() -> Landmarks<Control> {
    let asked = find("dialog");
    let question = asked.clone().or_else(|| find("[role=alertdialog]"));
    Landmarks {
        focused: focused(),
        safe_answer: question
            .and_then(|it| it.query_selector("[data-focus]").ok()?)
            .map(Control::new),
        asker: asked.and_then(|it| it.previous_element_sibling()).map(Control::new),
        start: find("[data-focus]").or_else(|| find("main h1")).map(Control::new),
    }
}

/// Calls `handler` at each tap of a finger or a mouse that no cover has taken, and lifts the covers.
pub fn on_tap(handler: impl Fn(Tap) + Clone + 'static) {
    // A finger plays a square with no click.
    for name in ["click", "pointerup"] {
        let handler = handler.clone();
        listen(name, move |event| {
            let Some(target) = target(&event) else { return };
            let event: &MouseEvent = event.unchecked_ref();
            let is_move = target.has_attribute("data-square");
            let is_tap = if name == "click" { event.detail() > 0 } else { is_move };
            if is_tap && !target.class_list().contains("cover") {
                find_all(".over-spot, .over-control").iter().for_each(Element::remove);
                handler(Tap {
                    x: event.client_x().into(),
                    y: event.client_y().into(),
                    time: now(),
                    is_move,
                });
            }
        });
    }
}

/// Its style hides it again.
pub fn cover(cover: Cover) {
    let (kind, Area { left, top, width, height }) = match cover {
        Cover::Spot(area) => ("over-spot", area),
        Cover::Control(area) => ("over-control", area),
    };
    let [left, top, width, height] = [left, top, width, height].map(|pixels| pixels as i32);
    // Nothing outside a dialog can lie over it.
    let holder = find("dialog").or_else(|| find("body"));
    let (Ok(element), Some(holder)) = (document().create_element("div"), holder) else {
        return;
    };
    element.set_class_name(&format!("cover {kind}"));
    let style = element.unchecked_ref::<HtmlElement>().style();
    style.set_css_text(&format!("left:{left}px;top:{top}px;width:{width}px;height:{height}px"));
    _ = holder.append_child(&element);
}

/// In milliseconds, by the clock that times a [`Tap`].
pub fn now() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now())
}
