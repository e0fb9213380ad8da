import type { Translation } from "../../i18n";
import type en from "./en";

export default {
  card:
    "{rank, select, 2 {двойка} 3 {тройка} 4 {четвёрка} 5 {пятёрка} 6 {шестёрка} 7 {семёрка} 8 {восьмёрка} " +
    "9 {девятка} 10 {десятка} J {валет} Q {дама} K {король} other {туз}} " +
    "{suit, select, C {треф} D {бубен} H {червей} other {пик}}",
  suit: "{suit, select, C {трефы} D {бубны} H {черви} other {пики}}",
} satisfies Translation<typeof en>;
