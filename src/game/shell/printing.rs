//! Making the book that the Print page asks for, a slice at a time, and a picture of one of its pages.

use std::task::Poll;

use bevy::asset::RenderAssetUsages;
use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use crate::book::{Book, Grades, Making, Plan};
use crate::game::base::{Deliver, Notice, Seeds, TimeSlice, WebSite};
use crate::game::view::art::{Art, wide_font::fetch_wide_font};
use crate::game::view::layout::Layout;
use crate::generate::{MapRequest, Seed};
use crate::msg;
use crate::paper::{Design, Paper, Pixels, WallThickness, fonts};
use crate::shape;
use crate::text::{Language, Message};

/// What every WebGL2 device can hold.
const TALLEST_PREVIEW: f32 = 2048.0;

/// The book that was last chosen.
#[derive(Resource)]
pub struct PrintForm {
    pub count: usize,
    pub grades: Grades,
    pub title: String,
    pub paper: Paper,
    pub per_page: usize,
    pub walls: WallThickness,
    pub has_puzzles: bool,
    pub seed: Option<Seed>,
}

impl Default for PrintForm {
    fn default() -> Self {
        let Plan {
            count,
            per_page,
            has_puzzles,
            design: Design { paper, walls, .. },
            ..
        } = default();
        Self {
            count,
            grades: default(),
            title: default(),
            paper,
            per_page,
            walls,
            has_puzzles,
            seed: None,
        }
    }
}

impl PrintForm {
    /// All that decides the mazes, which are not made again for a new title.
    fn plan(&self, site: &WebSite) -> Plan {
        Plan {
            count: self.count,
            grades: Some(self.grades),
            map: MapRequest {
                seed: self.seed.clone(),
                ..default()
            },
            has_puzzles: self.has_puzzles,
            per_page: self.per_page,
            design: Design {
                paper: self.paper,
                ..default()
            },
            site: site.0.clone(),
            ..default()
        }
    }

    fn design(&self, language: &'static Language) -> Result<Design, Message> {
        let design = Design {
            title: self.title.parse()?,
            paper: self.paper,
            walls: self.walls,
            language,
        };
        if fonts::awaits_wide_font(design.title.as_str()) {
            return Err(msg!("print-awaiting-font"));
        }
        fonts::check(design.title.as_str()).map(|()| design)
    }
}

/// The book, as far as it has got.
#[derive(Resource, Default)]
pub struct Press {
    plan: Option<Plan>,
    making: Option<Making>,
    book: Option<Result<Book, Message>>,
    /// What is wrong with the title.
    design_problem: Option<Message>,
    /// Counting from 0, which is the cover.
    page: usize,
    /// The page, the design and the height of the preview.
    drawn: Option<(usize, Design, u32)>,
    pub preview: Handle<Image>,
}

pub enum Progress {
    Making { done: usize },
    Made { page: usize, pages: usize },
    Stopped,
}

impl Press {
    fn made(&self) -> Option<&Book> {
        self.book.as_ref()?.as_ref().ok()
    }

    pub fn progress(&self) -> Progress {
        match (&self.making, self.made()) {
            (Some(making), _) => Progress::Making {
                done: making.done(),
            },
            (_, Some(book)) => Progress::Made {
                page: self.page + 1,
                pages: book.page_count(),
            },
            _ => Progress::Stopped,
        }
    }

    pub fn problem(&self) -> Option<Message> {
        self.design_problem
            .clone()
            .or_else(|| self.book.as_ref()?.as_ref().err().cloned())
    }

    pub fn turn_page(&mut self, by: isize) {
        if let Some(pages) = self.made().map(Book::page_count) {
            self.page = (self.page as isize + by).rem_euclid(pages as isize) as usize;
        }
    }

    fn finish(&mut self) {
        if let Some(making) = self.making.take() {
            self.book = Some(making.finish());
            self.page = self.page.min(self.made().map_or(1, Book::page_count) - 1);
            self.drawn = None;
            if let Some(book) = self.made() {
                info!("book made pages={} seed={}", book.page_count(), book.seed());
            }
        }
    }
}

pub fn run_press(
    mut commands: Commands,
    mut press: ResMut<Press>,
    mut form: ResMut<PrintForm>,
    mut seeds: ResMut<Seeds>,
    mut images: ResMut<Assets<Image>>,
    site: Res<WebSite>,
    layout: Res<Layout>,
    art: Res<Art>,
    slice: TimeSlice,
) {
    form.seed.get_or_insert_with(|| seeds.fresh());
    let plan = form.plan(&site);
    if press.plan.as_ref() != Some(&plan) {
        // Most settings do not show on the cover.
        press.page = press.plan.is_some().into();
        (press.making, press.book) = match Making::new(plan.clone()) {
            Ok(making) => (Some(making), None),
            Err(why) => (None, Some(Err(why))),
        };
        press.plan = Some(plan);
    }
    match press
        .making
        .as_mut()
        .map(|making| slice.run(|budget| making.advance(budget)))
    {
        Some(Poll::Ready(Ok(()))) => press.finish(),
        Some(Poll::Ready(Err(why))) => (press.making, press.book) = (None, Some(Err(why))),
        _ => {}
    }
    if fonts::awaits_wide_font(&form.title) {
        commands.trigger(fetch_wide_font());
    }
    press.design_problem = form.design(art.language).err();
    // Twice the pixels that it is shown with, which smooths its small print.
    let height = (layout.window.y * if layout.is_portrait() { 1.0 } else { 2.0 })
        .clamp(1.0, TALLEST_PREVIEW) as u32;
    let press = &mut *press;
    if let (Some(Ok(book)), Ok(design)) = (&mut press.book, form.design(art.language))
        && press.drawn != Some((press.page, design.clone(), height))
    {
        book.redesign(design.clone());
        press.preview = images.add(picture_of(book, press.page + 1, height));
        press.drawn = Some((press.page, design, height));
    }
}

fn picture_of(book: &Book, page: usize, height: u32) -> Image {
    let size = book.page_size();
    let mut pixels = Pixels::new(
        shape::Rect::default().including(size),
        (f64::from(height) - 0.5) / f64::from(size.y),
    );
    book.draw_page(page, &mut pixels);
    let [width, height] = pixels.size().map(|side| side as u32);
    let texels = pixels
        .colours()
        .iter()
        .flat_map(|&[red, green, blue]| [red, green, blue, u8::MAX])
        .collect();
    let size = Extent3d {
        width,
        height,
        depth_or_array_layers: 1,
    };
    let image = Image::new(
        size,
        TextureDimension::D2,
        texels,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    );
    Image {
        sampler: ImageSampler::linear(),
        ..image
    }
}

/// Whoever presses Save before the book is made means to have it all the same.
pub fn save_book(world: &mut World) {
    let design = world
        .resource::<PrintForm>()
        .design(world.resource::<Art>().language);
    let mut press = world.resource_mut::<Press>();
    press.finish();
    let saved = match (&mut press.book, design) {
        (Some(Ok(book)), Ok(design)) => {
            book.redesign(design);
            Ok((format!("clew-book-{}", book.seed()), book.to_pdf()))
        }
        _ => Err(press.problem().unwrap_or_default()),
    };
    match saved {
        Ok((stem, bytes)) => world.trigger(Deliver::file(stem, "pdf", bytes)),
        Err(why) => world.trigger(Notice(why)),
    }
}
