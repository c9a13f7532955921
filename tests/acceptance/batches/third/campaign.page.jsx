import {
  Button,
  Checkbox,
  DatePicker,
  Dropdown,
  Form,
  Input,
  InputNumber,
  Popconfirm,
  Rate,
  Segmented,
  Select,
  Space,
  TimePicker,
} from 'antd';
import { mount, useProbedState } from '../react-page.js';

const options = (names) => names.map((value) => ({ value }));
const LANGUAGES =
  'Arabic Bengali Czech Danish Dutch English Finnish French German Greek Hindi Italian Japanese Korean Polish Portuguese Spanish Swahili Swedish Turkish Ukrainian Welsh'.split(
    ' ',
  );
const MORE = ['Save as template', 'Send a test'].map((label) => ({ key: label, label }));

function Campaign() {
  const [state, set] = useProbedState({
    name: 'autumn sale',
    sender: '',
    language: 'English',
    audiences: ['Lapsed buyers', 'Students'],
    channels: ['Email'],
    date: '',
    time: '',
    discount: 10,
    frequency: 'Once',
    priority: 2,
  });
  const text = (key) => ({ value: state[key], onChange: (event) => set(key)(event.target.value) });
  const value = (key) => ({ value: state[key], onChange: set(key) });
  const picked = (key) => ({ onChange: (_, written) => set(key)(written) });
  return (
    <>
      <h1>New campaign</h1>
      <Form labelCol={{ span: 5 }} wrapperCol={{ span: 12 }}>
        <Form.Item label="Campaign name">
          <Input allowClear {...text('name')} />
        </Form.Item>
        <Form.Item label="Reply-to address">
          <Input type="email" {...text('sender')} />
        </Form.Item>
        <Form.Item label="Language">
          <Select options={options(LANGUAGES)} {...value('language')} />
        </Form.Item>
        <Form.Item label="Audiences">
          <Select
            mode="multiple"
            options={options(['Lapsed buyers', 'New customers', 'Students', 'Wholesale'])}
            {...value('audiences')}
          />
        </Form.Item>
        <Form.Item label="Channels">
          <Checkbox.Group options={['Email', 'SMS', 'Push', 'Post']} {...value('channels')} />
        </Form.Item>
        <Form.Item label="Launch date">
          <DatePicker {...picked('date')} />
        </Form.Item>
        <Form.Item label="Launch time">
          <TimePicker format="HH:mm" {...picked('time')} />
        </Form.Item>
        <Form.Item label="Discount">
          <InputNumber min={0} max={60} suffix="%" {...value('discount')} />
        </Form.Item>
        <Form.Item label="Frequency">
          <Segmented options={['Once', 'Weekly', 'Monthly']} {...value('frequency')} />
        </Form.Item>
        <Form.Item label="Priority">
          <Rate {...value('priority')} />
        </Form.Item>
        <Form.Item wrapperCol={{ offset: 5 }}>
          <Space>
            <Button type="primary" onClick={() => P.did('schedule')}>
              Schedule
            </Button>
            <Dropdown menu={{ items: MORE, onClick: ({ key }) => P.did(key) }}>
              <Button>More</Button>
            </Dropdown>
            <Popconfirm
              title="Archive this campaign?"
              okText="Yes"
              cancelText="No"
              onConfirm={() => P.did('archive')}
            >
              <Button danger>Archive</Button>
            </Popconfirm>
          </Space>
        </Form.Item>
      </Form>
    </>
  );
}

mount(Campaign);
