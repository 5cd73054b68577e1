// Plays the game's sounds and music. A browser allows that only after the player has done something.

/** @typedef {{ source: AudioBufferSourceNode, knob: GainNode }} Loop */

// A fade has all but ended after this many of its lengths.
const FADES_TO_SILENCE = 8;

/** @type {AudioContext | undefined} */
let context;
/** @type {Map<string, AudioBuffer>} */
const sounds = new Map();
/** @type {AudioBuffer[]} */
let tune = [];
/** @type {Loop[]} */
let loops = [];
let gains = [0, 0];
let fadeSeconds = 0;

function wake() {
  // It is absent where a browser's strictest mode is on.
  if (!globalThis.AudioContext) return;
  if (!context) {
    context = new AudioContext();
    startTune(context);
  }
  // A call or a change of headphones stops it too. With no device this fails, and the next gesture tries again.
  if (context.state !== "running") context.resume().catch(() => {});
}

/** @param {AudioContext} context */
function startTune(context) {
  const now = context.currentTime;
  for (const { source, knob } of loops) {
    knob.gain.setTargetAtTime(0, now, fadeSeconds);
    source.stop(now + FADES_TO_SILENCE * fadeSeconds);
  }
  loops = tune.map((buffer) => {
    const source = new AudioBufferSourceNode(context, { buffer, loop: true });
    const knob = new GainNode(context, { gain: 0 });
    source.connect(knob).connect(context.destination);
    // A moment on, so that they start on the same sample.
    source.start(now + 0.1);
    return { source, knob };
  });
  turnKnobs(context);
}

/** @param {AudioContext} context */
function turnKnobs(context) {
  loops.forEach(({ knob }, index) => knob.gain.setTargetAtTime(gains[index], context.currentTime, fadeSeconds));
}

for (const type of ["keydown", "pointerup", "touchend", "click"]) addEventListener(type, wake, { capture: true });
// A hidden page draws no frames, so the game cannot turn its own music down.
document.addEventListener("visibilitychange", () => {
  (document.hidden ? context?.suspend() : context?.resume())?.catch(() => {});
});

export const audio = {
  /**
   * @param {string} name
   * @param {Uint8Array} wave It lies in the game's memory, and lasts only as long as this call.
   */
  load(name, wave) {
    if (!globalThis.OfflineAudioContext) return;
    // This kind of context needs no gesture.
    new OfflineAudioContext(1, 1, 48000).decodeAudioData(wave.slice().buffer).then(
      (buffer) => sounds.set(name, buffer),
      (error) => console.info(`${name} cannot be played: ${error}`),
    );
  },

  /**
   * @param {string} name
   * @param {number} gain
   * @param {number} pan
   * @param {number} speed
   */
  play(name, gain, pan, speed) {
    const buffer = sounds.get(name);
    if (!buffer || !context) return;
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate: speed });
    // A panner shares a sound between two speakers, which would leave it quieter than on a desktop.
    const knob = new GainNode(context, { gain: gain * Math.SQRT2 });
    source.connect(knob).connect(new StereoPannerNode(context, { pan })).connect(context.destination);
    source.start();
  },

  /**
   * @param {Float32Array} calm
   * @param {Float32Array} chase
   * @param {number} sampleRate
   */
  setTune(calm, chase, sampleRate) {
    if (!globalThis.AudioBuffer) return;
    tune = [calm, chase].map((samples) => {
      const buffer = new AudioBuffer({ length: samples.length, sampleRate });
      buffer.getChannelData(0).set(samples);
      return buffer;
    });
    if (context) startTune(context);
  },

  /**
   * @param {number} calm
   * @param {number} chase
   * @param {number} seconds
   */
  setGains(calm, chase, seconds) {
    [gains, fadeSeconds] = [[calm, chase], seconds];
    if (context) turnKnobs(context);
  },
};
