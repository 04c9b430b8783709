// Downloading the picture as it stands, with its legend and key, as SVG or PNG.
import { drawing, element } from "./dom.js";

const PAINT = ["fill", "stroke", "stroke-width", "stroke-dasharray", "text-decoration"];

/** A copy of some shapes that needs no style sheet. */
function frozen(source) {
  const copy = source.cloneNode(true);
  const twins = [...copy.querySelectorAll("*")];
  source.querySelectorAll("*").forEach((node, i) => {
    if (node.matches(".al-hidden")) twins[i].remove();
    for (const name of ["class", "data-itemset", "data-pointed"]) twins[i].removeAttribute(name);
    if (node.matches("g")) return;
    const style = getComputedStyle(node);
    for (const name of PAINT)
      twins[i].setAttribute(name, style.getPropertyValue(name).replaceAll("px", ""));
    if (node.matches("rect"))
      twins[i].setAttribute("rx", Number.parseFloat(style.getPropertyValue("--corner")));
  });
  return [...copy.children];
}

function place(x, y, nodes) {
  const group = drawing("g");
  group.setAttribute("transform", `translate(${x} ${y})`);
  group.append(...nodes);
  return group;
}

function snapshot(picture) {
  const { fontFamily, color } = getComputedStyle(picture.legend);
  const pen = element("canvas").getContext("2d");
  pen.font = `13px ${fontFamily}`;
  const width = Math.max(420, picture.stage.size[0]);
  const svg = drawing("svg", "<rect width='100%' height='100%'/>");
  svg.firstChild.setAttribute(
    "fill",
    getComputedStyle(picture.node.closest(".apriori-lab")).backgroundColor,
  );
  svg.append(...frozen(picture.svg));
  let [x, y] = [14, picture.stage.size[1]];
  for (const note of [...picture.legend.children, ...picture.key.children]) {
    if (note.hidden || !note.textContent) continue;
    const swatch = note.querySelector("svg");
    const start = swatch ? 40 : 0;
    const room = start + pen.measureText(note.textContent).width;
    if (x > 14 && x + room > width - 14) [x, y] = [14, y + 24];
    const label = drawing(
      "g",
      `<text x="${start}" y="16" font-size="13" text-anchor="start"/>`,
    ).firstChild;
    label.setAttribute("fill", color);
    label.textContent = note.textContent;
    svg.append(place(x, y, [...(swatch ? frozen(swatch) : []), label]));
    x += room + 16;
  }
  const height = y + 34;
  const attributes = {
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    "font-family": fontFamily,
    "font-size": 14,
    "text-anchor": "middle",
  };
  for (const [name, value] of Object.entries(attributes)) svg.setAttribute(name, value);
  return `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
}

export async function download(picture, name, format) {
  let address = snapshot(picture);
  if (format === "png") {
    const image = element("img", "", { src: address });
    await image.decode();
    const canvas = element("canvas", "", { width: 3 * image.width, height: 3 * image.height });
    canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
    address = canvas.toDataURL();
  }
  element("a", "", { href: address, download: `${name}.${format}` }).click();
}
