import { expect, it } from '@jest/globals';
import { type Holder, unlessJoinable, unlessWelcome } from './joining.rules.js';

const TYPED: Holder = {
  ...{ username: 'ana', roles: ['presentador'], hasIdentity: false },
  ...{ emailStatus: 'unverified', emailVouchedBy: null },
};

it.each<[Partial<Holder>, string | undefined]>([
  [{}, 'sso_unproved'],
  [{ emailStatus: 'pending' }, 'sso_unproved'],
  [{ emailStatus: 'changed' }, 'sso_unproved'],
  [{ emailStatus: 'verified' }, undefined],
  [{ emailStatus: 'verified', hasIdentity: true }, 'sso_other_identity'],
  [{ emailVouchedBy: 'coordinador' }, undefined],
  [{ emailVouchedBy: 'coordinador', roles: ['administrador'] }, 'sso_unproved'],
  [{ emailVouchedBy: 'administrador', roles: ['coordinador'] }, undefined],
])('answers an account with %j with %s', (changes, code) => {
  expect(unlessJoinable({ ...TYPED, ...changes })?.code).toBe(code);
});

it.each([
  ['ana@educa.org', ['educa.org'], undefined],
  ['ana@educa.org', [], 'sso_no_account'],
  ['ana@alumnado.educa.org', ['educa.org'], 'sso_no_account'],
  ['ana@reeduca.org', ['educa.org'], 'sso_no_account'],
])('answers a new %s, where %j are allowed, with %s', (email, domains, code) => {
  expect(unlessWelcome(email, domains)?.code).toBe(code);
});
