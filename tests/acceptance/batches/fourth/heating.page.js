import '@material/web/all.js';

const read = (selector, property) =>
  Object.fromEntries(
    [...document.querySelectorAll(selector)].map((each) => [each.id, each[property]]),
  );

P.wire();
P.read = () => ({
  ...read('md-slider, md-outlined-text-field, md-outlined-select', 'value'),
  ...read('md-switch', 'selected'),
  ...read('md-checkbox', 'checked'),
});
P.ready = () => document.getElementById('mode').value !== '';
