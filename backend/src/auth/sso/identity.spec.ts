import { expect, it } from '@jest/globals';
import { readIdentity, usernameFrom } from './identity.js';

const read = (claims: Record<string, unknown>) => readIdentity('https://idp.test/', '1', claims);

it.each([
  [{ email: 'Ana@Example.org', email_verified: true }, 'ana@example.org'],
  [{ email: 'ana@example.org', xms_edov: true }, 'ana@example.org'],
  [{ email: 'ana@example.org' }, null],
  [{ email: 'ana@example.org', email_verified: 'false' }, null],
  [{ email: 'a\u200Bna@example.org', email_verified: true }, null],
  [{ email: '\u212Aarla@example.org', email_verified: true }, null],
  [{ email: ['ana@example.org'], email_verified: true }, null],
  [{ preferred_username: 'ana@example.org', email_verified: true }, null],
])('takes from %j the verified address %s', (claims, address) => {
  expect(read(claims).verifiedEmail).toBe(address);
});

it.each([
  [{ given_name: 'Ana María', family_name: 'Sosa Gil', name: 'Otra' }, 'Ana María', 'Sosa Gil'],
  [{ name: ' Ana\nSosa\u0000Gil ' }, 'Ana', 'Sosa Gil'],
  [{ email: 'asosa@example.org', given_name: 7 }, 'asosa', ''],
  [{ given_name: 'a'.repeat(500) }, 'a'.repeat(100), ''],
])('finds a name that can be stored (%#)', (claims, firstName, lastName) => {
  expect(read(claims)).toMatchObject({ firstName, lastName });
});

it.each([
  ["_o'hara+fp@example.org", 'oharafp'],
  ['jo@example.org', 'usuariojo'],
  [`${'a'.repeat(60)}@example.org`, 'a'.repeat(34)],
])('makes of %s the username %s', (email, username) => {
  expect(usernameFrom(email)).toBe(username);
});
