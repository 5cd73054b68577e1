//! Files on a desktop: the system's dialog, dropping on the window, and the Downloads folder.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};

use bevy::clipboard::Clipboard;
use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{IoTaskPool, Task};

use crate::formats::disk;
use crate::game::FrameSet;
use crate::game::files::FileReceived;
use crate::game::input::Order;
use crate::game::ui::Notice;
use crate::map::Size;
use crate::{seal, storage};

pub fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (choose_file, paste, receive_drops).in_set(FrameSet::Orders),
    );
}

fn choose_file(
    mut commands: Commands,
    mut orders: MessageReader<Order>,
    mut dialog: Local<Option<Task<Option<PathBuf>>>>,
) {
    if orders
        .read()
        .filter(|&&order| order == Order::ChooseFile)
        .count()
        > 0
        && dialog.is_none()
    {
        let choosing = async {
            Some(
                rfd::AsyncFileDialog::new()
                    .set_title("Open a maze")
                    .pick_file()
                    .await?
                    .path()
                    .into(),
            )
        };
        *dialog = Some(IoTaskPool::get().spawn(choosing));
    }
    let Some(chosen) = dialog.as_mut().and_then(check_ready) else {
        return;
    };
    *dialog = None;
    match chosen {
        Some(path) => read(&mut commands, &path),
        None => commands.trigger(Notice::new("You can also drop a file on this window.")),
    }
}

fn paste(
    mut commands: Commands,
    mut orders: MessageReader<Order>,
    mut clipboard: ResMut<Clipboard>,
) {
    if orders
        .read()
        .filter(|&&order| order == Order::Paste)
        .count()
        == 0
    {
        return;
    }
    // Text first: cells copied from a spreadsheet come with a picture of themselves.
    let text = clipboard.fetch_text().poll_result().and_then(Result::ok);
    let pasted = text
        .filter(|text| !text.is_empty())
        .map(|text| (text.into_bytes(), None))
        .or_else(|| {
            let image = clipboard.fetch_image().ok()?;
            let size = Size::new(image.width(), image.height());
            Some((image.data?, Some(size)))
        });
    match pasted {
        Some((bytes, pixels)) => {
            commands.trigger(FileReceived::new(FileReceived::PASTED, bytes, pixels))
        }
        None => commands.trigger(Notice::new("There is no text or picture on the clipboard.")),
    }
}

fn receive_drops(mut commands: Commands, mut drops: MessageReader<FileDragAndDrop>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            read(&mut commands, path_buf);
        }
    }
}

fn read(commands: &mut Commands, path: &Path) {
    let name = path.file_name().unwrap_or_default().display().to_string();
    match File::open(path).and_then(read_map_or_backup) {
        Ok(bytes) => commands.trigger(FileReceived::new(name, bytes, None)),
        Err(problem) => commands.trigger(Notice::new(format!("Cannot read {name}: {problem}"))),
    }
}

fn read_map_or_backup(file: File) -> io::Result<Vec<u8>> {
    let mut file = BufReader::new(file);
    match storage::is_backup(file.fill_buf()?) {
        true => seal::read_text(file).map(String::into_bytes),
        false => disk::read(file),
    }
}

/// Writes the files for the first name like `stem` that is free, and says where they went.
pub fn deliver(stem: &str, files: impl FnOnce(&str) -> Vec<(String, Vec<u8>)>) -> String {
    let folders = directories::UserDirs::new();
    let folder = folders.as_ref().map_or(Path::new("."), |dirs| {
        dirs.download_dir().unwrap_or(dirs.home_dir())
    });
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let names: Vec<_> = entries
        .map(|entry| entry.file_name().display().to_string())
        .collect();
    // A format may come with a second file, whose name has a word after the stem.
    let is_free = |stem: &String| {
        let mut endings = names.iter().filter_map(|name| name.strip_prefix(stem));
        endings.all(|ending| ending.trim_start_matches('-').starts_with(char::is_numeric))
    };
    let numbered = (2..).map(|number| format!("{stem}-{number}"));
    let free = std::iter::once(stem.to_owned())
        .chain(numbered)
        .find(is_free);
    let files = files(&free.expect("a folder holds only so many files"));
    match disk::write_files(folder, &files) {
        Ok(()) => format!("Saved {}", folder.join(&files[0].0).display()),
        Err(problem) => format!("Cannot write to {}: {problem}", folder.display()),
    }
}
