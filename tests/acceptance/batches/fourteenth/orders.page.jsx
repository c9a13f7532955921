import { Button } from 'primereact/button';
import { Column } from 'primereact/column';
import { confirmDialog, ConfirmDialog } from 'primereact/confirmdialog';
import { DataTable } from 'primereact/datatable';
import { Dropdown } from 'primereact/dropdown';
import { InputNumber } from 'primereact/inputnumber';
import { InputSwitch } from 'primereact/inputswitch';
import { MultiSelect } from 'primereact/multiselect';
import { SelectButton } from 'primereact/selectbutton';
import { mount, useProbedState } from '../react-page.js';

const orders = [
  [5101, 'Corner Cafe', 'Bath'],
  [5102, 'Hilltop Hotel', 'Wells'],
  [5103, 'Marina Deli', 'Poole'],
  [5104, 'Corner Shop', 'Frome'],
  [5105, 'Station Kiosk', 'Yeovil'],
  [5106, 'Abbey School', 'Street'],
].map(([number, customer, town]) => ({ number, customer, town }));
const actions = ({ number }) => (
  <>
    <Button icon="pi pi-pencil" rounded text onClick={() => P.did(`edit ${number}`)} />
    <Button
      icon="pi pi-trash"
      rounded
      text
      severity="danger"
      onClick={() =>
        confirmDialog({
          header: 'Confirmation',
          message: `Delete order ${number}?`,
          accept: () => P.did(`delete ${number}`),
        })
      }
    />
  </>
);

function Orders() {
  const [state, set] = useProbedState({
    first: 0,
    bread: 'Sourdough',
    days: ['Monday'],
    price: 3.2,
    cut: 'Whole',
    standing: false,
  });
  const bind = (key) => ({
    inputId: key,
    value: state[key],
    onChange: (event) => set(key)(event.value),
  });
  return (
    <>
      <h1>Wholesale orders</h1>
      <div className="columns">
        <DataTable
          value={orders}
          paginator
          rows={4}
          first={state.first}
          onPage={(event) => set('first')(event.first)}
        >
          <Column field="number" header="Order" />
          <Column field="customer" header="Customer" />
          <Column field="town" header="Town" />
          <Column body={actions} style={{ minWidth: 130 }} />
        </DataTable>
        <div className="stack">
          <h2>New order</h2>
          <label htmlFor="bread">Bread</label>
          <Dropdown
            {...bind('bread')}
            options={['Baguette', 'Ciabatta', 'Rye', 'Sourdough', 'Wholemeal']}
          />
          <label htmlFor="days">Delivery days</label>
          <MultiSelect
            {...bind('days')}
            options={['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday']}
            display="chip"
          />
          <label htmlFor="price">Unit price</label>
          <InputNumber
            inputId="price"
            value={state.price}
            onValueChange={(event) => set('price')(event.value)}
            mode="currency"
            currency="USD"
            locale="en-US"
          />
          <SelectButton
            value={state.cut}
            onChange={(event) => set('cut')(event.value)}
            options={['Whole', 'Sliced']}
          />
          <div className="bar">
            <InputSwitch
              inputId="standing"
              checked={state.standing}
              onChange={(event) => set('standing')(event.value)}
            />
            <label htmlFor="standing">Standing order</label>
          </div>
          <Button label="Place order" onClick={() => P.did('place')} />
        </div>
      </div>
      <ConfirmDialog />
    </>
  );
}
mount(Orders);
