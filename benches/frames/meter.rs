//! Times frames once a scene is under way, prints what it found, and closes the window.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::PresentMode;
use serde::{Deserialize, Serialize};

pub fn plugin(app: &mut App) {
    app.init_resource::<Meter>()
        .add_systems(Startup, |mut window: Single<&mut Window>| {
            window.present_mode = PresentMode::AutoNoVsync;
        })
        .add_systems(Last, take_reading);
}

/// Long enough for shaders to compile, and for the game to come to rest if it is going to.
pub const WARM_UP: Duration = Duration::from_secs(3);
const SPAN: Duration = Duration::from_secs(6);
/// The unit of the processor times in `/proc`.
const TICKS_PER_SEC: f64 = 100.0;

#[derive(Default, Serialize, Deserialize)]
pub struct Reading {
    pub frame_millis: Vec<f64>,
    pub cpu_percent: f64,
    pub peak_megabytes: f64,
    pub entities: u32,
}

#[derive(Resource, Default)]
pub struct Meter {
    /// While this is set, the warm-up does not begin.
    pub is_held: bool,
    released_at: Duration,
    /// The time and the processor's seconds when timing began.
    start: Option<(Duration, f64)>,
    reading: Reading,
}

impl Meter {
    pub fn is_running(&self) -> bool {
        self.start.is_some()
    }
}

fn take_reading(
    mut meter: ResMut<Meter>,
    mut exit: MessageWriter<AppExit>,
    entities: Query<()>,
    time: Res<Time<Real>>,
) {
    let now = time.elapsed();
    let Some((began, cpu_before)) = meter.start else {
        if meter.is_held {
            meter.released_at = now;
        } else if now > meter.released_at + WARM_UP {
            meter.start = Some((now, cpu_secs()));
        }
        return;
    };
    let reading = &mut meter.reading;
    reading.frame_millis.push(time.delta_secs_f64() * 1000.0);
    reading.entities = reading.entities.max(entities.count() as u32);
    if now > began + SPAN {
        reading.cpu_percent = 100.0 * (cpu_secs() - cpu_before) / (now - began).as_secs_f64();
        reading.peak_megabytes = peak_megabytes();
        println!(
            "{}",
            serde_json::to_string(reading).expect("a reading is numbers")
        );
        exit.write(AppExit::Success);
    }
}

/// The user and system time of every thread, which is fields 14 and 15.
fn cpu_secs() -> f64 {
    let stat = std::fs::read_to_string("/proc/self/stat").expect("this is Linux");
    let ticks = stat.split(' ').skip(13).take(2).flat_map(str::parse::<f64>);
    ticks.sum::<f64>() / TICKS_PER_SEC
}

fn peak_megabytes() -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").expect("this is Linux");
    let mut words = status
        .split_whitespace()
        .skip_while(|&word| word != "VmHWM:");
    let kibibytes = words.nth(1).and_then(|word| word.parse::<f64>().ok());
    kibibytes.expect("the status gives the peak") * 1024.0 / 1e6
}
