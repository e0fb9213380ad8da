// A bot in JavaScript. It plays its cheapest card, and keeps its trumps for defence.
//
//     durak arena "exec:node examples/thrifty.mjs" random

import { createInterface } from "node:readline";

const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];
const TRUMP_COST = RANKS.length;

function choose(view) {
  // A move's last word is a card that it plays: "attack 6S", "cover 6S with 9S".
  const cost = (move) => {
    const card = move.split(" ").at(-1);
    return RANKS.indexOf(card.slice(0, -1)) + (card.endsWith(view.trump) ? TRUMP_COST : 0);
  };
  const defending = view.seat === view.defender;
  const throwingIn = view.table.length > 0 && !defending;
  const [cheapest] = view.legal_moves
    .filter((move) => move.includes(" ") && !(throwingIn && cost(move) >= TRUMP_COST))
    .sort((a, b) => cost(a) - cost(b));
  if (cheapest) return cheapest;
  if (view.seat !== view.turn) return "wait";
  return defending ? "take" : "pass";
}

for await (const line of createInterface({ input: process.stdin })) {
  console.log(choose(JSON.parse(line)));
}
