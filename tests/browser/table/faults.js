// Run in the page: lists whatever on the card table is too small, off the screen, clipped or covered.
() => {
  const faults = [];
  const all = (selector) =>
    [...document.querySelectorAll(selector)].filter((e) => e.checkVisibility({ visibilityProperty: true }));
  const boxOf = (element) => element.getBoundingClientRect();
  const say = (fault, element) =>
    faults.push(`${fault}: ${element.ariaLabel ?? element.dataset.card ?? element.textContent}`);
  const within = (a, b) =>
    a.left >= b.left - 1 && a.top >= b.top - 1 && a.right <= b.right + 1 && a.bottom <= b.bottom + 1;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const page = document.documentElement;
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) faults.push("the page scrolls");

  for (const control of all("main button")) {
    const held = control.closest(".hand");
    if (held) control.scrollIntoView({ inline: "nearest", block: "nearest" });
    const box = boxOf(control);
    if (box.width < (held ? 24 : 44) || box.height < 43.5) say(`only ${box.width} by ${box.height}`, control);
    if (!within(box, screen)) say("off the screen", control);
    if (!control.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2)))
      say("covered", control);
    if (!held && (control.scrollWidth > control.clientWidth || control.scrollHeight > control.clientHeight))
      say("clipped", control);
  }
  for (const line of all(".hint-row [role=status]"))
    if (line.scrollHeight > line.clientHeight) say("clipped", line);
  for (const cover of all(".bout .cover")) {
    if (boxOf(cover).left - boxOf(cover.previousElementSibling).left < 23.9) say("hides its attack card", cover);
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
