//! The browser's local storage, as a [`Store`].

use std::io;

use wasm_bindgen::prelude::*;

use crate::session::storage::Store;

// Each throws the name of the browser's own exception.
#[wasm_bindgen(js_namespace = ["clewPage", "storage"])]
extern "C" {
    #[wasm_bindgen(catch)]
    fn read(name: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch)]
    fn write(name: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    fn remove(name: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    fn list() -> Result<Vec<String>, JsValue>;
}

pub struct LocalStorage;

impl Store for LocalStorage {
    fn read(&self, name: &str) -> io::Result<Option<String>> {
        read(name).map_err(refusal)
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        write(name, text).map_err(refusal)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        remove(name).map_err(refusal)
    }

    fn list(&self) -> io::Result<Vec<String>> {
        list().map_err(refusal)
    }
}

fn refusal(exception: JsValue) -> io::Error {
    match exception.as_string().as_deref() {
        Some("QuotaExceededError") => io::ErrorKind::StorageFull.into(),
        _ => io::ErrorKind::PermissionDenied.into(),
    }
}
