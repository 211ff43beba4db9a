//! The page's sprite, which `web/sprite.js` fills as pictures are first drawn.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "katakut:page")]
extern "C" {
    /// Makes sure that the sprite has the picture with this name.
    #[wasm_bindgen(js_name = addPicture)]
    pub fn add(name: &str);
}
