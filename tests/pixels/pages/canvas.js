// Draws the scene that the address names, and records what each click lands on.
import { SCENES } from './scenes.js';

const canvas = document.querySelector('canvas');
Object.assign(canvas, { width: 960 * devicePixelRatio, height: 600 * devicePixelRatio });
const pen = canvas.getContext('2d');
pen.scale(devicePixelRatio, devicePixelRatio);

const { sky, font, ink, fill, things } = SCENES[location.search.slice(1)];

function drawThing({ text, icon, box: [x, y, width, height], size = 24, ...style }) {
  pen.save();
  pen.fillStyle = style.fill ?? fill;
  pen.beginPath();
  pen.roundRect(x, y, width, height, 6);
  pen.fill();
  pen.fillStyle = style.ink ?? ink;
  pen.translate(x + width / 2, y + height / 2);
  if (icon) {
    pen.scale(size / 24, size / 24);
    pen.translate(-12, -12);
    pen.fill(new Path2D(icon));
  } else {
    Object.assign(pen, { font: style.font ?? font, textAlign: 'center', textBaseline: 'middle' });
    const lines = text.split('\n');
    const leading = 1.25 * Number(/(\d+)px/.exec(pen.font)[1]);
    lines.forEach((line, at) => pen.fillText(line, 0, (at - (lines.length - 1) / 2) * leading));
  }
  pen.restore();
}

function draw() {
  const gradient = pen.createLinearGradient(0, 0, 960, 600);
  sky.forEach((colour, at) => gradient.addColorStop(at, colour));
  pen.fillStyle = gradient;
  pen.fillRect(0, 0, 960, 600);
  things.forEach(drawThing);
}

const clicks = [];
canvas.addEventListener('mousedown', ({ offsetX, offsetY, button }) => {
  const hit = things.findLast(
    ({ box: [x, y, width, height] }) =>
      offsetX >= x && offsetX <= x + width && offsetY >= y && offsetY <= y + height,
  );
  const name = hit?.id ?? hit?.text.replaceAll('\n', ' ') ?? 'nothing';
  clicks.push(button === 2 ? `right: ${name}` : name);
});
canvas.addEventListener('contextmenu', (event) => event.preventDefault());

draw();
Object.assign(window, { clicks, things, draw });
