// Real rich editors, each with the same two paragraphs and their own history and shortcuts.
import { createEmptyHistoryState, registerHistory } from '@lexical/history';
import { registerRichText } from '@lexical/rich-text';
import * as codemirror from 'codemirror';
import * as lexical from 'lexical';
import { exampleSetup } from 'prosemirror-example-setup';
import { DOMParser, Schema } from 'prosemirror-model';
import { schema as basic } from 'prosemirror-schema-basic';
import { addListNodes } from 'prosemirror-schema-list';
import { EditorState } from 'prosemirror-state';
import { EditorView } from 'prosemirror-view';
import Quill from 'quill';

const HTML = '<p>The launch is on <b>Friday</b> morning.</p><p>We need a budget</p>';
const PLAIN = 'The launch is on Friday morning.\nWe need a budget';

/** Each gives the element that holds its text. */
window.editors = {
  Quill(parent) {
    parent.innerHTML = HTML;
    const toolbar = [['bold', 'italic', { list: 'ordered' }, { list: 'bullet' }]];
    return new Quill(parent, { theme: 'snow', modules: { toolbar } }).root;
  },
  ProseMirror(parent) {
    const nodes = addListNodes(basic.spec.nodes, 'paragraph block*', 'block');
    const schema = new Schema({ nodes, marks: basic.spec.marks });
    const source = Object.assign(document.createElement('div'), { innerHTML: HTML });
    const doc = DOMParser.fromSchema(schema).parse(source);
    const state = EditorState.create({ doc, plugins: exampleSetup({ schema }) });
    const { dom } = new EditorView(parent, { state });
    dom.style.whiteSpace = 'pre-wrap';
    return dom;
  },
  Lexical(parent) {
    const { $createParagraphNode: paragraph, $createTextNode: text, $getRoot } = lexical;
    const editor = lexical.createEditor();
    parent.contentEditable = 'true';
    editor.setRootElement(parent);
    registerRichText(editor);
    registerHistory(editor, createEmptyHistoryState(), 300);
    const words = () => [
      text('The launch is on '),
      text('Friday').setFormat('bold'),
      text(' morning.'),
    ];
    const fill = () =>
      $getRoot().append(
        paragraph().append(...words()),
        paragraph().append(text('We need a budget')),
      );
    editor.update(fill, { discrete: true });
    return parent;
  },
  frame(parent) {
    const { contentDocument } = parent.appendChild(document.createElement('iframe'));
    contentDocument.body.innerHTML = HTML;
    contentDocument.body.contentEditable = 'true';
    return contentDocument.body;
  },
  CodeMirror(parent) {
    const { EditorView: View, basicSetup } = codemirror;
    return new View({ parent, doc: PLAIN, extensions: basicSetup }).contentDOM;
  },
  textarea(parent) {
    return parent.appendChild(Object.assign(document.createElement('textarea'), { value: PLAIN }));
  },
};
