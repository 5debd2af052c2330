import type { ReactElement } from 'react';
import { PART_UNAVAILABLE } from '#lib/lazy-part';
import { Callout } from './callout';

export function PartUnavailable(): ReactElement {
  // The wrapper takes the room that the part would have filled, so that the message does not stretch.
  return (
    <div>
      <Callout type="error">{PART_UNAVAILABLE}</Callout>
    </div>
  );
}
