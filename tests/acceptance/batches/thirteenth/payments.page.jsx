import {
  flexRender,
  getCoreRowModel,
  getSortedRowModel,
  useReactTable,
} from '@tanstack/react-table';
import { Command } from 'cmdk';
import { OTPInput } from 'input-otp';
import { useEffect } from 'react';
import { toast, Toaster } from 'sonner';
import { mount, useProbedState } from '../react-page.js';

const data = [
  ['Harbour Books', 'Paid', 316],
  ['Kite Studio', 'Failed', 242],
  ['Meyer Dental', 'Paid', 837],
  ['Reed Florists', 'Pending', 74],
  ['Tandem Cycles', 'Paid', 721],
].map(([customer, status, amount]) => ({ customer, status, amount }));
const remind = (customer) => {
  P.did(`receipt ${customer}`);
  toast(`Receipt queued for ${customer}`, {
    duration: Infinity,
    action: { label: 'Undo', onClick: () => P.did(`undo ${customer}`) },
  });
};
const columns = [
  {
    id: 'select',
    cell: ({ row }) => (
      <input
        type="checkbox"
        aria-label="Select row"
        checked={row.getIsSelected()}
        onChange={row.getToggleSelectedHandler()}
      />
    ),
  },
  { accessorKey: 'customer', header: 'Customer' },
  { accessorKey: 'status', header: 'Status' },
  { accessorKey: 'amount', header: 'Amount', cell: (cell) => `$${cell.getValue()}.00` },
  {
    id: 'actions',
    cell: ({ row }) => <button onClick={() => remind(row.id)}>Send receipt</button>,
  },
];

function Payments() {
  const [state, set] = useProbedState({ _palette: false, code: '', selected: '', sort: '' });
  const table = useReactTable({
    data,
    columns,
    getRowId: (row) => row.customer,
    getCoreRowModel: getCoreRowModel(),
    getSortedRowModel: getSortedRowModel(),
  });
  const { rowSelection, sorting } = table.getState();
  useEffect(() => {
    P.set('selected', Object.keys(rowSelection).sort().join());
    P.set('sort', sorting.map(({ id, desc }) => `${id} ${desc ? 'desc' : 'asc'}`).join());
  }, [rowSelection, sorting]);
  return (
    <>
      <header className="bar">
        <h1>Payments</h1>
        <button onClick={() => set('_palette')(true)}>Quick actions</button>
      </header>
      <table>
        <thead>
          <tr>
            {table.getFlatHeaders().map((header) => (
              <th
                key={header.id}
                onClick={header.column.getToggleSortingHandler()}
                style={{ cursor: 'pointer' }}
              >
                {flexRender(header.column.columnDef.header, header.getContext())}
                {{ asc: ' ↑', desc: ' ↓' }[header.column.getIsSorted()]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {table.getRowModel().rows.map((row) => (
            <tr key={row.id}>
              {row.getVisibleCells().map((cell) => (
                <td key={cell.id}>{flexRender(cell.column.columnDef.cell, cell.getContext())}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <h2>Confirm your payout</h2>
      <label htmlFor="code">Verification code</label>
      <div className="bar">
        <OTPInput
          id="code"
          maxLength={6}
          value={state.code}
          onChange={set('code')}
          containerClassName="bar"
          render={({ slots }) =>
            slots.map((slot, index) => (
              <div key={index} className="slot">
                {slot.char}
              </div>
            ))
          }
        />
        <button disabled={state.code.length < 6} onClick={() => P.did('verify')}>
          Verify
        </button>
      </div>
      <Command.Dialog open={state._palette} onOpenChange={set('_palette')} label="Quick actions">
        <Command.Input placeholder="Type a command or search..." />
        <Command.List>
          <Command.Empty>No results found.</Command.Empty>
          {['New invoice', 'Export as CSV', 'Invite a teammate', 'Billing settings'].map((name) => (
            <Command.Item
              key={name}
              onSelect={() => {
                P.did(name);
                set('_palette')(false);
              }}
            >
              {name}
            </Command.Item>
          ))}
        </Command.List>
      </Command.Dialog>
      <Toaster />
    </>
  );
}
mount(Payments);
