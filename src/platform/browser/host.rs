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

    #[wasm_bindgen(js_namespace = Math)]
    pub fn random() -> f64;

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

    /// Likewise for any number of files, which come as one folder.
    #[wasm_bindgen(js_namespace = host, js_name = chooseSeveral)]
    pub fn choose_several();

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

    /// These three are in `web/page/lms.js`.
    #[wasm_bindgen(js_namespace = lms, js_name = read)]
    pub fn lms_read(element: &str) -> Option<String>;

    #[wasm_bindgen(js_namespace = lms, js_name = set)]
    pub fn lms_set(element: &str, value: &str) -> bool;

    #[wasm_bindgen(js_namespace = lms, js_name = commit)]
    pub fn lms_commit() -> bool;
}
