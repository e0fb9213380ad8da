export default {
  worn: "{count, plural, one {One epaulette} other {Two epaulettes}}",
  given: "{name} gets {count, plural, one {an epaulette} other {both epaulettes}}!",
  tally: "Epaulettes",
};
