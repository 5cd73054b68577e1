//! What a link to the Lab holds: the map, drawn or not, the searches and the step.

use super::{Lab, LabSetup, Origin, View};
use crate::formats::can_pack;
use crate::msg;
use crate::rules::OpenedMap;
use crate::text::Message;

/// Servers refuse an address of more than about 8,000 characters, and escapes add a few in a hundred.
const LONGEST_MAP_CODE: usize = 7_000;

impl Lab {
    /// The setup that opens on just what is on show, and needs no file. A lesson opens on its question.
    pub fn to_share(&self) -> Result<LabSetup, Message> {
        let has_timeline = matches!(self.view, View::Carve | View::Search);
        let setup = LabSetup {
            view: Some(self.view),
            step: Some(self.target()).filter(|&step| has_timeline && step > 0),
            ..self.setup.clone()
        };
        if self.is_generated() || setup.lesson().is_some() {
            return Ok(setup);
        }
        let opened = match self.map().filter(|_| self.is_edited()) {
            Some(map) => can_pack(map.grid.size()).then(|| OpenedMap::new(map.clone(), "")),
            None => setup.opened.clone(),
        };
        let fits = |code: &str| code.len() <= LONGEST_MAP_CODE;
        match opened.filter(|map| map.packed().is_some_and(fits)) {
            None => Err(msg!("lab-too-large-for-link")),
            opened => Ok(LabSetup {
                opened,
                origin: Origin::Link,
                ..setup
            }),
        }
    }
}
