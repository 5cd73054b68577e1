//! What the mode's options ask for.

use crate::generate::MapRequest;
use crate::grade::GRADE;
use crate::msg;
use crate::options::{OptionInfo, Options, Value};
use crate::puzzle::campaign::Stage;
use crate::puzzle::{CodeError, LAYOUT, Layout, Level, Request};
use crate::rules::FOG;
use crate::text::Message;

pub const LEVEL: OptionInfo = OptionInfo {
    name: "level",
    value: Value::Written("N"),
    help: "A level of the puzzle campaign (default: its map)",
};
pub const EDIT: OptionInfo = OptionInfo {
    name: "edit",
    value: Value::Switch,
    help: "Open the puzzle editor",
};

/// One of the things that the mode can open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// The campaign's map.
    Campaign,
    /// One of its levels.
    Stage(Stage),
    /// A generated level.
    Generated(Request),
    /// A player's own.
    Custom(Box<Level>),
    /// The editor, on this layout and name if it is given one.
    Editor(Option<(Layout, String)>),
}

impl Wanted {
    /// What `options` ask for.
    pub fn read(options: &Options) -> Result<Self, Message> {
        let request = Request::from_options(options)?;
        if request.is_none() && options.get::<String>(&GRADE)?.is_some() {
            return Err(msg!("puzzle-grade-alone"));
        }
        if options.is_on(FOG)?
            || request.is_none() && MapRequest::from_options(options)? != MapRequest::default()
        {
            return Err(msg!("puzzle-no-map-options"));
        }
        let stage = |number: usize| {
            Stage::numbered(number).ok_or_else(|| LEVEL.refuse(&number.to_string()))
        };
        let stage = options.get(&LEVEL)?.map(stage).transpose()?;
        let code = options.get::<String>(&LAYOUT)?;
        match (stage, request, code, options.is_on(&EDIT)?) {
            (None, None, code, true) => code
                .as_deref()
                .map(Layout::from_code)
                .transpose()
                .map(Self::Editor)
                .map_err(CodeError::message),
            (.., true) => Err(msg!("puzzle-edit-what")),
            (None, None, None, _) => Ok(Self::Campaign),
            (Some(stage), None, None, _) => Ok(Self::Stage(stage)),
            (None, Some(request), None, _) => Ok(Self::Generated(request)),
            (None, None, Some(code), _) => Level::from_code(&code)
                .map(|level| Self::Custom(level.into()))
                .map_err(CodeError::message),
            _ => Err(msg!("puzzle-one-source")),
        }
    }

    /// The options that ask for it.
    pub fn to_options(&self) -> Options {
        let none = Options::default();
        match self {
            Self::Campaign => none,
            Self::Stage(stage) => none.with(&LEVEL, Some(stage.number())),
            Self::Generated(request) => request.to_options(),
            Self::Custom(level) => none.with(&LAYOUT, Some(level.to_code())),
            Self::Editor(draft) => none.with(&EDIT, Some(true)).with(
                &LAYOUT,
                draft.as_ref().map(|(layout, name)| layout.to_code(name)),
            ),
        }
    }
}
