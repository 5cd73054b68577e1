//! Long work that cannot be done a slice at a time, such as reading or writing a huge file. A desktop gives it a
//! thread, and a page that can cancel it. A browser has one thread, so there the page only says why it stands still.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use bevy::platform::cell::SyncCell;
use bevy::platform::time::Instant;
use bevy::prelude::*;

use super::{FrameSet, IS_DESKTOP, Intent, Menu, MenuKind, Menus, Row, button};
use crate::msg;
use crate::text::Message;

pub fn plugin(app: &mut App) {
    app.init_resource::<Jobs>()
        .add_systems(PreUpdate, collect.in_set(FrameSet::Intents));
}

const WAITING: Menu = Menu::new("waiting", MenuKind::Dialog, rows);

/// The bytes or tiles from which a browser's wait can be felt.
const BULKY: usize = 500_000;
/// Long enough for the page to open.
const FOREWARNING: Duration = Duration::from_millis(300);

/// What is to be done with a job's result, given whether the player is still waiting for it.
pub type Finish = Box<dyn FnOnce(&mut World, bool) + Send>;

/// The jobs that are under way, the newest last. One that has been cancelled stays until it has stopped.
#[derive(Resource)]
pub struct Jobs {
    /// How long a frame waits for one, so that a quick one shows no page.
    pub patience: Duration,
    running: Vec<Job>,
}

struct Job {
    doing: Message,
    started: Instant,
    progress: Arc<Progress>,
    worker: Worker,
}

enum Worker {
    Thread(JoinHandle<Finish>),
    /// A frame to come.
    Frame(SyncCell<Box<dyn FnOnce() -> Finish + Send>>),
}

/// What a job and its page tell each other.
#[derive(Default)]
pub struct Progress {
    bytes: AtomicUsize,
    is_cancelled: AtomicBool,
}

impl Default for Jobs {
    fn default() -> Self {
        Self {
            patience: Duration::from_millis(30),
            running: Vec::new(),
        }
    }
}

impl Jobs {
    /// Does `work` on about `bulk` bytes or tiles, and then what it returns. Any earlier job is cancelled.
    pub fn start(
        world: &mut World,
        doing: Message,
        bulk: usize,
        work: impl FnOnce(&Progress) -> Finish + Send + 'static,
    ) {
        let progress = Arc::<Progress>::default();
        let told = progress.clone();
        let work = move || work(&told);
        let job = Job {
            doing,
            started: Instant::now(),
            progress,
            worker: match IS_DESKTOP {
                true => Worker::Thread(thread::spawn(work)),
                false => Worker::Frame(SyncCell::new(Box::new(work))),
            },
        };
        world
            .resource_mut::<Menus>()
            .close_from(|menu| menu == WAITING);
        let mut jobs = world.resource_mut::<Self>();
        jobs.cancel();
        while IS_DESKTOP && !job.is_ready() && job.started.elapsed() < jobs.patience {
            thread::sleep(Duration::from_millis(1));
        }
        if job.is_ready() || !IS_DESKTOP && bulk < BULKY {
            return job.result()(world, true);
        }
        jobs.running.push(job);
        world.resource_mut::<Menus>().open(WAITING);
    }

    /// Whether any is under way.
    pub fn is_busy(&self) -> bool {
        !self.running.is_empty()
    }

    fn cancel(&self) {
        for job in &self.running {
            job.progress.is_cancelled.store(true, Relaxed);
        }
    }
}

impl Job {
    fn is_ready(&self) -> bool {
        match &self.worker {
            Worker::Thread(thread) => thread.is_finished(),
            Worker::Frame(_) => self.started.elapsed() >= FOREWARNING,
        }
    }

    fn result(self) -> Finish {
        match self.worker {
            // A panic has been reported already, and the game can go on without the job.
            Worker::Thread(thread) => thread.join().unwrap_or_else(|_| Box::new(|_, _| {})),
            Worker::Frame(work) => SyncCell::to_inner(work)(),
        }
    }
}

impl Progress {
    /// Whether the player has stopped waiting.
    pub fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Relaxed)
    }

    /// What `write` writes, which is counted as it comes. It fails once the job is cancelled.
    pub fn written(
        &self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<Vec<u8>> {
        let mut out = Counted(self, Vec::new());
        write(&mut out).map(|()| out.1)
    }
}

struct Counted<'a>(&'a Progress, Vec<u8>);

impl Write for Counted<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.is_cancelled() {
            return Err(io::Error::other("cancelled"));
        }
        self.1.extend(bytes);
        self.0.bytes.store(self.1.len(), Relaxed);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn collect(mut commands: Commands, mut jobs: ResMut<Jobs>, mut menus: ResMut<Menus>) {
    if !menus.has(WAITING) {
        jobs.cancel();
    }
    for job in jobs.running.extract_if(.., |job| job.is_ready()) {
        let is_wanted = !job.progress.is_cancelled();
        if is_wanted {
            menus.close_from(|menu| menu == WAITING);
        }
        commands.queue(move |world: &mut World| job.result()(world, is_wanted));
    }
}

fn rows(world: &World, _: usize) -> Vec<Row> {
    let about = world.resource::<Jobs>().running.last().map(|job| {
        let (seconds, megabytes) = (
            job.started.elapsed().as_secs(),
            job.progress.bytes.load(Relaxed) / 1_000_000,
        );
        let so_far = match megabytes {
            _ if !IS_DESKTOP => msg!("job-stands-still"),
            0 => msg!("job-seconds", seconds),
            _ => msg!("job-megabytes", seconds, megabytes),
        };
        [Row::Heading(job.doing.clone()), Row::Note(so_far)]
    });
    about
        .into_iter()
        .flatten()
        .chain(IS_DESKTOP.then(|| button(msg!("cancel"), Intent::Back)))
        .collect()
}
