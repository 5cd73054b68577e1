//! Where a command's result goes, and in what format.

use std::{
    fmt::Display,
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
};

use clap::builder::PossibleValue;

use super::progress;
use super::{Failure, sheet::SheetFlags};
use crate::{
    formats::{
        self, AnyExport, AnyFormat, AnyMaze, Format, OpenOptions, Subject,
        disk::{Draft, buffered, discard_drafts_and_exit},
    },
    map::{Map, Tile},
    shape::GridKind,
};

/// What a shell reports for a command that Ctrl+C stopped.
const INTERRUPTED: i32 = 130;
/// Text under one of these names would only be a broken picture.
const OTHER_PICTURES: [&str; 6] = ["jpg", "jpeg", "gif", "bmp", "webp", "pgm"];

impl clap::ValueEnum for AnyFormat {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()).help(self.help()))
    }
}

#[derive(Debug, clap::Args)]
pub(super) struct Output {
    /// The format of the map (default: by the file's extension, else text, or graph on another grid)
    #[arg(long, value_name = "NAME", ignore_case = true)]
    format: Option<AnyFormat>,
    /// Write to this file in place of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    pub sheet: SheetFlags,
}

impl Output {
    /// The format for a map of tiles.
    pub fn format(&self) -> Result<AnyFormat, Failure> {
        self.format_for(Some(GridKind::Square))
    }

    /// The format asked for, or else the one that the file's extension implies. It must hold `grid`.
    pub fn format_for(&self, grid: Option<GridKind>) -> Result<AnyFormat, Failure> {
        let extension = self
            .output
            .as_deref()
            .and_then(Path::extension)
            .unwrap_or_default();
        let extension = extension.to_string_lossy().to_lowercase();
        let implied = Format::for_extension(&extension).map(AnyFormat::Map);
        let format = match (self.format, implied) {
            (Some(format), _) => format,
            _ if OTHER_PICTURES.contains(&&*extension) => return Err(Failure::Picture(extension)),
            // A graph is JSON too.
            (_, Some(format)) if format.holds(grid) || extension != "json" => format,
            _ if grid == Some(GridKind::Square) => AnyFormat::Map(Format::default()),
            _ => AnyFormat::Graph,
        };
        format.check_holds(grid)?;
        self.sheet.check(format)?;
        Ok(format)
    }

    /// The file's name without its extension.
    pub fn stem(&self) -> String {
        let stem = self.path().and_then(Path::file_stem);
        stem.map_or("maze".into(), |stem| stem.to_string_lossy().into_owned())
    }

    /// The same for one of `count` files, whose names sort by `number`.
    pub fn numbered(&self, number: u16, count: u16) -> Result<Self, Failure> {
        let path = self
            .path()
            .filter(|path| !is_stream(path))
            .ok_or(Failure::BatchWithoutFile)?;
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!(
            "-{number:0width$}",
            width = count.to_string().len()
        ));
        let output = path
            .with_file_name(name)
            .with_added_extension(path.extension().unwrap_or_default());
        Ok(Self {
            format: self.format,
            output: Some(output),
            sheet: self.sheet.clone(),
        })
    }

    /// Refuses to replace the file at `input`, unless by an export that reads back as its map with
    /// the ends that the options chose.
    pub fn check_keeps(
        &self,
        input: &Path,
        written: Option<(&AnyExport, &OpenOptions)>,
    ) -> Result<(), Failure> {
        // Standard input may be redirected from the file.
        let input = if input == "-" {
            Path::new("/dev/stdin")
        } else {
            input
        };
        let is_input = |path: &&Path| {
            let both = fs::canonicalize(path)
                .ok()
                .zip(fs::canonicalize(input).ok());
            !is_stream(path) && both.is_some_and(|(output, input)| output == input)
        };
        match self.path().filter(is_input) {
            Some(path) if !written.is_some_and(|(export, options)| reads_back(export, options)) => {
                Err(Failure::ReplacesInput(path.display().to_string()))
            }
            _ => Ok(()),
        }
    }

    /// Writes a map and any companion. Neither replaces an old file unless both could be written.
    pub fn export(&self, export: &AnyExport) -> Result<(), Failure> {
        let write_map = || {
            self.write(|out| export.write(out)).inspect(|()| {
                if is_matrix_of_costs(export) {
                    remark("the matrix holds each tile's cost and no route; read it with --costs");
                }
            })
        };
        match (
            export.companion(),
            self.path().filter(|path| !is_stream(path)),
        ) {
            (None, _) => write_map(),
            (Some((name, _)), None) => write_map().inspect(|()| {
                remark(format_args!(
                    "the map needs {name}, which only -o FILE writes"
                ));
            }),
            (Some((name, bytes)), Some(path)) => {
                let beside = path.with_file_name(name);
                // The user named only the level, so this file may be anyone's.
                if beside.exists() && !holds(&beside, &bytes) {
                    return Err(Failure::ReplacesPicture(beside.display().to_string()));
                }
                let committed = match draft(&beside, |out| out.write_all(&bytes)) {
                    Ok(draft) => write_map().map(|()| draft.commit())?,
                    Err(cause) => Err(cause),
                };
                finish(committed, Some(&beside))
            }
        }
    }

    /// The file to write, unless that is standard output.
    fn path(&self) -> Option<&Path> {
        self.output.as_deref().and_then(file_named)
    }

    /// Sends what `content` writes to the file or to standard output.
    pub fn write(
        &self,
        content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Failure> {
        write_to(self.path(), content)
    }
}

/// The file that `-o` names, unless that is standard output.
pub(super) fn file_named(path: &Path) -> Option<&Path> {
    Some(path).filter(|&path| path != "-" && path != "/dev/stdout")
}

/// Sends what `content` writes to the file at `path`, or else to standard output.
pub(super) fn write_to(
    path: Option<&Path>,
    content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Failure> {
    let result = match path {
        None => buffered(io::stdout().lock(), content),
        Some(path) if is_stream(path) => File::options()
            .append(true)
            .open(path)
            .and_then(|stream| buffered(stream, content)),
        Some(path) => progress::busy("Writing", || draft(path, content).and_then(Draft::commit)),
    };
    finish(result, path)
}

/// A draft that Ctrl+C does not leave behind.
fn draft(path: &Path, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<Draft> {
    // Set only here, as a window has its own handler. For a second draft it is set already.
    let _ = ctrlc::set_handler(|| discard_drafts_and_exit(INTERRUPTED));
    Draft::new(path, content)
}

fn holds(path: &Path, bytes: &[u8]) -> bool {
    let is_as_long = fs::metadata(path).is_ok_and(|found| found.len() == bytes.len() as u64);
    is_as_long && fs::read(path).is_ok_and(|found| found == bytes)
}

fn is_matrix_of_costs(export: &AnyExport) -> bool {
    export.format == AnyFormat::Map(Format::Matrix)
        && matches!(export.subject, Subject::Tiles(map, _) if map.grid.has_terrain())
}

fn reads_back(export: &AnyExport, options: &OpenOptions) -> bool {
    let Subject::Tiles(map, _) = export.subject else {
        return export.format == AnyFormat::Graph;
    };
    let options = OpenOptions {
        from: options.from,
        to: options.to,
        costs: options.costs && is_matrix_of_costs(export),
        ..OpenOptions::default()
    };
    let mut bytes = Vec::new();
    export.write(&mut bytes).is_ok()
        && matches!(formats::open_any(&bytes, &options), Ok(AnyMaze::Tiles(read)) if plays_alike(&read.map, map))
}

fn plays_alike(one: &Map, other: &Map) -> bool {
    let effect = |tile: Tile| (tile.is_walkable(), tile.cost(), tile.key(), tile.lock());
    let mut places = one.grid.size().positions();
    (one.grid.size(), one.entrance, one.exit) == (other.grid.size(), other.entrance, other.exit)
        && places.all(|pos| effect(one.grid.get(pos)) == effect(other.grid.get(pos)))
}

/// Names what could not be written. A reader that stops early, as `head` does, is no failure.
pub(super) fn finish(result: io::Result<()>, path: Option<&Path>) -> Result<(), Failure> {
    match result {
        Err(cause) if cause.kind() != ErrorKind::BrokenPipe => {
            let name = path.map_or("standard output".to_owned(), |path| {
                path.display().to_string()
            });
            Err(Failure::Write { name, cause })
        }
        _ => Ok(()),
    }
}

/// Whether `path` is a device, a pipe or an open descriptor, which a rename would destroy or miss.
fn is_stream(path: &Path) -> bool {
    path == "/dev/stderr"
        || path.starts_with("/dev/fd")
        || fs::metadata(path).is_ok_and(|found| !found.is_file())
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic when that is closed.
pub(super) fn remark(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}
