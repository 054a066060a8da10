// The spread of a board's scores, as bars.
import { counted, element } from "./parts.js";

/** @import { Bin } from "./service.js" */

const WIDTH = 300;
const HEIGHT = 160;

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 * @returns {SVGElement}
 */
function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) {
    made.setAttribute(name, String(value));
  }
  made.append(...children);
  return made;
}

/**
 * @param {string} score
 * @returns {string}
 */
function short(score) {
  return BigInt(score).toLocaleString(undefined, { notation: "compact" });
}

/**
 * @param {Bin[]} bins At least one.
 * @returns {HTMLElement}
 */
export function chart(bins) {
  const tallest = Math.max(...bins.map((bin) => bin.count), 1);
  const step = WIDTH / bins.length;
  const bars = bins.map((bin, index) => {
    const height = ((HEIGHT - 2) * bin.count) / tallest;
    const range = `${BigInt(bin.from).toLocaleString()} to ${BigInt(bin.to).toLocaleString()}`;
    const place = { x: index * step + 1.5, y: HEIGHT - 1 - height, width: step - 3, height };
    return shape("rect", place, shape("title", {}, `${range}: ${counted(bin.count, "score")}`));
  });
  const lowest = short(bins[0].from);
  const highest = short(bins[bins.length - 1].to);
  const label = `How many scores there are in each range from ${lowest} to ${highest}`;
  return element(
    "figure",
    { class: "panel chart" },
    element("h2", {}, "Spread of all scores"),
    shape("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label }, ...bars),
    element("p", { class: "axis" }, element("span", {}, lowest), element("span", {}, highest)),
  );
}
