// Press → to the end of a run, and list what is wrong on the screen at each stop.
({ codes, whole, folds }) => {
  const root = document.querySelector(".al-player");
  const all = (selector) => [...root.querySelectorAll(selector)];
  const [viewport, words] = [".al-viewport", ".al-words"].map((s) => root.querySelector(s));
  const press = (key) => root.dispatchEvent(new KeyboardEvent("keydown", { key }));
  const box = (node) => node.getBoundingClientRect();
  const inside = (a, b) =>
    a.left > b.left - 1 && a.right < b.right + 1 && a.top > b.top - 1 && a.bottom < b.bottom + 1;
  const frame = () => JSON.stringify([root, ...all(".al-controls :is(button, input)")].map(box));
  const code = new RegExp(`(^|[ ,{])(${codes.join("|") || "(?!)"})+($|[ ,}])`);

  /** A text's box, without the space that a font leaves above and below its letters. */
  function ink(text, size) {
    const { x, y, width, height } = box(text);
    return text.hasAttribute("transform")
      ? new DOMRect(x + (width - size) / 2, y, size, height)
      : new DOMRect(x, y + (height - size) / 2, width, size);
  }

  function* inPicture() {
    const svg = viewport.firstChild;
    const [room, drawn, scale] = [box(viewport), box(svg), svg.getScreenCTM().a];
    const inks = [];
    for (const text of svg.querySelectorAll(
      ":scope > :not(.al-hidden) > :not(.al-hidden) > text",
    )) {
      const written = text.textContent;
      if (!written) continue;
      const size = scale * (text.getAttribute("font-size") ?? 14);
      const place = ink(text, size);
      if (size < 12) yield `"${written}" is ${size} px`;
      if (!inside(place, drawn) || (whole && !inside(place, room))) yield `"${written}" is cut`;
      if (code.test(written)) yield `"${written}" has a code`;
      inks.push({ written, place });
    }
    inks.sort((a, b) => a.place.left - b.place.left);
    for (const [i, { written, place }] of inks.entries()) {
      for (let j = i + 1; j < inks.length && inks[j].place.left < place.right - 1; j++) {
        const other = inks[j].place;
        if (place.top < other.bottom - 1 && other.top < place.bottom - 1)
          yield `"${written}" overlaps "${inks[j].written}"`;
      }
    }
    const subjects = all("[data-focus]").filter((node) => node.getClientRects().length);
    const seen = subjects.filter((node) => inside(box(node.firstChild), room));
    if (whole && seen.length < subjects.length) yield "a subject is out of the frame";
    const meets = ({ left, right }) => left < room.right && right > room.left;
    if (subjects.length && !subjects.map(box).some(meets)) yield "no subject is in the frame";
  }

  function* around() {
    for (const node of [words, ...all(".al-crumbs, .al-settings, .al-notes, .al-controls")]) {
      if (node.scrollWidth > node.clientWidth || node.scrollHeight > node.clientHeight)
        yield `${node.className} is cut: ${node.textContent}`;
      if (Number.parseFloat(getComputedStyle(node).fontSize) < 12)
        yield `${node.className} is small`;
    }
    if (frame() !== first) yield "the frame has moved";
  }

  const first = frame();
  const faults = [];
  const stops = [];
  while (stops.at(-1) !== Number(root.dataset.step)) {
    const fold = root.querySelector(".al-fold");
    if (
      folds &&
      fold.checkVisibility({ visibilityProperty: true }) &&
      /^Open/.test(fold.textContent)
    )
      fold.click();
    stops.push(Number(root.dataset.step));
    for (const fault of [...inPicture(), ...around()]) faults.push(`${stops.at(-1)}: ${fault}`);
    press("ArrowRight");
  }
  return { stops, faults: faults.slice(0, 10) };
};
