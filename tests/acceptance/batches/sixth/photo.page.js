import '@spectrum-web-components/button/sp-button.js';
import '@spectrum-web-components/field-label/sp-field-label.js';
import '@spectrum-web-components/menu/sp-menu-item.js';
import '@spectrum-web-components/picker/sp-picker.js';
import '@spectrum-web-components/radio/sp-radio.js';
import '@spectrum-web-components/radio/sp-radio-group.js';
import '@spectrum-web-components/slider/sp-slider.js';
import '@spectrum-web-components/switch/sp-switch.js';
import '@spectrum-web-components/textfield/sp-textfield.js';
import '@spectrum-web-components/theme/sp-theme.js';
import '@spectrum-web-components/theme/scale-medium.js';
import '@spectrum-web-components/theme/theme-light.js';

const element = (id) => document.getElementById(id);
P.wire();
P.read = () => ({
  ...Object.fromEntries(
    ['file', 'profile', 'quality', 'sharpening'].map((id) => [id, element(id).value]),
  ),
  size: element('size').selected,
  watermark: element('watermark').checked,
  place: element('place').checked,
});
P.ready = () => element('profile').hasUpdated;
