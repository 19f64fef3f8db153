/** The most moves that are copied or reviewed at once. */
export const MOST_MOVES = 50_000;
/** Characters: room for that many moves in the wordiest notation. */
export const LONGEST_LIST = 2_500_000;
/** The most moves of a solution that go into the player's game. A longer finish is watched instead. */
export const MOST_MOVES_ADDED = 2_000;
/** The page then settles for the best solution known. A phone ends a tab that takes much more memory. */
export const SEARCH_LIMITS = { timeLimit: 3, maxMemory: "512M" };
/** For when the player asks it to search further. */
export const LONG_SEARCH_SECONDS = 60;
