import './english.js';
import '@ui5/webcomponents/dist/Button.js';
import '@ui5/webcomponents/dist/CheckBox.js';
import '@ui5/webcomponents/dist/DatePicker.js';
import '@ui5/webcomponents/dist/Input.js';
import '@ui5/webcomponents/dist/Label.js';
import '@ui5/webcomponents/dist/Option.js';
import '@ui5/webcomponents/dist/Panel.js';
import '@ui5/webcomponents/dist/Select.js';
import '@ui5/webcomponents/dist/StepInput.js';
import '@ui5/webcomponents-icons/dist/attachment.js';
import '@ui5/webcomponents-icons/dist/print.js';

const read = (ids, property) =>
  Object.fromEntries(ids.map((id) => [id, document.getElementById(id)[property]]));
P.wire();
P.read = () => ({
  ...read(['item', 'quantity', 'department', 'needed', 'code'], 'value'),
  ...read(['manager', 'budget', 'safety'], 'checked'),
});
P.ready = () => !!document.getElementById('needed').shadowRoot?.firstElementChild;
