import { DragDropContext, Draggable, Droppable } from '@hello-pangea/dnd';
import { Tab, TabList, TabPanel, Tabs } from 'react-tabs';
import { toast, ToastContainer } from 'react-toastify';
import { mount, useProbedState } from '../react-page.js';

const lanes = ['To do', 'In progress', 'Done'];

function Sprint() {
  const [state, set] = useProbedState({
    'To do': ['Fix login bug', 'Write release notes', 'Update logo'],
    'In progress': ['Fix search bug'],
    Done: ['Renew domain'],
    task: '',
    goal: 'ship the beta',
    headline: '',
    _tab: 0,
  });
  const remove = (lane, card) => set(lane)(state[lane].filter((other) => other !== card));
  const drop = ({ source, destination, draggableId }) => {
    if (!destination) return;
    const target = state[destination.droppableId].filter((card) => card !== draggableId);
    remove(source.droppableId, draggableId);
    set(destination.droppableId)(target.toSpliced(destination.index, 0, draggableId));
  };
  const add = (event) => {
    event.preventDefault();
    set('To do')([...state['To do'], state.task]);
    set('task')('');
    toast.success('Task added');
  };
  const text = (key) => ({ value: state[key], onChange: (event) => set(key)(event.target.value) });
  return (
    <>
      <h1>Sprint board</h1>
      <Tabs selectedIndex={state._tab} onSelect={set('_tab')}>
        <TabList>
          <Tab>Board</Tab>
          <Tab>Planning</Tab>
          <Tab>Reports</Tab>
        </TabList>
        <TabPanel>
          <form className="bar" onSubmit={add}>
            <input placeholder="New task" required {...text('task')} />
            <button>Add</button>
          </form>
          <DragDropContext onDragEnd={drop}>
            <div className="columns">
              {lanes.map((lane) => (
                <Droppable key={lane} droppableId={lane}>
                  {(zone) => (
                    <div
                      ref={zone.innerRef}
                      {...zone.droppableProps}
                      style={{ background: '#ebecf0', padding: 8, minHeight: 300 }}
                    >
                      <h2>{lane}</h2>
                      {state[lane].map((card, index) => (
                        <Draggable key={card} draggableId={card} index={index}>
                          {(item) => (
                            <div
                              ref={item.innerRef}
                              {...item.draggableProps}
                              {...item.dragHandleProps}
                              className="bar reveals"
                              style={{
                                background: 'white',
                                padding: 12,
                                ...item.draggableProps.style,
                              }}
                            >
                              <span className="grow">{card}</span>
                              <button className="revealed" onClick={() => remove(lane, card)}>
                                Archive
                              </button>
                            </div>
                          )}
                        </Draggable>
                      ))}
                      {zone.placeholder}
                    </div>
                  )}
                </Droppable>
              ))}
            </div>
          </DragDropContext>
        </TabPanel>
        <TabPanel>
          <div className="stack">
            <label>
              Sprint goal <input {...text('goal')} />
            </label>
            <label>
              Headline <input {...text('headline')} />
            </label>
          </div>
        </TabPanel>
        <TabPanel>
          <p>Five tasks this sprint.</p>
        </TabPanel>
      </Tabs>
      <ToastContainer />
    </>
  );
}
mount(Sprint);
