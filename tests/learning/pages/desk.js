// Every control does something visible, and notes it in `done`.
window.done = [];
const nameOf = (control) =>
  control.dataset.name ?? (control.labels?.[0] ?? control).firstChild.textContent.trim();
const note = (deed) => (window.done = [...window.done.filter((each) => each !== deed), deed]);

addEventListener('click', ({ target }) => {
  if (!target.matches('button')) return;
  note(nameOf(target));
  target.ariaPressed = target.ariaPressed === 'true' ? 'false' : 'true';
});
addEventListener('input', ({ target }) => {
  const name = target.id;
  window.done = window.done.filter((each) => !each.startsWith(`${name}=`));
  note(`${name}=${target.type === 'checkbox' ? target.checked : target.value}`);
});
