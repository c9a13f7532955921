import 'graphiql/style.css';
import { GraphiQL } from 'graphiql';
import { buildSchema, graphql } from 'graphql';
import { mount } from '../react-page.js';

const schema = buildSchema('type Book { title: String, year: Int } type Query { books: [Book] }');
const rootValue = { books: [{ title: 'Middlemarch', year: 1871 }] };
const fetcher = ({ query }) => {
  P.did('run');
  return graphql({ schema, rootValue, source: query });
};
const text = (selector) => document.querySelector(selector)?.textContent ?? '';
const editor = () => document.querySelector('.graphiql-query-editor .CodeMirror')?.CodeMirror;
let plugin = '';

document.body.style.margin = 0;
document.getElementById('root').style.height = '100vh';
mount(() => (
  <GraphiQL
    schema={schema}
    fetcher={fetcher}
    defaultQuery="query Shelf { books { title year } }"
    onTogglePluginVisibility={(shown) => (plugin = shown?.title ?? '')}
  />
));
P.read = () => ({
  query: editor().getValue(),
  plugin,
  dialog: text('.graphiql-dialog-title'),
  dark: document.body.classList.contains('graphiql-dark'),
  tabs: document.querySelectorAll('.graphiql-tab').length,
  _tool: text('.graphiql-editor-tools .active'),
  _type: text('.graphiql-doc-explorer-title'),
});
P.ready = () => !!editor() && document.querySelectorAll('.CodeMirror').length >= 4;
