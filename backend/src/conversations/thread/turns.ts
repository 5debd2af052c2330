import type { Side } from '#model/conversations/message.entity';

/**
 * Who owes an answer after a message. The staff's answer ends the exchange, unless the authors have
 * written something more that its sender had not seen. Anything else asks the other side for one.
 */
export function awaitedAfter(
  sender: Side,
  awaited: Side | null,
  sawEverything: boolean,
): Side | null {
  if (sender === 'authors') return 'staff';
  if (awaited !== 'staff') return 'authors';
  return sawEverything ? null : 'staff';
}
