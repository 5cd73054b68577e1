//! What really comes out: the game plays to a sound server of the test's own, which records it.

use std::fs;
use std::io::Read;
use std::process::Stdio;
use std::time::{Duration, Instant};

use crate::xvfb::{Desktop, KilledOnDrop, PATIENCE};

/// A pair of speakers, until it is dropped.
struct Speakers {
    recorder: KilledOnDrop,
    _server: KilledOnDrop,
}

impl Speakers {
    fn plug_in(desktop: &Desktop) -> Self {
        let socket = desktop.home().join("sound-server");
        _ = fs::remove_file(&socket);
        let listen = format!(
            "module-native-protocol-unix auth-anonymous=1 socket={}",
            socket.display()
        );
        let server = desktop
            .command("pulseaudio")
            .args([
                "-n",
                "--use-pid-file=no",
                "--exit-idle-time=-1",
                "--disable-shm",
            ])
            .args(["-L", "module-null-sink norewinds=1", "-L", &listen])
            .env("XDG_RUNTIME_DIR", desktop.home())
            .stderr(Stdio::null())
            .spawn()
            .expect("PulseAudio runs; scripts/test installs it");
        let server = KilledOnDrop(server);
        desktop.until_file("sound-server");
        let recorder = desktop
            .command("parec")
            .args([
                "--device=null.monitor",
                "--format=s16le",
                "--rate=8000",
                "--latency-msec=50",
            ])
            .stdout(Stdio::piped())
            .spawn();
        Self {
            recorder: KilledOnDrop(recorder.unwrap()),
            _server: server,
        }
    }

    /// The peaks of the left and the right speaker, over the next twentieth of a second.
    fn listen(&mut self) -> [u16; 2] {
        let mut bytes = [0; 400 * 4];
        self.recorder
            .0
            .stdout
            .as_mut()
            .unwrap()
            .read_exact(&mut bytes)
            .unwrap();
        [0, 2].map(|side| {
            let frames = bytes.chunks(4);
            let levels = frames.map(|frame| i16::from_le_bytes([frame[side], frame[side + 1]]));
            levels.map(i16::unsigned_abs).max().unwrap()
        })
    }

    fn until(&mut self, what: &str, holds: impl Fn([u16; 2]) -> bool) {
        let start = Instant::now();
        while !holds(self.listen()) {
            assert!(start.elapsed() < PATIENCE, "{what} was never heard");
        }
    }
}

const AUDIBLE: u16 = 200;

#[test]
fn music_is_heard_and_comes_back_on_another_device() {
    let desktop = Desktop::start();
    let window = desktop.open("play --size 5x5 --seed 1");
    window.logged("level started");
    // The first comes after the game has started with none.
    for _ in 0..2 {
        let mut speakers = Speakers::plug_in(&desktop);
        speakers.until("music", |[left, right]| {
            left > AUDIBLE && left.abs_diff(right) < 10
        });
        drop(speakers);
        std::thread::sleep(Duration::from_millis(200));
    }
    window.keys(["space"]);
    window.logged("level finished");
}

#[test]
fn the_guide_is_heard_from_the_side_that_it_tells_of() {
    let desktop = Desktop::start();
    let store = desktop.store();
    store.post_settings(
        &Default::default(),
        &clew::session::storage::Settings {
            music_percent: Some(0),
            sound_guide: Some(true),
            ..Default::default()
        },
    );
    store.flush();
    fs::write(
        desktop.home().join("hall.txt"),
        "#######\n#<...>#\n#######\n",
    )
    .unwrap();
    let mut speakers = Speakers::plug_in(&desktop);
    let window = desktop.open("play hall.txt");
    window.logged("level started");
    speakers.until("the opening on the right", |[left, right]| {
        right > 2000 && left < AUDIBLE
    });
    speakers.until("silence", |peaks| peaks == [0, 0]);
    window.keys(["Right"]);
    speakers.until("the opening on the left", |[left, right]| {
        left > 2000 && right < AUDIBLE
    });
}
