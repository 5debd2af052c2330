import type { ReactElement } from 'react';
import { PART_UNAVAILABLE } from '#lib/lazy-part';
import { Callout } from './callout';

export function PartUnavailable(): ReactElement {
  return <Callout type="error">{PART_UNAVAILABLE}</Callout>;
}
