//! Rules about the shape of `src/`, checked on its text so that they cover the window's code too.

mod cycles;
mod mentions;
mod messages;
mod paths;
mod tokens;

use std::collections::{BTreeMap, BTreeSet};
use std::{fs, path::Path};

use clew::modes;
use serde_json::Value;

use paths::Crate;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn read_folder(folder: &Path, files: &mut Vec<(String, String)>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            read_folder(&path, files);
        } else if path
            .extension()
            .is_some_and(|it| it == "rs" || it == "wgsl")
        {
            let name = path.strip_prefix(Path::new(ROOT).join("src")).unwrap();
            let name = name.to_str().unwrap().replace('\\', "/");
            files.push((name, fs::read_to_string(&path).unwrap()));
        }
    }
}

fn source() -> Crate {
    let mut files = Vec::new();
    read_folder(&Path::new(ROOT).join("src"), &mut files);
    assert!(files.iter().any(|(name, _)| name == "game/mod.rs"));
    Crate::new(&files)
}

fn keys_in_the_page() -> BTreeSet<String> {
    let web = Path::new(ROOT).join("web");
    let scripts = fs::read_dir(web.join("js")).unwrap();
    let paths = scripts
        .map(|it| it.unwrap().path())
        .chain([web.join("index.html")]);
    let text = String::from_iter(paths.map(|path| fs::read_to_string(path).unwrap()));
    let keys = text.split('"').filter(|it| it.starts_with("page-"));
    keys.map(String::from).collect()
}

fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn no_files_import_each_other() {
    assert_none(&cycles::find(&source()));
}

#[test]
fn only_the_modes_folders_mention_a_mode() {
    let names: Vec<_> = modes::ALL.iter().map(|mode| mode.name()).collect();
    assert_none(&mentions::find(&source(), &names));
}

#[test]
fn the_code_and_the_english_file_have_the_same_messages() {
    let english = fs::read_to_string(Path::new(ROOT).join("assets/text/en.json")).unwrap();
    let mut english: BTreeMap<String, Value> = serde_json::from_str(&english).unwrap();
    // The build script reads this one.
    english.remove("language-name");
    let of_the_page = english.extract_if(.., |key, _| key.starts_with("page-"));
    assert_eq!(
        BTreeSet::from_iter(of_the_page.map(|(key, _)| key)),
        keys_in_the_page()
    );
    assert_none(&messages::find(
        &source(),
        &serde_json::to_string(&english).unwrap(),
    ));
}
