import * as codex from '@wikimedia/codex';
import '../vue-globals.js';

window.components = Object.entries(codex).filter(([name]) => name.startsWith('Cdx'));
