import { useState } from 'react';
import { Tree } from 'react-arborist';
import { DataGrid, renderTextEditor, SelectColumn } from 'react-data-grid';
import { mount, useProbedState } from '../react-page.js';

const place = (id, ...children) => ({
  id,
  name: id,
  ...(children.length > 0 && { children: children.map((child) => place(child)) }),
});
const places = [
  place('Head office', 'Reception', 'Boardroom', 'Kitchen'),
  place('Depot', 'Loading bay', 'Workshop'),
];
const columns = [
  SelectColumn,
  { key: 'item', name: 'Item' },
  { key: 'owner', name: 'Owner', renderEditCell: renderTextEditor },
  { key: 'count', name: 'Count', renderEditCell: renderTextEditor },
];
const stock = [
  ['Projector', 'Hana', '2'],
  ['Laser printer', 'Omar', '3'],
  ['Label printer', 'Ines', '1'],
  ['Whiteboard', 'Pavel', '5'],
  ['Shredder', 'Grace', '4'],
].map(([item, owner, count]) => ({ item, owner, count }));

const Place = ({ node, style }) => (
  <div
    style={{ ...style, cursor: 'pointer', background: node.isSelected ? '#dde' : '' }}
    onClick={() => node.isInternal && node.toggle()}
  >
    {node.isInternal && (node.isOpen ? '▾ ' : '▸ ')}
    {node.data.name}
  </div>
);

function Assets() {
  const [rows, setRows] = useState(stock);
  const [state, set] = useProbedState({
    place: '',
    selected: [],
    sort: '',
    ...Object.fromEntries(stock.map(({ item, owner, count }) => [item, `${owner} ${count}`])),
  });
  const [sorts, setSorts] = useState([]);
  const [sort] = sorts;
  const sorted = sort
    ? rows.toSorted(
        (a, b) =>
          a[sort.columnKey].localeCompare(b[sort.columnKey]) * (sort.direction === 'ASC' ? 1 : -1),
      )
    : rows;
  return (
    <>
      <header className="bar">
        <h1>Office equipment</h1>
        <button disabled={state.selected.length === 0} onClick={() => P.did('retire')}>
          Retire selected
        </button>
      </header>
      <div className="bar" style={{ alignItems: 'start' }}>
        <Tree
          initialData={places}
          initialOpenState={{ Depot: false }}
          width={240}
          height={300}
          onSelect={([node]) => set('place')(node?.id ?? '')}
        >
          {Place}
        </Tree>
        <DataGrid
          className="rdg-light grow"
          aria-label="Equipment"
          columns={columns}
          defaultColumnOptions={{ sortable: true }}
          rows={sorted}
          rowKeyGetter={(row) => row.item}
          selectedRows={new Set(state.selected)}
          onSelectedRowsChange={(keys) => set('selected')([...keys])}
          sortColumns={sorts}
          onSortColumnsChange={(next) => {
            setSorts(next);
            set('sort')(next[0]?.columnKey);
          }}
          onRowsChange={(next) => {
            setRows(next);
            for (const { item, owner, count } of next) set(item)(`${owner} ${count}`);
          }}
        />
      </div>
    </>
  );
}
mount(Assets);
