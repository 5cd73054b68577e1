//! The Lab's options. It is a mode, though it is no game.

use super::{LabSetup, View};
use crate::grade::{GRADE, request_of};
use crate::msg;
use crate::options::{OptionInfo, Options, Value};
use crate::rules::{Beginning, FOG, Mode, Setup};
use crate::search::Strategy;
use crate::text::Message;

/// The mode.
pub struct LabMode;

const SEARCH: OptionInfo = OptionInfo {
    name: "search",
    value: Value::variant_of::<Strategy>(),
    help: "The search to watch (default: astar)",
};
const RIVAL: OptionInfo = OptionInfo {
    name: "rival",
    value: Value::variant_of::<Strategy>(),
    help: "A second search to race it against",
};
const VIEW: OptionInfo = OptionInfo {
    name: "view",
    value: Value::variant_of::<View>(),
    help: "The view to open on",
};

impl Mode for LabMode {
    fn name(&self) -> &'static str {
        "lab"
    }

    fn about(&self) -> &'static str {
        "Watch a maze being carved and searched, step by step, and edit it"
    }

    fn options(&self) -> &'static [OptionInfo] {
        &[SEARCH, RIVAL, VIEW, GRADE]
    }

    fn opens_maps(&self) -> bool {
        true
    }

    fn settle(&self, asked: &Setup) -> Result<Options, Message> {
        if asked.options.is_on(FOG)? {
            return Err(msg!("lab-no-fog"));
        }
        Ok(LabSetup::read(asked)?.to_options())
    }

    fn is_a_game(&self, _: &Options) -> bool {
        false
    }

    fn begin(&self, _: &Setup) -> Option<Beginning> {
        None
    }
}

impl LabSetup {
    /// What `setup` asks the Lab to show.
    pub fn read(setup: &Setup) -> Result<Self, Message> {
        Ok(Self {
            options: request_of(&setup.options, None)?.resolve_any()?,
            opened: setup.map.clone(),
            view: setup.options.get(&VIEW)?,
            search: setup.options.get(&SEARCH)?.unwrap_or_default(),
            rival: setup.options.get(&RIVAL)?,
        })
    }

    /// The options that ask for it.
    pub fn to_options(&self) -> Options {
        let map = self
            .opened
            .is_none()
            .then(|| self.options.to_request().to_options());
        let searches = map
            .unwrap_or_default()
            .with(&SEARCH, Some(self.search))
            .with(&RIVAL, self.rival);
        searches.with(&VIEW, self.view.map(<&str>::from))
    }
}
