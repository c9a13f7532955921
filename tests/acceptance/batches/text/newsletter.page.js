import { exampleSetup } from 'prosemirror-example-setup';
import { DOMParser, Schema } from 'prosemirror-model';
import { schema as basic } from 'prosemirror-schema-basic';
import { addListNodes } from 'prosemirror-schema-list';
import { EditorState, Selection } from 'prosemirror-state';
import { EditorView } from 'prosemirror-view';

const schema = new Schema({
  nodes: addListNodes(basic.spec.nodes, 'paragraph block*', 'block'),
  marks: basic.spec.marks,
});
const doc = DOMParser.fromSchema(schema).parse(document.getElementById('content').content);
const view = new EditorView(document.getElementById('editor'), {
  state: EditorState.create({ doc, plugins: exampleSetup({ schema }) }),
});

P.wire();
P.caretAtEnd = () => {
  view.dispatch(view.state.tr.setSelection(Selection.atEnd(view.state.doc)));
  view.focus();
};
P.read = () => P.rich(view.dom);
P.ready = () => true;
