//! Chooses what the top menu says.

use bevy::prelude::*;

use super::forms::Forms;
use super::{
    Menu, Menus, OpenPage, Page, file_pages, kept_pages, lab_pages, play_pages, run_pages,
    settings_pages, title_page,
};
use crate::game::files::Offer;
use crate::game::generation::CurrentMap;
use crate::game::keeping::{Catalogue, Verdict};
use crate::game::modes::Clock;
use crate::game::ui::Layout;

/// Describes the top menu afresh each frame. It is drawn again only when that differs.
pub fn compose(
    mut open: ResMut<OpenPage>,
    menus: Res<Menus>,
    forms: Forms,
    catalogue: Res<Catalogue>,
    verdict: Res<Verdict>,
    map: Res<CurrentMap>,
    clock: Res<Clock>,
    offer: Option<Res<Offer>>,
    layout: Res<Layout>,
) {
    let settings = &forms.preferences;
    let rows = |menu| match menu {
        Menu::Main => title_page::main_menu(&catalogue, menus.focus()),
        Menu::Setup => forms
            .setup
            .rows(map.lab().is_some(), menus.focus(), &layout),
        Menu::Run(mode) => forms.setup.run_rows(mode),
        Menu::Games => kept_pages::games(&catalogue),
        Menu::Records => forms.records.rows(&catalogue.records),
        Menu::Replays => kept_pages::replays(&catalogue),
        Menu::Settings => settings_pages::settings(settings),
        Menu::Keys => settings_pages::keys(settings),
        Menu::AwaitKey(index) => settings_pages::await_key(index),
        Menu::Offer => offer.as_deref().map(file_pages::offer).unwrap_or_default(),
        Menu::Export => file_pages::export(&forms.export),
        Menu::Controls if map.lab().is_some() => lab_pages::controls(layout.device),
        Menu::Controls => settings_pages::controls(layout.device, settings, map.game()),
        Menu::Pause => map
            .lab()
            .map_or_else(|| play_pages::pause(&map), lab_pages::pause),
        Menu::GiveUp => run_pages::give_up(),
        Menu::Boons => map.run().map(run_pages::boons).unwrap_or_default(),
        Menu::RunEnd => map
            .game()
            .map(|game| run_pages::run_end(game, &clock, &verdict, map.purpose))
            .unwrap_or_default(),
        Menu::Debrief => map
            .level()
            .map(|level| play_pages::debrief(level, &map.launch, &clock, &verdict))
            .unwrap_or_default(),
    };
    open.page = menus.top().map(|menu| Page::new(menu, rows(menu), &layout));
    open.focus = menus.focus().min(open.last_control());
}
