import type { Options } from "../protocol";

export const hasTeams = (rules: Options, seats: number): boolean =>
  rules.teams === true && seats >= 4 && seats % 2 === 0;
