//! Links: a game's options as a query string, with the same names and checks as the flags.

use super::spec::mode_of;
use super::{GameSpec, RULES, every_option};
use crate::generate::{SEED, SIZE};
use crate::grade::{GRADE, Grade};
use crate::msg;
use crate::options::Options;
use crate::rules::Modes;
use crate::text::Message;

/// Other sites add these to the links that people share, so they count only in a mode that takes them.
const COMMON_NAMES: [&str; 10] = [
    "calendar", "date", "edit", "grade", "lesson", "level", "map", "step", "view", "weight",
];

/// Reads a query string, without its `?`. One that asks for no game leads to the title.
pub fn read(modes: Modes, query: &str) -> Result<Option<GameSpec>, Message> {
    let mut options = known_options(modes, query);
    let own = mode_of(modes, &options).map_or(&[][..], |mode| mode.options());
    let is_stray =
        |name| COMMON_NAMES.contains(&name) && own.iter().all(|option| option.name != name);
    for option in every_option(modes).filter(|option| is_stray(option.name)) {
        options = options.with(option, None::<&str>);
    }
    let is_from_1_0 =
        options.get::<String>(SEED)?.is_some() && options.get::<String>(RULES)?.is_none();
    // A grade is another site's if it is all that there is and no number, or if a whole maze is named without it.
    let is_alone = options.pairs().count() == 1 && options.get::<Grade>(&GRADE).is_err();
    if is_alone || is_from_1_0 && options.get::<String>(SIZE)?.is_some() {
        options = options.with(&GRADE, None::<&str>);
    }
    if options == Options::default() {
        return Ok(None);
    }
    // It was shared before rules had versions.
    if is_from_1_0 {
        options = options.with(RULES, Some(1));
    }
    let spec = GameSpec::read(modes, options, None)?;
    spec.mode()
        .check_available(spec.setup())
        .map(|()| Some(spec))
}

/// The query string that [`read`] turns back into this game.
pub fn write(spec: &GameSpec) -> String {
    query_of(&spec.to_options())
}

/// Where the web game is published.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SiteAddress(String);

impl SiteAddress {
    /// The environment variable that names it, on the desktop.
    pub const VARIABLE: &str = "CLEW_SITE";

    /// The link that opens `spec` there, unless its map came from a file.
    pub fn link_to(&self, spec: &GameSpec) -> Option<String> {
        spec.setup()
            .map
            .is_none()
            .then(|| format!("{}?{}", self.0, write(spec)))
    }
}

impl std::str::FromStr for SiteAddress {
    type Err = Message;

    /// Any query is dropped, so that the address of a game will do.
    fn from_str(text: &str) -> Result<Self, Message> {
        let page = text.trim().split(['?', '#']).next().unwrap_or_default();
        match page.split_once("://") {
            Some(("http" | "https", place))
                if !place.is_empty() && !place.contains(char::is_whitespace) =>
            {
                Ok(Self(page.into()))
            }
            _ => Err(msg!("sheet-site")),
        }
    }
}

/// Unknown names are passed over, since sites add their own to the links that people share.
pub(super) fn known_options(modes: Modes, query: &str) -> Options {
    form_urlencoded::parse(query.as_bytes()).fold(Options::default(), |options, (name, value)| {
        match every_option(modes).find(|option| option.name == name) {
            Some(option) => options.with(option, Some(value)),
            None => options,
        }
    })
}

pub(super) fn query_of(options: &Options) -> String {
    form_urlencoded::Serializer::new(String::new())
        .extend_pairs(options.pairs())
        .finish()
}
