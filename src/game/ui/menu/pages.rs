//! Chooses what the top menu says.

use bevy::prelude::*;

use super::arrange::Fit;
use super::forms::Forms;
use super::{
    Menu, Menus, OpenPage, Page, file_pages, help_pages, kept_pages, lab_pages, my_mazes,
    play_pages, run_pages, settings_pages, title_page,
};
use crate::game::files::Offer;
use crate::game::generation::CurrentMap;
use crate::game::keeping::Verdict;
use crate::game::modes::{Clock, LastTry};
use crate::game::ui::Layout;

/// Describes the top menu afresh each frame. It is drawn again only when that differs.
pub fn compose(
    mut open: ResMut<OpenPage>,
    menus: Res<Menus>,
    forms: Forms,
    mut fit: ResMut<Fit>,
    last_try: Res<LastTry>,
    verdict: Res<Verdict>,
    map: Res<CurrentMap>,
    clock: Res<Clock>,
    offer: Option<Res<Offer>>,
    layout: Res<Layout>,
) {
    let (settings, catalogue) = (&forms.preferences, &*forms.catalogue);
    let rows = |menu| match menu {
        Menu::Main => title_page::main_menu(catalogue, menus.focus()),
        Menu::Setup => forms
            .setup
            .rows(map.lab().is_some(), menus.focus(), &layout),
        Menu::Run(mode) => forms.setup.run_rows(mode),
        Menu::Games => forms.shown.rows(catalogue),
        Menu::Entry(index) => my_mazes::entry(catalogue, index),
        Menu::Delete(index) => my_mazes::delete(catalogue, index),
        Menu::Backup => my_mazes::backup(),
        Menu::DailyResult(date) => play_pages::daily_result(date, &catalogue.records),
        Menu::Ask(help) => help_pages::ask(help, map.game()),
        Menu::Records => forms.records.rows(&catalogue.records),
        Menu::Replays => kept_pages::replays(catalogue),
        Menu::Settings => settings_pages::settings(settings),
        Menu::Keys => settings_pages::keys(settings),
        Menu::AwaitKey(index) => settings_pages::await_key(index),
        Menu::Open => file_pages::open(),
        Menu::Readings => offer
            .as_deref()
            .map(file_pages::readings)
            .unwrap_or_default(),
        Menu::Offer(index) => offer
            .as_ref()
            .map(|offer| file_pages::offer(offer, index))
            .unwrap_or_default(),
        Menu::Export => file_pages::export(&forms.export, &map),
        Menu::Controls if map.lab().is_some() => lab_pages::controls(layout.device),
        Menu::Controls => settings_pages::controls(layout.device, settings, map.game()),
        Menu::Pause => map.lab().map_or_else(
            || play_pages::pause(&map, last_try.0.is_some()),
            lab_pages::pause,
        ),
        Menu::GiveUp => run_pages::give_up(),
        Menu::Boons => map.run().map(run_pages::boons).unwrap_or_default(),
        Menu::RunEnd => map
            .game()
            .map(|game| run_pages::run_end(game, &clock, &verdict, &map))
            .unwrap_or_default(),
        Menu::Debrief => map
            .level()
            .map(|level| play_pages::debrief(level, &map.launch, &clock, &verdict))
            .unwrap_or_default(),
    };
    if fit.menu != menus.top() || layout.is_changed() {
        *fit = Fit {
            menu: menus.top(),
            ..default()
        };
    }
    open.page = menus
        .top()
        .map(|menu| Page::new(menu, rows(menu), fit.density, &layout));
    open.focus = menus.focus().min(open.last_control());
}
