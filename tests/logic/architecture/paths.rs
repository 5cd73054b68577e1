//! Which file defines what a path names.

use std::collections::{BTreeMap, BTreeSet};

use super::tokens::{self, Token, after};

/// Such as `["crate", "map", "Pos"]`.
pub type Path = Vec<String>;

const DEFINERS: [&str; 7] = ["fn", "struct", "enum", "trait", "type", "const", "static"];

/// One leaf of a `use` tree.
pub struct Import {
    pub path: Path,
    /// What it is called here, or `*`.
    name: String,
    pub is_reexport: bool,
}

#[derive(Default)]
pub struct File {
    /// Within `src/`.
    pub name: String,
    pub tokens: Vec<Token>,
    pub imports: Vec<Import>,
    /// Every path outside a `use`, down to those of one word.
    pub paths: BTreeSet<Path>,
    items: BTreeSet<String>,
    exported_macros: BTreeSet<String>,
}

/// Where a path ends.
pub struct Target {
    /// The module that it names, or that defines the item.
    pub module: Path,
    pub is_item: bool,
}

/// Files by their module's path, which for `lib.rs` is empty.
pub struct Crate(pub BTreeMap<Path, File>);

impl Crate {
    /// From each file's name and text.
    pub fn new(files: &[(impl AsRef<str>, impl AsRef<str>)]) -> Self {
        let module = |name: &str| {
            let parts = name.trim_end_matches(".rs").split('/');
            let parts = parts.filter(|&part| part != "mod" && name != "lib.rs");
            parts.map(String::from).collect()
        };
        let files = files
            .iter()
            .map(|(name, text)| (name.as_ref(), text.as_ref()));
        Self(
            files
                .map(|(name, text)| (module(name), File::new(name, text)))
                .collect(),
        )
    }

    /// Follows `path` from `module`, through any imports. One that leaves the crate has no target.
    pub fn resolve(&self, module: &[String], path: &[String]) -> Option<Target> {
        self.follow(module, path, false, &mut BTreeSet::new())
    }

    /// With `must_be_here`, a name that cannot be found is taken for one that a macro defines.
    fn follow(
        &self,
        module: &[String],
        path: &[String],
        must_be_here: bool,
        tried: &mut BTreeSet<(Path, Path)>,
    ) -> Option<Target> {
        let found = |module: &[String], is_item| {
            Some(Target {
                module: module.into(),
                is_item,
            })
        };
        let Some((name, rest)) = path.split_first() else {
            return found(module, false);
        };
        match name.as_str() {
            "crate" => return self.follow(&[], rest, true, tried),
            "self" => return self.follow(module, rest, true, tried),
            "super" => return self.follow(module.split_last()?.1, rest, true, tried),
            // Globs may lead round in a circle.
            _ if !tried.insert((module.into(), path.into())) => return None,
            _ => {}
        }
        let (file, child) = (self.0.get(module)?, [module, &path[..1]].concat());
        let is_child = self.0.contains_key(&child);
        let imports = |name| {
            file.imports
                .iter()
                .filter(move |import| import.name == name)
        };
        // A function may share its name with a module, but nothing follows a function in a path.
        if is_child && !rest.is_empty() {
            return self.follow(&child, rest, true, tried);
        }
        if rest.is_empty() && file.items.contains(name) {
            return found(module, true);
        }
        if let Some(import) = imports(name.as_str()).next() {
            return self.follow(module, &[&import.path, rest].concat(), false, tried);
        }
        if is_child || file.items.contains(name) {
            return found(if is_child { &child } else { module }, !is_child);
        }
        let by_glob = imports("*").find_map(|glob| {
            let source = self
                .follow(module, &glob.path, false, tried)
                .filter(|it| !it.is_item)?;
            self.follow(&source.module, path, false, tried)
        });
        let by_export = || {
            let has_it =
                |(_, file): &(_, &File)| module.is_empty() && file.exported_macros.contains(name);
            found(self.0.iter().find(has_it)?.0, true)
        };
        by_glob
            .or_else(by_export)
            .or(found(module, true).filter(|_| must_be_here))
    }
}

impl File {
    fn new(name: &str, text: &str) -> Self {
        let tokens = tokens::read(text);
        let mut file = Self {
            name: name.into(),
            ..Self::default()
        };
        // The depths at which `mod name {` blocks began, whose `super` is this same file.
        let (mut at, mut depth, mut inline_modules) = (0, 0, Vec::new());
        while let Some(token) = tokens.get(at) {
            let (before, rest) = (&tokens[..at], &tokens[at + 1..]);
            let follows = |words: &[&str]| {
                before
                    .last()
                    .is_some_and(|last| words.iter().any(|word| last.is(word)))
            };
            depth += token.nesting();
            inline_modules.retain(|&start| start <= depth);
            at += 1;
            let Some(word) = token.word() else {
                if token.is("{") && before.len() > 1 && before[before.len() - 2].is("mod") {
                    inline_modules.push(depth);
                }
                continue;
            };
            let from_the_file = |mut path: Path| {
                let supers = path.iter().take_while(|part| *part == "super").count();
                path.drain(..supers.min(inline_modules.len()));
                path
            };
            if word == "use" && !rest[0].is("<") {
                let tree = rest.split(|token| token.is(";")).next().unwrap();
                let is_reexport = follows(&["pub", ")"]);
                file.imports
                    .extend(leaves(tree).into_iter().map(|(path, name)| Import {
                        path: from_the_file(path),
                        name,
                        is_reexport,
                    }));
                at += tree.len();
            } else if follows(&DEFINERS)
                && !DEFINERS.contains(&word)
                && depth == 0
                && !is_lifetime(before)
            {
                file.items.insert(word.into());
            } else if let Some([name, ..]) =
                after(rest, &["]", "macro_rules", "!"]).filter(|_| word == "macro_export")
            {
                file.exported_macros.extend(name.word().map(String::from));
            } else if word == "pub" && rest[0].is("(") {
                at += rest.iter().position(|token| token.is(")")).unwrap() + 1;
            } else {
                let more = rest
                    .chunks(2)
                    .map_while(|pair| after(pair, &["::"])?.first()?.word());
                let path: Path = [word].into_iter().chain(more).map(String::from).collect();
                let is_own_name = follows(&["::", "fn", "let", "mod"])
                    || path.len() == 1 && (follows(&["."]) || after(rest, &[":"]).is_some());
                if !is_own_name {
                    file.paths.insert(from_the_file(path));
                }
            }
        }
        Self { tokens, ..file }
    }
}

/// Whether the last of `tokens` is the `static` of `'static`.
fn is_lifetime(tokens: &[Token]) -> bool {
    matches!(tokens, [.., quote, _] if quote.is("'"))
}

/// Each path in a `use` tree, with the name that it is given.
fn leaves(tree: &[Token]) -> Vec<(Path, String)> {
    let (mut leaves, mut path, mut groups) = (Vec::new(), Path::new(), vec![0]);
    let mut name = None;
    for (index, token) in tree.iter().chain([&Token::Sign(",".into())]).enumerate() {
        if token.is("{") {
            groups.push(path.len());
            name = None;
        } else if token.is(",") || token.is("}") {
            leaves.extend(name.take().map(|name| (path.clone(), name)));
            if token.is("}") {
                groups.pop();
            }
            path.truncate(*groups.last().unwrap());
        } else if token.is("*") {
            name = Some("*".into());
        } else if let Some(word) = token.word().filter(|&word| word != "as") {
            let is_alias = index > 0 && tree[index - 1].is("as");
            if !is_alias && (word != "self" || path.is_empty()) {
                path.push(word.into());
            }
            name = if is_alias {
                Some(word.into())
            } else {
                path.last().cloned()
            };
        }
    }
    leaves
}
