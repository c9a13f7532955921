import { useState } from 'react';
import type { Output } from '../../connection/endpoints.ts';
import { useFeed } from '../../connection/hooks.ts';

/**
 * The task to show while none is chosen: the newest, but for commands to this very window.
 * Otherwise "click Replay" would replace the task that it was said of.
 */
export function useFollowed(listing?: Output<'history'>): string | undefined {
  const activity = useFeed('activity');
  const [inward, setInward] = useState<string[]>([]);
  const [followed, setFollowed] = useState<string>();
  if (activity?.inward && !inward.includes(activity.task)) setInward([...inward, activity.task]);

  const isUnplaced = activity && !activity.ending && activity.inward !== false;
  const passed = [...inward, isUnplaced ? activity.task : ''];
  const rows = listing?.from === 0 ? listing.rows : undefined;
  const newest = (rows?.find(({ task }) => !passed.includes(task)) ?? rows?.[0])?.task;
  if (rows && newest !== followed) setFollowed(newest);
  return followed;
}
