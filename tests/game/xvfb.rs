//! The real binary in a real window, on a virtual display of its own.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use clew::session::storage::{FileStore, Listing, SaveStore};
use image::RgbImage;
use tempfile::TempDir;

/// Only a hung game takes this long.
pub const PATIENCE: Duration = Duration::from_secs(180);

/// Software rendering takes every core, so windows take turns.
static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());

pub struct KilledOnDrop(pub Child);

impl Drop for KilledOnDrop {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Desktop {
    _server: KilledOnDrop,
    display: String,
    /// The game runs from here, far from its sources and from the user's own files.
    home: TempDir,
    _turn: MutexGuard<'static, ()>,
}

impl Desktop {
    /// A screen with room for the window at its usual size.
    pub fn start() -> Self {
        Self::with_screen("1600x900x24")
    }

    pub fn with_screen(screen: &str) -> Self {
        let turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
        let mut server = Command::new("Xvfb")
            .args([
                "-displayfd",
                "1",
                "-screen",
                "0",
                screen,
                "-nolisten",
                "tcp",
                "-noreset",
            ])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb runs; scripts/test installs it");
        let number = BufReader::new(server.stdout.take().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap();
        let home = TempDir::new().unwrap();
        // The game is heard only on a sound server that a test starts here.
        std::fs::write(home.path().join(".asoundrc"), "pcm.!default { type pulse }").unwrap();
        Self {
            _server: KilledOnDrop(server),
            display: format!(":{number}"),
            home,
            _turn: turn,
        }
    }

    pub fn home(&self) -> &Path {
        self.home.path()
    }

    pub fn store(&self) -> SaveStore {
        SaveStore::new(FileStore::new(self.home()), clew::modes::ALL)
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(&self.home)
            .env("DISPLAY", &self.display);
        command
            .env("HOME", self.home.path())
            .env("CLEW_DATA_DIR", self.home.path())
            .env("PULSE_SERVER", self.home().join("sound-server"))
            .env("LANGUAGE", "en")
            .env("WINIT_X11_SCALE_FACTOR", "1");
        for name in [
            "WAYLAND_DISPLAY",
            "WAYLAND_SOCKET",
            "RUST_LOG",
            "XDG_CONFIG_HOME",
        ] {
            command.env_remove(name);
        }
        command
    }

    pub fn clew(&self, arguments: &str) -> Command {
        let mut command = self.command(env!("CARGO_BIN_EXE_clew"));
        command.args(arguments.split_whitespace());
        command
    }

    pub fn until_saved(&self, holds: impl Fn(&Listing) -> bool) {
        let (saves, start) = (self.store(), Instant::now());
        while !saves.listings().iter().any(&holds) {
            assert!(start.elapsed() < PATIENCE, "the game was never saved");
            std::thread::sleep(Duration::from_millis(50));
        }
    }

    /// Waits for the game to write a file in its home folder.
    pub fn until_file(&self, name: &str) {
        let start = Instant::now();
        while !self.home.path().join(name).exists() {
            assert!(start.elapsed() < PATIENCE, "{name} was never written");
            std::thread::sleep(Duration::from_millis(50));
        }
    }

    /// Holds `content` on the clipboard until the result is dropped.
    pub fn copy(&self, content: &[u8], kind: &str) -> impl Drop + use<> {
        let mut xclip = self.command("xclip");
        xclip.args(["-quiet", "-selection", "clipboard", "-target", kind]);
        let mut xclip = xclip
            .stdin(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        xclip.stdin.take().unwrap().write_all(content).unwrap();
        // Its first line says that it has the clipboard.
        BufReader::new(xclip.stderr.as_mut().unwrap())
            .lines()
            .next();
        KilledOnDrop(xclip)
    }

    pub fn open(&self, arguments: &str) -> Window<'_> {
        let mut game = self.clew(arguments).stderr(Stdio::piped()).spawn().unwrap();
        let (sender, log) = channel();
        let lines = BufReader::new(game.stderr.take().unwrap())
            .lines()
            .map_while(Result::ok);
        std::thread::spawn(move || {
            lines
                .inspect(|line| eprintln!("{line}"))
                .try_for_each(|line| sender.send(line))
        });
        let window = Window {
            desktop: self,
            game: KilledOnDrop(game),
            log,
        };
        // With no window manager, nothing else gives the window the keyboard.
        let focus = "180 xdotool search --sync --onlyvisible --name ^Clew windowfocus --sync";
        assert!(
            self.command("timeout")
                .args(focus.split(' '))
                .status()
                .unwrap()
                .success()
        );
        window
    }
}

pub struct Window<'a> {
    desktop: &'a Desktop,
    game: KilledOnDrop,
    log: Receiver<String>,
}

impl Window<'_> {
    /// The rest of the next log line that has `words` in it.
    pub fn logged(&self, words: &str) -> String {
        loop {
            let line = self
                .log
                .recv_timeout(PATIENCE)
                .unwrap_or_else(|_| panic!("no {words:?}"));
            assert!(!line.contains(" ERROR "), "{line}");
            if let Some((_, rest)) = line.split_once(words) {
                return rest.trim().to_owned();
            }
        }
    }

    pub fn keys<'k>(&self, keys: impl IntoIterator<Item = &'k str>) {
        assert!(
            self.desktop
                .command("xdotool")
                .arg("key")
                .args(keys)
                .status()
                .unwrap()
                .success()
        );
    }

    /// Takes a picture, and leaves it in Cargo's scratch folder for a person to look at.
    pub fn screenshot(&self, name: &str) -> RgbImage {
        let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.png"));
        let mut import = self.desktop.command("import");
        assert!(
            import
                .args(["-silent", "-window", "root"])
                .arg(&path)
                .status()
                .unwrap()
                .success()
        );
        image::open(path).unwrap().into_rgb8()
    }

    pub fn until_picture(&self, name: &str, holds: impl Fn(&RgbImage) -> bool) {
        let start = Instant::now();
        while !holds(&self.screenshot(name)) {
            assert!(start.elapsed() < PATIENCE, "the window never showed {name}");
        }
    }

    pub fn peak_megabytes(&self) -> u64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.game.0.id())).unwrap();
        let line = status
            .lines()
            .find(|line| line.starts_with("VmHWM"))
            .unwrap();
        line.split_whitespace()
            .nth(1)
            .unwrap()
            .parse::<u64>()
            .unwrap()
            * 1024
            / 1_000_000
    }
}
