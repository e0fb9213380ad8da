// Run in the page: lists whatever on the card table is too small, off the screen, clipped or covered.
() => {
  // Only a name that a person chose may be cut short, and the tests give such names 24 letters.
  const LONGEST_NAME = 24;
  const faults = [];
  const all = (selector) =>
    [...document.querySelectorAll(selector)].filter(
      (found) => found.checkVisibility({ visibilityProperty: true }) && !found.closest(".visually-hidden"),
    );
  const boxOf = (element) => element.getBoundingClientRect();
  const say = (fault, element) =>
    faults.push(`${fault}: ${element.ariaLabel ?? element.dataset.card ?? element.textContent}`);
  const within = (a, b, slack = 1) =>
    a.left >= b.left - 1 && a.top >= b.top - slack && a.right <= b.right + 1 && a.bottom <= b.bottom + slack;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const page = document.documentElement;
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) faults.push("the page scrolls");

  const held = all(".hand [data-card]");
  const lowestCard = held.length <= 26 ? 43.5 : held.length <= 36 ? 41.5 : 30;
  for (const control of all("main button")) {
    const box = boxOf(control);
    const isCard = control.closest(".hand");
    if (box.width < (isCard ? 24 : 44) || box.height < (isCard ? lowestCard : 43.5))
      say(`only ${box.width} by ${box.height}`, control);
    if (!within(box, screen)) say("off the screen", control);
    if (!control.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2)))
      say("covered", control);
  }

  // The corner with a card's rank and suit must lie in the hand's area, and under no later card.
  for (const [index, card] of held.entries()) {
    const { x, y, width } = boxOf(card);
    const corner = new DOMRect(x, y, width * 0.3, width * 0.56);
    const under = held.slice(index + 1).some((later) => overlap(corner, boxOf(later)));
    if (under || !within(corner, boxOf(card.closest(".hand"))) || !within(corner, screen)) say("hidden", card);
  }
  const replaying = !document.querySelector(".hand button");
  for (const card of all(".bout [data-card]")) if (boxOf(card).width < 26) say(`${boxOf(card).width} px wide`, card);
  for (const cover of all(".bout .cover")) {
    const shift = boxOf(cover).left - boxOf(cover.previousElementSibling).left;
    if (shift < (replaying ? boxOf(cover).width * 0.3 : 23.9)) say("hides its attack card", cover);
  }
  for (const seats of all("main > ul.open")) if (seats.scrollHeight > seats.clientHeight + 1) say("scrolls", seats);

  for (const element of all("main *")) {
    const frame = element.closest("button:not(.hand *), [role=status], .truncate, .slot, .top-bar, main");
    for (const text of element.childNodes) {
      if (text.nodeType !== Node.TEXT_NODE || !text.data.trim() || text.data.length === LONGEST_NAME) continue;
      const range = new Range();
      range.selectNode(text);
      // A line's box is taller than its letters.
      if (!within(range.getBoundingClientRect(), boxOf(frame), 3)) say("clipped", element);
    }
  }

  const apart = all(
    ".seat .name, .seat .figure, .bout li, .room, .talon, .discards, .hint-row > *, .hand, .actions, .top-bar button",
  );
  for (const [index, part] of apart.entries()) {
    if (!within(boxOf(part), screen)) say("off the screen", part);
    for (const other of apart.slice(index + 1))
      if (overlap(boxOf(part), boxOf(other))) say(`lies on ${other.className}`, part);
  }
  return faults;
};
