import './lesson-item.css';
import {
  Flag,
  ListChecks,
  MessageCircleQuestion,
  Pencil,
  Repeat2,
  SpellCheck,
  Undo2,
} from 'lucide-react';
import { useState } from 'react';
import type { Lesson } from '#vocabulary';
import { Badge, Button, Item, moment } from '../../components/index.ts';
import { useCall } from '../../connection/hooks.ts';
import { EditLesson } from './edit-lesson.tsx';

const KINDS = {
  routine: { icon: ListChecks, origin: 'You taught it' },
  rephrasing: { icon: Repeat2, origin: 'You put it another way' },
  answer: { icon: MessageCircleQuestion, origin: 'You answered a question' },
  word: { icon: SpellCheck, origin: 'You corrected a word' },
  goal: { icon: Flag, origin: 'A goal was reached' },
};
const DOUBTS = { noted: 'Not used yet', offered: 'Asks first', declined: 'Turned down', sure: '' };

export const meaningOf = ({ means, preferences }: Lesson): string =>
  means.join(', then ') || (preferences[0]?.chosen ?? '');

export function LessonItem({ lesson }: { lesson: Lesson }) {
  const { id, kind, phrase, trust, place, sources, at } = lesson;
  const call = useCall();
  const [editing, setEditing] = useState(false);
  const confirm = {
    title: `Undo “${phrase}”?`,
    detail: 'Sayso will no longer know what it means.',
    verb: 'Undo',
  };
  const detail = (
    <>
      <div className="lesson-meaning">{meaningOf(lesson)}</div>
      {sources.length > 0 ? KINDS[kind].origin : 'Imported'}
      {place && ` in ${place}`} · {moment(at)}
      {sources.map(({ task }, index) => (
        <span key={task}>
          {' · '}
          <a href={`#/timeline/${task}`}>Task {index + 1}</a>
        </span>
      ))}
    </>
  );

  return (
    <Item icon={KINDS[kind].icon} title={`“${phrase}”`} detail={detail}>
      {DOUBTS[trust] && <Badge tone="warn">{DOUBTS[trust]}</Badge>}
      <Button icon={Pencil} variant="quiet" onClick={() => setEditing(true)}>
        Edit
      </Button>
      <Button
        icon={Undo2}
        variant="quiet"
        confirm={confirm}
        onClick={() => call('learned.undo', { id })}
      >
        Undo
      </Button>
      {editing && <EditLesson lesson={lesson} onClose={() => setEditing(false)} />}
    </Item>
  );
}
