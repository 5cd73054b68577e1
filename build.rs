//! Lists the files in `assets/text` for `src/text/catalogue.rs`, so that adding a language is adding one file.

use std::{env, error::Error, fs, path::Path};

const FOLDER: &str = "assets/text";
const NAME_KEY: &str = "language-name";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={FOLDER}");
    // The library's package has no build script, and so only English.
    println!("cargo::rustc-check-cfg=cfg(translations)");
    println!("cargo::rustc-cfg=translations");

    let mut languages = Vec::new();
    for entry in fs::read_dir(FOLDER)? {
        let file = entry?.file_name().to_string_lossy().into_owned();
        if let Some(code) = file.strip_suffix(".json") {
            let json = fs::read_to_string(Path::new(FOLDER).join(&file))?;
            let name = own_name(&json).ok_or(format!("{FOLDER}/{file} has no {NAME_KEY}"))?;
            languages.push((code.to_owned(), name.to_owned()));
        }
    }
    languages.sort_by_key(|(code, _)| (code != "en", code.clone()));

    let translations = languages.iter().skip(1).map(|(code, _)| {
        let path = format!("/{FOLDER}/{code}.json");
        format!("({code:?}, include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?})))")
    });
    let list = format!(
        "const CODES: &[(&str, &str)] = &{languages:?};
        #[cfg(not(target_arch = \"wasm32\"))]
        static EMBEDDED: &[(&str, &[u8])] = &[{}];",
        Vec::from_iter(translations).join(", ")
    );
    let path = Path::new(&env::var("OUT_DIR")?).join("languages.rs");
    Ok(fs::write(path, list)?)
}

/// A JSON parser here would turn on features of what Bevy's macros use, and so rebuild Bevy.
fn own_name(json: &str) -> Option<&str> {
    let (_, after_key) = json.split_once(&format!("\"{NAME_KEY}\""))?;
    after_key.split('"').nth(1)
}
