// Sounds, which are made here and not fetched, and their switch.

import { byId } from "./dom.js";

/** Each note's pitch in hertz. */
const SOUNDS = { turn: [330], capture: [330, 196], offer: [523, 659], end: [392, 523, 659] };
const SETTING = "dara-sound";

/** @type {AudioContext | undefined} */
let audio;

export function listenToSoundSwitch() {
  const button = byId("sound");
  button.ariaPressed = String(withStorage((storage) => storage.getItem(SETTING)) !== "false");
  button.onclick = () => {
    const isOn = (button.ariaPressed = String(button.ariaPressed !== "true"));
    withStorage((storage) => storage.setItem(SETTING, isOn));
  };
  // A browser lets a page sound only once it has been touched.
  for (const type of ["pointerup", "keydown"]) {
    addEventListener(type, () => (audio ??= new AudioContext()).resume());
  }
}

/**
 * A browser that blocks cookies throws at any use of its storage.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** @param {keyof SOUNDS} name */
export function play(name) {
  if (audio?.state !== "running" || byId("sound").ariaPressed !== "true") return;
  for (const [place, frequency] of SOUNDS[name].entries()) {
    const start = audio.currentTime + place * 0.09;
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.3, start).exponentialRampToValueAtTime(0.001, start + 0.14);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.15);
  }
}
