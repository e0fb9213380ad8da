/** The puzzles, answered on this device. What is solved here is counted here, apart from the player's profile. */
import type { Puzzle, PuzzleAnswer, PuzzleMoves, PuzzleProgress } from "../protocol";
import { callPython } from "./calls";
import { copy } from "./install.svelte";
import { read, replace } from "./kept";

const TRIES = "offline.puzzles";

const tries = () => read(TRIES) ?? [];

export const puzzle = (id: string) => callPython<Puzzle>("puzzle", { id });

export const progress = () => callPython<PuzzleProgress>("puzzle_progress", { tries: tries() });

/** Null until a puzzle has been tried here, so that the home screen starts no download. */
export const progressIfAny = () => (copy.registration && read(TRIES) ? progress() : null);

export async function tryMoves(id: number, body: PuzzleMoves): Promise<PuzzleAnswer> {
  const step = await callPython<{ answer: PuzzleAnswer; tries: unknown }>("puzzle_moves", { id, body, tries: tries() });
  if (step.answer.progress) replace(TRIES, step.tries);
  return step.answer;
}
