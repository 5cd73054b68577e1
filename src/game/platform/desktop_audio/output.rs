//! Keeps the system's audio device open, and follows it when it changes. With none, play goes on in silence.

use std::io::Cursor;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use bevy::prelude::*;
use rodio::cpal::traits::{DeviceTrait, HostTrait};
use rodio::cpal::{DeviceId, StreamError, default_host};
use rodio::source::ChannelVolume;
use rodio::{Decoder, Device, DeviceSinkBuilder, MixerDeviceSink, Source};

use super::player::{Knobs, TunePlayer};
use super::waves::wave;
use crate::game::base::{Music, PlaySound};
use crate::music::Tune;

/// How often it looks at which device the system wants used.
const WATCH: Duration = Duration::from_secs(1);

pub enum Order {
    Sound(PlaySound),
    Music(Music),
}

/// Carries out `orders` until the game has gone.
pub fn serve(orders: &Receiver<Order>) {
    let (mut output, mut music) = (None::<Output>, Music::default());
    loop {
        // ALSA would print each failure to find a device. This keeps its words until the next round.
        #[cfg(target_os = "linux")]
        let _ = alsa::Output::local_error_handler();
        let device = default_host().default_output_device();
        output.take_if(|output| !output.is_working_on(device.as_ref()));
        output = output.or_else(|| Output::open(device?));
        let next_look = Instant::now() + WATCH;
        while let Some(wait) = next_look.checked_duration_since(Instant::now()) {
            output.iter_mut().for_each(|output| output.follow(&music));
            match orders.recv_timeout(wait) {
                Ok(Order::Sound(sound)) => output.iter().for_each(|output| output.play(sound)),
                Ok(Order::Music(wanted)) => music = wanted,
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }
}

/// An open device.
struct Output {
    sink: MixerDeviceSink,
    device: Option<DeviceId>,
    has_failed: Arc<AtomicBool>,
    tune: Option<Arc<Tune>>,
    knobs: Knobs,
}

impl Output {
    fn open(device: Device) -> Option<Self> {
        let (id, has_failed) = (device.id().ok(), Arc::new(AtomicBool::new(false)));
        let failure = has_failed.clone();
        let on_error = move |error| {
            if !matches!(error, StreamError::BufferUnderrun) {
                failure.store(true, Ordering::Relaxed);
            }
        };
        let builder = DeviceSinkBuilder::from_device(device).ok()?;
        let mut sink = builder
            .with_error_callback(on_error)
            .open_sink_or_fallback()
            .ok()?;
        sink.log_on_drop(false);
        debug!("audio device opened");
        Some(Self {
            sink,
            device: id,
            has_failed,
            tune: None,
            knobs: Knobs::default(),
        })
    }

    fn is_working_on(&self, device: Option<&Device>) -> bool {
        !self.has_failed.load(Ordering::Relaxed)
            && device.and_then(|it| it.id().ok()) == self.device
    }

    fn play(
        &self,
        PlaySound {
            sound,
            gain,
            pan,
            speed,
        }: PlaySound,
    ) {
        let source =
            Decoder::new_wav(Cursor::new(wave(sound))).expect("the embedded sounds are valid");
        // One speaker is given the left channel alone.
        let pan = if self.sink.config().channel_count().get() > 1 {
            pan
        } else {
            0.0
        };
        let gains = [1.0 - pan, 1.0 + pan].map(|side| gain * side.min(1.0));
        self.sink
            .mixer()
            .add(ChannelVolume::new(source.speed(speed), gains.into()));
    }

    fn follow(&mut self, music: &Music) {
        if music.replaces(self.tune.as_ref()) {
            (self.tune, self.knobs) = (music.tune.clone(), Knobs::default());
            if let Some(tune) = music.tune.clone() {
                self.sink.mixer().add(TunePlayer::new(tune, &self.knobs));
            }
        }
        *self
            .knobs
            .lock()
            .expect("nothing panics with the knobs in hand") = music.gains;
    }
}
