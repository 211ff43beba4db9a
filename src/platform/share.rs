//! Ways to pass on a link. Plain HTTP and in-app browsers have no share sheet and no clipboard API.

use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use web_sys::js_sys::Promise;
use web_sys::{HtmlDocument, HtmlInputElement, ShareData};

use super::{Tell, has, ignore_failure, spawn};
use crate::context::Report;

#[wasm_bindgen(raw_module = "katakut:page")]
extern "C" {
    /// A QR code of `text`, as an image's address.
    #[wasm_bindgen(js_name = drawQr)]
    fn qr_image(text: &str) -> Promise;
}

/// The app's address, without whatever parameters this visit came with.
pub fn site_address() -> String {
    let location = window().location();
    location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default()
}

pub fn has_sheet() -> bool {
    has(&window().navigator(), "share")
}

pub fn open_sheet(text: &str, link: &str) {
    let data = ShareData::new();
    data.set_text(text);
    data.set_url(link);
    // It fails when the player closes the sheet.
    ignore_failure(window().navigator().share_with_data(&data));
}

pub fn copy(text: &str, tell: Tell<Report>) {
    let navigator = window().navigator();
    // Asked for at once, since Safari allows it only within the tap.
    let writing = has(&navigator, "clipboard").then(|| navigator.clipboard().write_text(text));
    spawn(async move {
        let is_written = match writing {
            Some(writing) => writing.await.is_ok(),
            None => false,
        };
        if is_written || copy_link_field() {
            tell(Report::Copied);
        }
    });
}

/// If even this fails, the link is left selected for the player to copy.
fn copy_link_field() -> bool {
    let Ok(Some(field)) = document().query_selector(".invite input") else { return false };
    field.unchecked_into::<HtmlInputElement>().select();
    document().unchecked_into::<HtmlDocument>().exec_command("copy").unwrap_or(false)
}

pub fn draw_qr(link: String, tell: Tell<Report>) {
    let drawing = qr_image(&link);
    spawn(async move {
        if let Some(image) = drawing.await.ok().and_then(|image| image.as_string()) {
            tell(Report::QrDrawn { link, image });
        }
    });
}
