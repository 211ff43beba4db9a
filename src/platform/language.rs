//! The catalogues, which `web/catalogues.js` downloads: the first is needed before the wasm runs.

use wasm_bindgen::prelude::*;
use web_sys::js_sys::Promise;

use super::{Tell, page, spawn};
use crate::context::PageEvent;
use crate::text::{Language, LanguageId};

#[wasm_bindgen(raw_module = "katakut:page")]
extern "C" {
    #[wasm_bindgen(js_name = firstCatalogue)]
    fn first_catalogue() -> String;

    #[wasm_bindgen(js_name = firstLanguage)]
    fn first_language() -> String;

    #[wasm_bindgen(js_name = fetchCatalogue)]
    fn fetch_catalogue(code: &str) -> Promise;
}

/// The language that the loader chose, from the player's save or the browser's own.
pub fn wanted() -> LanguageId {
    LanguageId::from_code(&page::language()).unwrap_or_default()
}

/// That one, or another if its words could not be downloaded.
pub fn first() -> Language {
    let id = LanguageId::from_code(&first_language()).unwrap_or_default();
    Language::read(id, first_catalogue()).expect("the loader has fetched this release's catalogue")
}

pub fn load(id: LanguageId, tell: Tell<PageEvent>) {
    spawn(async move {
        let text = fetch_catalogue(id.code()).await.ok().and_then(|text| text.as_string());
        let language = text.and_then(|text| Language::read(id, text));
        tell(PageEvent::LanguageLoaded(id, language));
    });
}
