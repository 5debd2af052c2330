import { Alert, type AlertProps } from 'antd';
import type { ReactElement, ReactNode } from 'react';

type Props = Pick<AlertProps, 'type' | 'title' | 'action' | 'role'> & { children: ReactNode };

/** A message in a coloured box with an icon, under a `title` if it has one. */
export function Callout({ title, children, ...alert }: Props): ReactElement {
  const texts = title === undefined ? { title: children } : { title, description: children };
  return <Alert showIcon {...alert} {...texts} />;
}
