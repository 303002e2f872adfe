// The wolf's head with its ring of lights, as on the handheld.

import { html, nothing, svg } from "./vendor/lit-html.js";

const RING = { y: 77, radius: 32.5 };
// The right half. The left is its mirror image.
const HALF = svg`
  <path class="fur" d="M0 21 12 21.5 20 24 31 11 45 1 49 17 48 36 52 47 60 60 54 59 62 77 55 74 58 93 50 89 48 105 41 101 34 116 28 113 16 125 0 130"></path>
  <path class="ear" d="M28 25 34.5 15 43 8.5 45 19 43.5 31z"></path>
  <path class="facet" d="M0 21 12 21.5 20 24 6 38 0 41zM48 36 52 47 60 60 54 59 44 52 35 40zM62 77 55 74 46 66 54 59zM58 93 50 89 45 84 55 74zM48 105 41 101 40 96 50 89z"></path>
  <path class="eye" d="M10 38.5 19 32 31 30.5 27 36.5 19 39z"></path>`;

/** The device gives a dim light as a dark colour. A screen shows its hue, and less glow. @param {string} colour */
function light(colour) {
  const parts = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
  const most = Math.max(...parts);
  return { hue: `rgb(${parts.map((part) => Math.round(40 + (215 * part) / most))})`, bright: most > 100 };
}

/** @param {string} colour "" for a light that is off @param {number} place @param {string[]} ring */
function bead(colour, place, ring) {
  const angle = (2 * Math.PI * place) / ring.length;
  const [x, y] = [RING.radius * Math.sin(angle), RING.y - RING.radius * Math.cos(angle)];
  const size = Math.min(4.6, 84 / ring.length);
  const { hue, bright } = light(colour || "#ffffff");
  return svg`<g transform="translate(${x} ${y}) scale(${size})"><circle class="pit" r="1"></circle>${
    colour
      ? svg`<g class="light ${bright ? "bright" : ""}" .style=${`--hue: ${hue}; --place: ${place / ring.length}`}>
          <circle class="halo" r="1.900"></circle><circle class="halo" r="1.400"></circle><circle r="1"></circle>
          <circle class="glint" cx="-.28" cy="-.32" r=".34"></circle></g>`
      : nothing
  }</g>`;
}

/** @param {string[]} ring its colours, clockwise from the top @param {unknown} middle what stands inside it */
export const wolf = (ring, middle) =>
  html`<div class="wolf"><svg viewBox="-64 0 128 131" aria-hidden="true">
    ${HALF}<g transform="scale(-1 1)">${HALF}</g>
    <circle class="rim" cy=${RING.y} r="38.500"></circle><circle class="hub" cy=${RING.y} r="26.500"></circle>
    <path class="ear" d="M-6 118.5h12l-2.5 4.5-3.5 2-3.5-2z"></path>
    ${ring.map(bead)}</svg><div class="middle">${middle}</div></div>`;
