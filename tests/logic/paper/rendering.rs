//! A PDF as other programs see it: qpdf, Poppler and ZBar.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use clew::shape::Point;
use image::GrayImage;
use tempfile::TempDir;

const DOTS_AN_INCH: u32 = 200;

pub struct Pdf {
    path: PathBuf,
    _folder: TempDir,
}

fn run(program: &str, args: &[&str], file: &Path, last: &[&str]) -> String {
    let output = Command::new(program)
        .args(args)
        .arg(file)
        .args(last)
        .output();
    let output =
        output.unwrap_or_else(|error| panic!("{program}, which scripts/test installs: {error}"));
    // Poppler only remarks on a fault, and goes on. ZBar remarks on a missing message bus.
    assert!(
        output.status.success() && (output.stderr.is_empty() || program == "zbarimg"),
        "{program}: {output:?}"
    );
    String::from_utf8(output.stdout).unwrap()
}

impl Pdf {
    /// Fails unless it is sound, and has all its fonts in it.
    pub fn checked(bytes: &[u8]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("book.pdf");
        fs::write(&path, bytes).unwrap();
        run("qpdf", &["--check"], &path, &[]);
        let fonts = run("pdffonts", &[], &path, &[]);
        assert!(
            fonts.lines().count() > 2
                && fonts
                    .lines()
                    .skip(2)
                    .all(|font| font.contains("yes yes yes")),
            "{fonts}"
        );
        assert_eq!(
            run("pdfimages", &["-list"], &path, &[]).lines().count(),
            2,
            "it is all vectors"
        );
        Self {
            path,
            _folder: folder,
        }
    }

    pub fn facts(&self) -> String {
        run("pdfinfo", &[], &self.path, &[])
    }

    /// The words of each page, with single spaces between them.
    pub fn words(&self) -> Vec<String> {
        let text = run("pdftotext", &["-raw"], &self.path, &["-"]);
        text.split_terminator('\x0c')
            .map(|page| Vec::from_iter(page.split_whitespace()).join(" "))
            .collect()
    }

    fn render(&self, page: usize) -> PathBuf {
        let (page, stem) = (page.to_string(), self.path.with_extension(""));
        let args = [
            "-gray",
            "-singlefile",
            "-r",
            &DOTS_AN_INCH.to_string(),
            "-f",
            &page,
            "-l",
            &page,
        ];
        run("pdftoppm", &args, &self.path, &[stem.to_str().unwrap()]);
        stem.with_extension("pgm")
    }

    /// As a printer with only black ink would show it.
    pub fn picture(&self, page: usize) -> GrayImage {
        image::open(self.render(page)).unwrap().into_luma8()
    }

    pub fn links(&self, page: usize) -> Vec<String> {
        run(
            "zbarimg",
            &["--quiet", "--raw", "-Sdisable", "-Sqrcode.enable"],
            &self.render(page),
            &[],
        )
        .lines()
        .map(String::from)
        .collect()
    }
}

/// The pixel of a picture that shows a point of its page.
pub fn pixel_of(Point { x, y }: Point) -> [u32; 2] {
    [x, y].map(|at| at as u32 * DOTS_AN_INCH / 25_400)
}
