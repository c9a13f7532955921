import english from 'view-ui-plus/src/locale/lang/en-US';

window.english = english;
