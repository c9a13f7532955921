import { createOruga, OrugaComponentPlugins } from '@oruga-ui/oruga-next';
import * as Vue from 'vue/dist/vue.esm-bundler.js';

window.Vue = Vue;
window.oruga = createOruga({}, OrugaComponentPlugins);
