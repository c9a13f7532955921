// Fills the to-do list and describes its state for the checks.
import './probe.js';
const box = document.getElementById('new-todo');
for (const title of [
  'Water the ferns',
  'Call the dentist',
  'Pay the gas bill',
  'Call the plumber',
]) {
  box.value = title;
  box.dispatchEvent(new Event('change'));
  await P.wait(20);
}
const saved = () => JSON.parse(localStorage['todos-vanillajs']).todos;
P.read = () => ({
  todos: saved()
    .map((t) => t.title)
    .join('|'),
  done: saved()
    .filter((t) => t.completed)
    .map((t) => t.title)
    .join('|'),
  draft: box.value,
  view: location.hash.replace(/^#\/?/, ''),
});
await P.start();
