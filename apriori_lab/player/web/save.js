// Downloading the picture as SVG or PNG. Python wrote the file, with its legend, and each style's
// attributes. What is left is to put in the shapes as they stand, and the page's colours.
import { element } from "./dom.js";
import { plain } from "./payload.js";

/** Copies of the parts of a shape that its style draws, where it stands. */
function painted({ node, offset }, paint) {
  const drawn = (part) => paint[part.tagName] && !part.matches("text:empty");
  return [...node.children].filter(drawn).map((part) => {
    const copy = part.cloneNode(true);
    for (const [name, value] of Object.entries(paint[part.tagName])) copy.setAttribute(name, value);
    if (offset.some(Boolean)) {
      const turn = part.getAttribute("transform") ?? "";
      copy.setAttribute("transform", `translate(${offset.join(" ")}) ${turn}`.trim());
    }
    return copy;
  });
}

/** Replace each colour's name with the value that it has inside `frame`. */
function resolveColours(file, frame) {
  const probe = frame.appendChild(element("span", "", { hidden: "" }));
  for (const name of ["fill", "stroke"]) {
    for (const node of file.querySelectorAll(`[${name}^="var("]`)) {
      probe.style.color = node.getAttribute(name);
      node.setAttribute(name, getComputedStyle(probe).color);
    }
  }
  probe.remove();
}

function snapshot({ data, shown, placed, node }, step) {
  const source = shown.file.map((line) => data.fileLines[line]).join("\n");
  const file = new DOMParser().parseFromString(source, "image/svg+xml");
  file.querySelector("desc").textContent = plain(data.steps[step].sentence);
  const groups = file.querySelectorAll("g");
  placed.forEach(({ scene }, i) => {
    for (const shape of scene.shapes)
      if (shape.style) groups[i].append(...painted(shape, data.paints[shape.style]));
  });
  resolveColours(file, node);
  return `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(file))}`;
}

export async function download(picture, step, format) {
  let address = snapshot(picture, step);
  if (format === "png") {
    const image = element("img", "", { src: address });
    await image.decode();
    const canvas = element("canvas", "", { width: 3 * image.width, height: 3 * image.height });
    canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
    address = canvas.toDataURL();
  }
  const name = picture.data.title.toLowerCase().replaceAll(" ", "-");
  element("a", "", { href: address, download: `${name}-${step}.${format}` }).click();
}
