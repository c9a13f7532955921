import { markdown } from '@codemirror/lang-markdown';
import { EditorView, basicSetup } from 'codemirror';

const doc = [
  '# Before shipping',
  'Run the unit tests',
  'Update the api docs',
  'Tag the commit',
  'Announce the build',
].join('\n');
const view = new EditorView({
  doc,
  extensions: [basicSetup, markdown()],
  parent: document.getElementById('editor'),
});

P.wire();
P.caretAtEnd = () => {
  view.dispatch({ selection: { anchor: view.state.doc.length } });
  view.focus();
};
P.read = () => {
  const { from, to } = view.state.selection.main;
  return {
    text: view.state.doc.toString(),
    _selected: view.state.sliceDoc(from, to).trim(),
    _caret: from === to ? from : -1,
  };
};
P.ready = () => true;
