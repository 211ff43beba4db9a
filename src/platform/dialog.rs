//! Opens a `<dialog>` that has just been drawn.

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

use super::controls::Area;

/// Where on the screen it lies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    Middle,
    Top,
    Bottom,
}

pub struct Dialog(HtmlDialogElement);

impl Dialog {
    /// Opens any that is not open yet, and so keeps the rest of the page from taps and keys.
    pub fn open_new() -> Option<Self> {
        let dialog: HtmlDialogElement =
            document().query_selector("dialog:not([open])").ok()??.unchecked_into();
        dialog.show_modal().ok().map(|()| Self(dialog))
    }

    /// The button that it follows.
    pub fn asker(&self) -> Option<Area> {
        self.0.previous_element_sibling().map(|button| Area::of(&button))
    }

    /// Moves it, and gives where its last answer is then.
    pub fn put(&self, place: Place) -> Option<Area> {
        let name = match place {
            Place::Middle => "middle",
            Place::Top => "top",
            Place::Bottom => "bottom",
        };
        self.0.set_attribute("data-place", name).ok()?;
        self.0.query_selector("button:last-child").ok()?.map(|button| Area::of(&button))
    }
}
