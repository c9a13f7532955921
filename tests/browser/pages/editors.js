// Real editors, each made by name into an element with the same two lines of text.
import { createEmptyHistoryState, registerHistory } from '@lexical/history';
import { registerRichText } from '@lexical/rich-text';
import * as codemirror from 'codemirror';
import * as lexical from 'lexical';
import { exampleSetup } from 'prosemirror-example-setup';
import { schema } from 'prosemirror-schema-basic';
import { EditorState } from 'prosemirror-state';
import { EditorView } from 'prosemirror-view';
import { createElement, useState } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';

const LINES = ['One two three.', 'Four five'];

/** Each gives a function that reads the text from the editor's own model. */
window.editors = {
  CodeMirror(parent) {
    const { EditorView: View, minimalSetup } = codemirror;
    const view = new View({ parent, doc: LINES.join('\n'), extensions: minimalSetup });
    return () => view.state.doc.toString();
  },
  ProseMirror(parent) {
    const doc = schema.node(
      'doc',
      null,
      LINES.map((line) => schema.node('paragraph', null, schema.text(line))),
    );
    const plugins = exampleSetup({ schema, menuBar: false });
    const view = new EditorView(parent, { state: EditorState.create({ doc, plugins }) });
    return () => view.state.doc.children.map((paragraph) => paragraph.textContent).join('\n');
  },
  Lexical(parent) {
    const { $createParagraphNode, $createTextNode, $getRoot, createEditor } = lexical;
    const editor = createEditor();
    parent.contentEditable = 'true';
    editor.setRootElement(parent);
    registerRichText(editor);
    registerHistory(editor, createEmptyHistoryState(), 0);
    editor.update(() =>
      $getRoot().append(
        ...LINES.map((line) => $createParagraphNode().append($createTextNode(line))),
      ),
    );
    return () =>
      editor.read(() =>
        $getRoot()
          .getChildren()
          .map((paragraph) => paragraph.getTextContent())
          .join('\n'),
      );
  },
  React(parent) {
    let state;
    function Controlled() {
      const [value, setValue] = useState(LINES.join('\n'));
      state = value;
      return createElement('textarea', { value, onChange: ({ target }) => setValue(target.value) });
    }
    flushSync(() => createRoot(parent).render(createElement(Controlled)));
    return () => state;
  },
  contenteditable(parent) {
    parent.contentEditable = 'true';
    parent.innerHTML = LINES.map((line) => `\n  <div>${line}</div>`).join('');
    return () =>
      [...parent.children].map((line) => line.textContent.replaceAll('\u00a0', ' ')).join('\n');
  },
};
