import type { Delivery, Handler, Hands, services } from '#contract';
import type { TaskEvent } from '#vocabulary';
import type { Gate } from './gate.ts';

export function createExecutor(hands: Hands, gate: Gate): Handler<typeof services.act> {
  return async ({ permit, order }) => {
    const stop = gate.spend(permit);
    if (!stop) {
      return [{ type: 'action.refused', reason: 'The action was withdrawn.', stale: false }];
    }
    const delivery = await hands
      .act(order, stop)
      .catch((error: Error): Delivery => ({ status: 'unknown', reason: error.message }));
    return [eventOf(delivery)];
  };
}

export function eventOf(delivery: Delivery): TaskEvent {
  switch (delivery.status) {
    case 'delivered':
      return { type: 'action.delivered' };
    case 'refused':
      return { type: 'action.refused', reason: delivery.reason, stale: delivery.stale };
    case 'unknown':
      return { type: 'action.unknown', reason: delivery.reason };
  }
}
