// The sounds of cards, made of filtered noise, so that there is no recording to fetch.

/** A burst of noise around a pitch, which swells for `attack` seconds and dies away over `decay`. */
interface Burst {
  readonly hertz: number;
  readonly volume: number;
  readonly attack: number;
  readonly decay: number;
}

const SWISH: Burst = { hertz: 2400, volume: 0.1, attack: 0.05, decay: 0.09 };
const THUD: Burst = { hertz: 190, volume: 1.5, attack: 0.002, decay: 0.09 };
const SNAP: Burst = { hertz: 3600, volume: 0.42, attack: 0.001, decay: 0.045 };
const FLICK: Burst = { hertz: 1900, volume: 0.3, attack: 0.002, decay: 0.035 };

type Score = readonly (readonly [seconds: number, burst: Burst])[];

const riffle = (cards: number, seconds: number, from = 0): Score =>
  Array.from({ length: cards }, (_, card) => [from + seconds * (card / cards) ** 0.8, FLICK]);

const SCORES = {
  place: [
    [0, SWISH],
    [0.09, THUD],
    [0.09, FLICK],
  ],
  sendUp: [
    [0, SWISH],
    [0.09, THUD],
    [0.09, SNAP],
  ],
  turnUp: [
    [0, SWISH],
    [0.09, THUD],
    [0.19, SNAP],
  ],
  drawOne: [
    [0, SWISH],
    [0.06, SNAP],
  ],
  drawThree: [[0, SWISH], ...riffle(3, 0.15, 0.04)],
  turnOver: [...riffle(9, 0.18), [0.22, THUD]],
  deal: riffle(28, 0.65),
  win: [...riffle(26, 0.5), ...riffle(40, 0.45, 0.6), [1.15, THUD], [1.3, THUD]],
} satisfies Record<string, Score>;

export type Sound = keyof typeof SCORES;

function whiteNoise(audio: BaseAudioContext): AudioBuffer {
  const buffer = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
  buffer.getChannelData(0).set(Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1));
  return buffer;
}

/** No two cards sound quite alike, so each burst has its own stretch of the noise and its own pitch. */
export function soundPlayer(audio: AudioContext): (sound: Sound) => void {
  const buffer = whiteNoise(audio);
  return (sound) => {
    // A phone suspends it for a call, or while the page is hidden.
    if (audio.state !== "running") audio.resume();
    for (const [seconds, { hertz, volume, attack, decay }] of SCORES[sound]) {
      const start = audio.currentTime + seconds;
      const noise = new AudioBufferSourceNode(audio, { buffer });
      const pitch = new BiquadFilterNode(audio, { type: "bandpass", frequency: hertz * (0.85 + 0.3 * Math.random()) });
      const loudness = new GainNode(audio, { gain: 0 });
      loudness.gain
        .setValueAtTime(0, start)
        .linearRampToValueAtTime(volume, start + attack)
        .exponentialRampToValueAtTime(0.001, start + attack + decay);
      noise.connect(pitch).connect(loudness).connect(audio.destination);
      noise.start(start, 0.8 * Math.random(), attack + decay);
    }
  };
}
