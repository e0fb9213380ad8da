import type { NewRoom } from "../protocol";

export const lessonRoom: NewRoom = { preset: "classic", seats: 2, private: true, bots: ["greedy"], start: true };
