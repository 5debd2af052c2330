import { describe, expect, it } from '@jest/globals';
import { company, member, partnerCenter, messagesOf } from '#test/support/forms';
import { budgetLine, content, FORM } from '#test/support/samples';
import { attachmentFaults, partnerFaults, spenderFaults, teamFaults } from './people-rules.js';

describe('a team', () => {
  const ana = member('ana@centro.es', { taxId: '12345678Z' });

  it.each([
    [{ name: ' ' }, 'falta el nombre.'],
    [{ name: 'a'.repeat(201) }, 'el nombre supera los 200 caracteres.'],
    [{ email: 'luis' }, 'escribe un correo como nombre@centro.es.'],
    [{ email: ' ANA@centro.es' }, 'su correo está repetido.'],
    [{ centerId: null }, 'falta el centro.'],
    [{ role: '' }, 'falta la función.'],
    [{ taxId: '12345678A' }, '«12345678A» no es un NIF, NIE o CIF válido.'],
  ])('names the member at fault (%#)', (changes, fault) => {
    const team = [ana, member('luis@centro.es', changes)];
    expect(messagesOf(teamFaults(FORM, content({ team })))).toEqual([`Persona 2: ${fault}`]);
  });

  it('gives the member and the input as data', () => {
    const team = [ana, member('luis@centro.es', { centerId: null })];
    expect(teamFaults(FORM, content({ team }))).toMatchObject([
      { place: { entryId: 'mluis', inputs: ['centerId'], message: 'Falta el centro.' } },
    ]);
  });

  it("takes only the form's roles, when it has any", () => {
    const form = { ...FORM, teamRoles: [{ id: 'docente', title: 'Docente' }] };
    const team = [{ ...ana, role: 'docente' }, member('luis@centro.es', { role: 'Jefe' })];
    expect(messagesOf(teamFaults(form, content({ team })))).toEqual([
      'Persona 2: falta la función.',
    ]);
  });
});

describe('partners', () => {
  it.each([
    [partnerCenter(null), 'Centro socio 2: elige el centro.'],
    [partnerCenter(1), 'Centro socio 2: ya es el centro coordinador.'],
    [partnerCenter(2, 'otro'), 'Centro socio 2: está repetido.'],
    [company(''), 'Empresa 2: falta el nombre.'],
    [company(' ENERGIA '), 'Empresa 2: está repetida.'],
    [company('Otra', { taxId: 'B1' }), 'Empresa 2: «B1» no es un NIF, NIE o CIF válido.'],
  ])('are numbered by kind (%#)', (partner, fault) => {
    const partners = [partnerCenter(2), company('Energía'), partner];
    expect(messagesOf(partnerFaults(FORM, content({ partners })))).toEqual([fault]);
  });

  it('meet the minimum of each kind separately', () => {
    const form = { ...FORM, minPartnerCenters: 2, minPartnerCompanies: 1 };
    const faults = (...partners) => messagesOf(partnerFaults(form, content({ partners })));
    expect(faults(partnerCenter(2), company('A'), company('B'))).toEqual([
      'La modalidad pide al menos 2 centros socios.',
    ]);
    expect(faults(partnerCenter(2), partnerCenter(3))).toEqual([
      'La modalidad pide al menos 1 empresa.',
    ]);
    expect(faults(partnerCenter(2), partnerCenter(3), company('A'))).toEqual([]);
  });

  it('spend only while they are partner centres', () => {
    const budget = [undefined, 'c2', 'empresa', 'antiguo'].map((partnerId) =>
      budgetLine(1, 'material', { partnerId }),
    );
    const draft = content({ budget, partners: [partnerCenter(2), company('A')] });
    expect(messagesOf(spenderFaults('material', draft))).toEqual(
      [3, 4].map((n) => `El gasto ${n} es de un centro que ya no es socio.`),
    );
    expect(messagesOf(spenderFaults('viajes', draft))).toEqual([]);
  });
});

it('asks for a required document once, or once for each partner', () => {
  const once = { id: 'carta', title: 'Carta', required: true };
  const each = { ...once, perPartner: true };
  const partners = [partnerCenter(2), company('A')];
  const having = (carta: Record<string, number>) => content({ partners, documents: { carta } });
  expect(messagesOf(attachmentFaults(once, having({ c2: 1 })))).toEqual(['Adjunta un archivo.']);
  expect(messagesOf(attachmentFaults(each, having({ c2: 1, main: 2 })))).toEqual([
    'Falta el archivo de 1 socio.',
  ]);
  expect([
    ...messagesOf(attachmentFaults(once, having({ main: 1 }))),
    ...messagesOf(attachmentFaults(each, having({ c2: 1, empresa: 2 }))),
    ...messagesOf(attachmentFaults(each, content())),
    ...messagesOf(attachmentFaults({ ...once, required: false }, content())),
  ]).toEqual([]);
});
