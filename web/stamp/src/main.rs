//! Trunk's post-build hook. It moves the game's files into a folder named after their contents, so
//! that no cache can mix two releases, and describes that folder in `index.html`. A release's wasm
//! is first made to compress better.
//!
//! It is Rust so that `trunk build` needs no shell on Windows.

mod regroup;

use std::error::Error;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// Browsers remember these addresses from one release to the next.
const PERMANENT: [&str; 4] = [
    "index.html",
    "service-worker.js",
    "manifest.webmanifest",
    "icons",
];

fn main() -> Result<(), Box<dyn Error>> {
    let site = PathBuf::from(env::var("TRUNK_STAGING_DIR")?);
    let is_release = env::var("TRUNK_PROFILE")? == "release";
    if is_release {
        let wasm = site.join("clew_bg.wasm");
        fs::write(&wasm, regroup::regroup(&fs::read(&wasm)?)?)?;
    }

    let mut files = files_under(&site, "")?;
    files.sort();

    let mut hasher = DefaultHasher::new();
    for file in &files {
        (file, fs::read(site.join(file))?).hash(&mut hasher);
    }
    let folder = format!("release-{:016x}", hasher.finish());

    fs::create_dir(site.join(&folder))?;
    for entry in fs::read_dir(&site)?.collect::<io::Result<Vec<_>>>()? {
        let name = entry.file_name().to_string_lossy().into_owned();
        if name != folder && !PERMANENT.contains(&name.as_str()) {
            fs::rename(entry.path(), site.join(&folder).join(name))?;
        }
    }

    // What is in `later` is fetched only when it is wanted.
    let mut files = files_under(&site, "")?;
    files.retain(|file| !file.contains("/later/"));
    let wasm = format!("{folder}/clew_bg.wasm");
    let wasm_bytes = fs::metadata(site.join(&wasm))?.len();

    let text = site.join(&folder).join("later/text");
    let languages = files_under(&text, "")?;
    let mut languages = Vec::from_iter(
        languages
            .iter()
            .filter_map(|file| file.strip_suffix(".json")),
    );
    languages.sort();
    let english = words_of_the_page(&fs::read_to_string(text.join("en.json"))?);

    let description = format!(
        r#"{{"folder":{folder:?},"wasm":{wasm:?},"wasmBytes":{wasm_bytes},"offline":{is_release},"files":{files:?},"languages":{languages:?},"english":{{{english}}}}}"#
    );

    let index = site.join("index.html");
    let page = fs::read_to_string(&index)?
        .replace("__RELEASE_FOLDER__", &folder)
        .replace("__RELEASE_JSON__", &description);
    Ok(fs::write(index, page)?)
}

/// The `page-*` members of a language's file, which has each on a line of its own.
fn words_of_the_page(json: &str) -> String {
    let members = json.lines().map(|line| line.trim().trim_end_matches(','));
    Vec::from_iter(members.filter(|member| member.starts_with("\"page-"))).join(",")
}

/// Every file below `folder`, as a relative URL that starts with `prefix`.
fn files_under(folder: &Path, prefix: &str) -> io::Result<Vec<String>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let url = format!("{prefix}{}", entry.file_name().to_string_lossy());
        if entry.file_type()?.is_dir() {
            files.extend(files_under(&entry.path(), &format!("{url}/"))?);
        } else {
            files.push(url);
        }
    }
    Ok(files)
}
