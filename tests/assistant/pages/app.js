// Shows the section that the address names, and keeps a list of what was done.
window.done = [];
const show = () => {
  const wanted = location.hash.slice(1) || 'home';
  for (const section of document.querySelectorAll('section'))
    section.hidden = section.id !== wanted;
  document.querySelector('[role=status]').textContent = '';
};
addEventListener('hashchange', show);
show();

window.report = (what, note) => {
  done.push(what);
  document.querySelector('[role=status]').textContent = note;
};

const valueOf = (field) => (/checkbox|radio/.test(field.type) ? field.checked : field.value);
for (const form of document.forms) {
  const before = new Map([...form.elements].map((field) => [field, valueOf(field)]));
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    const changed = [...before].filter(([field, was]) => field.name && valueOf(field) !== was);
    const changes = changed.map(([field]) => `${field.name}=${valueOf(field)}`);
    report([form.id, ...changes].join(' '), form.dataset.note);
  });
}
for (const button of document.querySelectorAll('tr button')) {
  const title = button.closest('tr').cells[0].textContent;
  const verb = button.textContent;
  button.addEventListener('click', () => report(`${verb} ${title}`, `${verb}: ${title}, done.`));
}
