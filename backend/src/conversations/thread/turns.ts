import type { Side } from '#model/conversations/message.entity';

interface Circumstances {
  /** Its sender had seen all that the other side has written. */
  sawEverything: boolean;
  /** The staff also wrote the message before it, within the last day. */
  isPostscript: boolean;
}

/**
 * Who owes an answer after a message. The staff's answer ends the exchange, and a postscript to it
 * changes nothing. Anything else asks the other side for an answer.
 */
export function awaitedAfter(
  sender: Side,
  awaited: Side | null,
  { sawEverything, isPostscript }: Circumstances,
): Side | null {
  if (sender === 'authors') return 'staff';
  if (awaited === 'staff') return sawEverything ? null : 'staff';
  return isPostscript ? awaited : 'authors';
}
