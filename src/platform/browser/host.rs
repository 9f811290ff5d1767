//! What the page's script does for the app. The other side is `web/page/host.js`.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// In milliseconds.
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;

    /// In milliseconds since 1970.
    #[wasm_bindgen(js_namespace = Date, js_name = now)]
    pub fn date() -> f64;

    #[wasm_bindgen(js_namespace = host, js_name = repaintIn)]
    pub fn repaint_in(milliseconds: f64);

    #[wasm_bindgen(js_namespace = host, js_name = hasStorage)]
    pub fn has_storage() -> bool;

    #[wasm_bindgen(js_namespace = host)]
    pub fn stored(key: &str) -> Option<String>;

    /// Whether there was room.
    #[wasm_bindgen(js_namespace = host)]
    pub fn store(key: &str, text: &str) -> bool;

    #[wasm_bindgen(js_namespace = host)]
    pub fn download(name: &str, bytes: &[u8]);

    /// Opens the browser's chooser for these extensions, and answers later through the page.
    #[wasm_bindgen(js_namespace = host)]
    pub fn choose(accept: &str);

    #[wasm_bindgen(js_namespace = host, js_name = copyText)]
    pub fn copy_text(text: &str);

    #[wasm_bindgen(js_namespace = host, js_name = copyPicture)]
    pub fn copy_picture(width: usize, rgba: &[u8]);

    #[wasm_bindgen(js_namespace = host, js_name = setFullscreen)]
    pub fn set_fullscreen(is_on: bool);

    /// Without the fragment, and only if others could open it.
    #[wasm_bindgen(js_namespace = host)]
    pub fn address() -> Option<String>;

    /// In a new tab, which learns nothing of this one.
    #[wasm_bindgen(js_namespace = host, js_name = openAddress)]
    pub fn open_address(address: &str);

    /// The page as it was built.
    #[wasm_bindgen(js_namespace = host)]
    pub fn source() -> String;

    #[wasm_bindgen(js_namespace = host)]
    pub fn crash(detail: &str);
}
