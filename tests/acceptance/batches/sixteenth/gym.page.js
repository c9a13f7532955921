import { createVuestic } from 'vuestic-ui';
import '../vue-globals.js';

window.vuestic = createVuestic();
