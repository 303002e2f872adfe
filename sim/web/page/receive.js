// A character's link: pasted, seen by the camera, or read from a picture. All of it is read here,
// on the phone.

import { chooseFile } from "./files.js";
import { takeLink } from "./links.js";
import { button, open, page, show } from "./screen.js";
import { Trouble } from "./trouble.js";
import { html, nothing } from "./vendor/lit-html.js";

const LONGEST_SIDE = 1600;
const BETWEEN_LOOKS_MS = 120;
const camera = Object.assign(document.createElement("video"), { muted: true, playsInline: true });
camera.ariaLabel = "What the camera sees";
let scanning = false;

/**
 * The text of the QR code in a picture, or "" if none can be read.
 * @param {CanvasImageSource} picture @param {number} wide @param {number} high
 * @param {number} timeLimit for trying harder, in milliseconds
 */
async function codeIn(picture, wide, high, timeLimit) {
  const { default: decode } = await import("./vendor/qr/decode.js");
  const scale = Math.min(1, LONGEST_SIDE / Math.max(wide, high));
  const [width, height] = [Math.round(wide * scale), Math.round(high * scale)];
  const canvas = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  if (!canvas || !width || !height) return "";
  canvas.drawImage(picture, 0, 0, width, height);
  try {
    return decode(canvas.getImageData(0, 0, width, height), { timeLimit, effort: Infinity });
  } catch {
    return "";
  }
}

function stopCamera() {
  if (camera.srcObject instanceof MediaStream) {
    for (const track of camera.srcObject.getTracks()) track.stop();
  }
  camera.srcObject = null;
  scanning = false;
}

async function scan() {
  scanning = true;
  show();
  try {
    const video = { facingMode: "environment", width: 1920, height: 1080 };
    camera.srcObject = await navigator.mediaDevices.getUserMedia({ video });
    await camera.play();
  } catch {
    const left = !scanning;
    stopCamera();
    if (left) return;
    const why = isSecureContext
      ? "The page was not given the camera. Allow it in the browser's settings, or take"
      : "Only a page with an https address may use the camera. Take";
    throw new Trouble("No camera", `${why} a photo of the code and choose “Read a picture of a code”.`);
  }
  let text = "";
  while (!text && scanning) {
    await new Promise((resolve) => setTimeout(resolve, BETWEEN_LOOKS_MS));
    text = await codeIn(camera, camera.videoWidth, camera.videoHeight, 60);
  }
  stopCamera();
  show();
  if (text) await takeLink(text);
}

/** @param {File} file */
async function readPicture(file) {
  const picture = await createImageBitmap(file).catch(() => null);
  const text = picture && (await codeIn(picture, picture.width, picture.height, 2000));
  if (!text) {
    throw new Trouble("No code found", "Take the picture straight on, sharp, and with the whole code in it.");
  }
  await takeLink(text);
}

export function openReceiving() {
  let pasted = "";
  const note = (/** @type {Typing} */ { target }) => {
    pasted = target.value;
  };
  const body = () => html`<p>Your Storyteller can give you a character as a QR code or a link.</p>
    ${scanning ? camera : nothing}
    <div class="choices">
      ${scanning ? nothing : button("Scan with the camera", scan, "main")}
      ${button("Read a picture of a code", () => chooseFile(readPicture, "image/*"))}
    </div>
    <label class="field wide">Or paste the link
      <input type="url" autocapitalize="off" autocomplete="off" spellcheck="false" @input=${note}></label>
    <div class="choices">${button("Use this link", () => takeLink(pasted))}</div>`;
  open({ view: () => page("Scan or paste", body()), closed: stopCamera });
}
