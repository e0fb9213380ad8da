// A game with no rules and 600 bytes of state, on boardgame.io's own server, with no storage and no undo.
const { Server } = require("boardgame.io/server");

const game = {
  name: "trivial",
  disableUndo: true,
  setup: () => ({ played: 0, cards: "x".repeat(580) }),
  turn: { maxMoves: 1 },
  moves: {
    play: ({ G }) => {
      G.played += 1;
    },
  },
};

const { app } = Server({ games: [game], origins: [] });
const server = app.server.listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${server.address().port}`));
