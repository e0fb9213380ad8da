export default {
  replay: "Replay and review",
  sealed: "The deck is sealed",
  "sealed.note":
    "This is a hash of the deck’s order. After the game the deck is revealed, and this browser checks it. To check it yourself, copy the hash now and give it to durak verify.",
  checking: "Checking the deal…",
  unrevealed: "The deal could not be checked.",
  fair: "Deal checked: the deck was not changed",
  "fair.note":
    "The revealed deck matches the commitment that this browser saved at the deal, and gives the cards that you were dealt and drew.",
  watched: "Deal checked: the deck was not changed",
  "watched.note": "The revealed deck matches the commitment that this browser saved in the first bout.",
  late: "Deal checked from when you joined",
  "late.note":
    "The revealed deck matches the commitment that this browser saved. It was not there for the deal, so it can’t speak for the bouts before.",
  unseen: "The deck agrees with its commitment",
  "unseen.note":
    "This browser did not see the deal, so it checked only that the game agrees with itself. Compare the commitment with one that a player saved.",
  "no-commitment": "This deal has no commitment",
  "no-commitment.note":
    "The record has nothing to check its deck against. Compare the hash with one that a player saved.",
  "wrong-hash": "Check failed: this is not the promised deck",
  "wrong-hash.note": "The revealed deck and salt don’t match the commitment.",
  "wrong-cards": "Check failed: you got other cards",
  "wrong-cards.note": "The revealed deck does not give the cards that this browser was shown.",
  limits:
    "A check can show that the deck was not changed during play. It can’t show that the shuffle was random, or that nobody looked.",
  saved: "Commitment that this browser saved",
  commitment: "Commitment",
  hash: "SHA-256 of the salt and the deck",
  salt: "Salt",
  deck: "Deck, in dealt order",
};
