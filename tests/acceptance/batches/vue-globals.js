// For a bundled library whose page keeps its template in the HTML.
import * as Vue from 'vue/dist/vue.esm-bundler.js';

window.Vue = Vue;
