//! Ways to pass on an invite.

use leptos::prelude::window;
use wasm_bindgen::prelude::*;

use crate::protocol::Token;
use crate::session::Route;

#[wasm_bindgen(raw_module = "katakut:page")]
extern "C" {
    #[wasm_bindgen(js_name = canShare)]
    pub fn can_share() -> bool;
    /// Opens the share sheet.
    #[wasm_bindgen(js_name = share)]
    pub fn open_sheet(text: &str, link: &str);
    /// Copies `text`, and shows `done` if that worked.
    pub fn copy(text: &str, done: &str);
    /// A QR code of `text`, as an image's address, once the script that draws it has arrived.
    #[wasm_bindgen(js_name = qrCode)]
    pub fn qr_code(text: &str) -> Option<String>;
}

/// The link to `room`, without whatever parameters this visit came with.
pub fn invite_link(room: Token) -> String {
    let location = window().location();
    location.origin().unwrap_or_default()
        + &location.pathname().unwrap_or_default()
        + &Route::Room(room).fragment()
}
