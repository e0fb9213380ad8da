export default {
  card:
    "{rank, select, J {jack} Q {queen} K {king} A {ace} other {{rank}}} of " +
    "{suit, select, C {clubs} D {diamonds} H {hearts} other {spades}}",
  suit: "{suit, select, C {clubs} D {diamonds} H {hearts} other {spades}}",
};
