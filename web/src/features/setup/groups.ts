/** The options, under the words by which players ask each other for the rules. */
export const GROUPS = {
  throwIn: ["throwers", "lead", "throw_in_ranks", "throw_in_order", "throw_in_after_take", "five_until_discard"],
  transfer: ["transfer", "show_trump", "first_bout_transfer", "transfer_cards"],
  trumps: ["swap_trump", "spades_apart"],
  deal: ["deck", "hand_size", "teams", "redeal", "refill"],
  end: ["last_defence", "next_lead"],
};

export type Group = keyof typeof GROUPS;
