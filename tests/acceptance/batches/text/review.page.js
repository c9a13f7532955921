import { createEmptyHistoryState, registerHistory } from '@lexical/history';
import { registerRichText } from '@lexical/rich-text';
import {
  $createParagraphNode,
  $createTextNode,
  $getRoot,
  FORMAT_TEXT_COMMAND,
  createEditor,
} from 'lexical';

const PARAGRAPHS = [
  'We stayed three nights in july. The room was small but spotless.',
  'Breakfast was really really good. The staff were kind.',
];

const root = document.getElementById('editor');
const editor = createEditor({ namespace: 'review' });
editor.setRootElement(root);
registerRichText(editor);
registerHistory(editor, createEmptyHistoryState(), 300);
editor.update(() =>
  $getRoot().append(
    ...PARAGRAPHS.map((text) => $createParagraphNode().append($createTextNode(text))),
  ),
);
for (const format of ['bold', 'italic'])
  document.getElementById(format).onclick = () =>
    editor.dispatchCommand(FORMAT_TEXT_COMMAND, format);

P.wire();
P.caretAtEnd = () => {
  root.focus();
  editor.update(() => $getRoot().selectEnd());
};
P.read = () => P.rich(root);
P.ready = () => root.textContent !== '';
