import english from '@arco-design/web-vue/es/locale/lang/en-us';

window.english = english;
