//! Files on a desktop: the system's dialog, dropping on the window, and the Downloads folder.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::clipboard::Clipboard;
use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{IoTaskPool, Task};

use crate::formats::disk;
use crate::game::base::{
    Abilities, ChooseFile, Deliver, FileReceived, Files, Finish, FrameSet, Jobs, Notice, Paste,
    Progress,
};
use crate::game::view::art::Art;
use crate::map::Size;
use crate::msg;
use crate::session::envelope;
use crate::session::storage::is_backup;

pub fn plugin(app: &mut App) {
    app.init_resource::<Dialog>()
        .add_observer(open_dialog)
        .add_observer(paste)
        .add_observer(deliver)
        .add_systems(
            PreUpdate,
            (await_dialog, receive_drops).in_set(FrameSet::Intents),
        );
}

/// The system's file dialog, while it is open.
#[derive(Resource, Default, Deref, DerefMut)]
struct Dialog(Option<Task<Option<PathBuf>>>);

fn open_dialog(_: On<ChooseFile>, mut dialog: ResMut<Dialog>, art: Res<Art>) {
    let picker = rfd::AsyncFileDialog::new().set_title(art.say(&msg!("files-open-maze")));
    dialog.get_or_insert_with(|| {
        IoTaskPool::get().spawn(async { Some(picker.pick_file().await?.path().into()) })
    });
}

fn await_dialog(mut commands: Commands, mut dialog: ResMut<Dialog>, abilities: Res<Abilities>) {
    let Some(chosen) = dialog.0.as_mut().and_then(check_ready) else {
        return;
    };
    dialog.0 = None;
    match chosen {
        Some(path) => read(&mut commands, &path),
        // The dialog may never have opened, and there is no telling that from Cancel.
        None if abilities.file_drop => commands.trigger(Notice(msg!("desktop-files-you-can-also"))),
        None => commands.trigger(Notice(msg!("desktop-files-you-can-paste"))),
    }
}

fn paste(_: On<Paste>, mut commands: Commands, mut clipboard: ResMut<Clipboard>) {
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
        Some((bytes, pixels)) => commands.trigger(FileReceived::new("", bytes, pixels)),
        None => commands.trigger(Notice(msg!("desktop-files-there-no-text"))),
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
    let (name, path) = (
        path.file_name().unwrap_or_default().display().to_string(),
        path.to_owned(),
    );
    let work = move |_: &Progress| -> Finish {
        let bytes = File::open(path)
            .and_then(read_map_or_backup)
            .map(Arc::<[u8]>::from);
        Box::new(|world, is_wanted| match bytes {
            _ if !is_wanted => {}
            Ok(bytes) => world.trigger(FileReceived::new(name, bytes, None)),
            Err(problem) => world.trigger(Notice(msg!(
                "desktop-files-cannot-read-name",
                name,
                cause = problem.to_string()
            ))),
        })
    };
    commands.queue(|world: &mut World| Jobs::start(world, msg!("job-reading"), 0, work));
}

fn read_map_or_backup(file: File) -> io::Result<Vec<u8>> {
    let mut file = BufReader::new(file);
    match is_backup(file.fill_buf()?) {
        true => envelope::read_text(file).map(String::into_bytes),
        false => disk::read(file),
    }
}

/// Writes the files for the first name like `stem` that is free, and says where they went.
fn deliver(delivery: On<Deliver>, mut commands: Commands) {
    let stem = &delivery.stem;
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
    let (delivery, folder) = (delivery.clone(), folder.to_owned());
    let free = free.expect("a folder holds only so many files");
    let write = move |files: Files| match disk::write_files(&folder, &files) {
        Ok(()) => Ok(msg!(
            "desktop-files-saved-path",
            path = folder.join(&files[0].0).display().to_string()
        )),
        Err(cause) => Err(msg!(
            "desktop-files-cannot-write-folder",
            folder = folder.display().to_string(),
            cause = cause.to_string()
        )),
    };
    commands.queue(move |world: &mut World| delivery.start(world, free, write));
}
