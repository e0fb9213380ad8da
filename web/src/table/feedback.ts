/** Quiet sounds, made on the spot so that there is nothing to download, and vibration. */
import { boutEnded, cardsOn, catchBetween, isMyTurn, type BoardState } from "../game/states";
import { preferences } from "../settings/preferences";

let audio: AudioContext | undefined;

// Browsers refuse both sound and vibration until the page has been touched.
const hasUserActivation = () => navigator.userActivation?.hasBeenActive ?? true;

/** Opening the sound device can stop the page for a quarter of a second, so it is not left to the first move. */
export function prepareSound(): void {
  const open = () => (audio = audioContext() ?? audio ?? new AudioContext());
  if (preferences.sound) requestAnimationFrame(() => setTimeout(open));
}

// WebKit starts a context only just after a tap, and stops it again for a call or a locked screen.
for (const event of ["pointerup", "keydown"]) {
  addEventListener(event, () => (audio ? audioContext() : prepareSound()), { capture: true });
}

function audioContext(): AudioContext | undefined {
  if (!preferences.sound || !hasUserActivation()) return undefined;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
  return audio;
}

function fadeOut(context: AudioContext, volume: number, start: number, seconds: number): GainNode {
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.005);
  envelope.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  envelope.connect(context.destination);
  return envelope;
}

/** The sound of a card on cloth: a short burst of filtered noise. */
function rustle(seconds: number, pitch: number): void {
  const context = audioContext();
  if (!context) return;
  const buffer = context.createBuffer(1, Math.ceil(context.sampleRate * seconds), context.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 2 - 1;
  const noise = new AudioBufferSourceNode(context, { buffer });
  noise
    .connect(new BiquadFilterNode(context, { type: "bandpass", frequency: pitch }))
    .connect(fadeOut(context, 0.22, context.currentTime, seconds));
  noise.start();
}

function chime(...notes: number[]): void {
  const context = audioContext();
  if (!context) return;
  for (const [index, frequency] of notes.entries()) {
    const start = context.currentTime + 0.08 + index * 0.12;
    const tone = new OscillatorNode(context, { frequency });
    tone.connect(fadeOut(context, 0.05, start, 0.5));
    tone.start(start);
    tone.stop(start + 0.5);
  }
}

function vibrate(pattern: number[]): void {
  if (preferences.vibration && hasUserActivation()) navigator.vibrate?.(pattern);
}

/** Whether the game waits for the player, leaving aside a pass that is about to be made for them. */
export function needsMyMove(game: BoardState): boolean {
  const passesItself = game.done || game.last_look || (preferences.autoPass && game.legal_moves.join() === "pass");
  return isMyTurn(game) && (!passesItself || game.legal_moves.some((move) => move.startsWith("swap")));
}

/** `before` is null at a room's first deal. */
export function playFeedback(before: BoardState | null, after: BoardState): void {
  if (before?.id !== after.id || boutEnded(before, after)) rustle(0.45, 1300);
  else if (cardsOn(after.table).length > cardsOn(before.table).length) rustle(0.12, 2200);

  const call = before && catchBetween(before, after);
  if (call) {
    chime(...(call.right ? [988, 740, 988, 740] : [311, 277]));
    if (call.right) vibrate([60, 40, 60]);
  } else if (after.result && !before?.result) {
    const lost = after.seat !== null && after.result.losers.includes(after.seat);
    chime(...(lost ? [392, 349, 294] : [523, 659, 784]));
    vibrate([30, 60, 30]);
  } else if (needsMyMove(after) && !(before && needsMyMove(before))) {
    chime(659);
    vibrate([20]);
  }
}

/** The clock is about to run out on the player. */
export function warnOfLowTime(): void {
  chime(880, 880);
  vibrate([40, 80, 40]);
}

/** A table or a challenge waits for the player, who may be looking elsewhere. */
export function callToTable(): void {
  chime(523, 784, 1047, 784, 1047);
  vibrate([80, 60, 80]);
}
