import { Button, Form, LocaleProvider, Popconfirm, Table } from '@douyinfe/semi-ui-19';
import english from '@douyinfe/semi-ui-19/lib/es/locale/source/en_US';
import { mount, useProbedState } from '../react-page.js';

const options = (...labels) => labels.map((label) => ({ label, value: label }));
const draft = {
  merchant: '',
  amount: '',
  category: 'Meals',
  day: '2031-03-04',
  billable: false,
  payment: 'Company card',
  note: '',
};
const claims = [
  ['Northern Rail', 'Priya Nair', 86],
  ['Hotel Astoria', 'Tom Becker', 412],
  ['City Cabs', 'Priya Nair', 23],
  ['Print Corner', 'Lucia Romano', 57],
].map(([key, person, total]) => ({ key, person, total }));

function Expenses() {
  const [, set] = useProbedState({ ...draft, sort: '' });
  const report = (values) => {
    for (const key of Object.keys(draft)) {
      const value = values[key] ?? '';
      set(key)(value instanceof Date ? value.toLocaleDateString('sv') : value);
    }
  };
  const columns = [
    { title: 'Supplier', dataIndex: 'key' },
    { title: 'Submitted by', dataIndex: 'person' },
    { title: 'Total', dataIndex: 'total', sorter: (a, b) => a.total - b.total },
    {
      title: '',
      dataIndex: 'actions',
      render: (_, { key }) => (
        <div className="bar">
          <Button onClick={() => P.did(`approve ${key}`)}>Approve</Button>
          <Popconfirm
            title={`Reject the claim for ${key}?`}
            okText="Yes"
            cancelText="No"
            onConfirm={() => P.did(`reject ${key}`)}
          >
            <span>
              <Button type="danger">Reject</Button>
            </span>
          </Popconfirm>
        </div>
      ),
    },
  ];
  return (
    <LocaleProvider locale={english}>
      <h1>Expenses</h1>
      <div className="columns" style={{ gridTemplateColumns: '340px 1fr' }}>
        <Form initValues={draft} onValueChange={report} onSubmit={() => P.did('submit')}>
          <h2>New claim</h2>
          <Form.Input field="merchant" label="Merchant" />
          <Form.InputNumber field="amount" label="Amount" prefix="$" min={0} />
          <Form.Select
            field="category"
            label="Category"
            style={{ width: 200 }}
            optionList={options('Meals', 'Travel', 'Lodging', 'Office supplies', 'Training')}
          />
          <Form.DatePicker field="day" label="Date" />
          <Form.RadioGroup
            field="payment"
            label="Paid with"
            options={['Company card', 'Own money']}
          />
          <Form.Switch field="billable" label="Billable to client" />
          <Form.Input field="note" label="Note" />
          <Button htmlType="submit" theme="solid">
            Submit claim
          </Button>
        </Form>
        <section>
          <h2>Waiting for approval</h2>
          <Table
            columns={columns}
            dataSource={claims}
            pagination={false}
            onChange={({ sorter }) => set('sort')(sorter.sortOrder ? sorter.dataIndex : '')}
          />
        </section>
      </div>
    </LocaleProvider>
  );
}
mount(Expenses);
