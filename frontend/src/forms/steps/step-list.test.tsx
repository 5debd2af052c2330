import { screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { show } from '#test/render';
import { StepList } from './step-list';

it.each([
  [false, 'Sin presentar'],
  [true, 'Presentada'],
])('says in its last step whether the application is submitted (%s)', (isSent, state) => {
  const steps = [{ title: 'Revisar y presentar', targets: [] }];
  show(<StepList steps={steps} current={0} problems={[]} isSent={isSent} onPick={() => {}} />);
  expect(screen.getByRole('button')).toHaveTextContent(state);
});
