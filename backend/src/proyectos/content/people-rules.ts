import { isEmail } from 'class-validator';
import type { FormAttachment, FormDefinition } from '#model/convocatorias/form';
import { MAIN_SLOT, type ProjectContent, type TeamMember } from '#model/proyectos/content';
import type { Fault } from '#model/proyectos/targets';
import { characterCount, counted, folded } from '#platform/text/spanish';
import { isTaxId, plainTaxId } from '#platform/text/tax-id';
import { plainEmail, tidyText } from '#platform/text/tidy';

const NAME_CHARACTERS = 200;

type Finding = string | false;

const faultsIn = (...findings: Finding[]): Fault[] =>
  findings.flatMap((message) => (message ? { message } : []));

const excessesIn = (...findings: Finding[]): Fault[] =>
  faultsIn(...findings).map((fault) => ({ ...fault, exceeds: true }));

/** Places what was found in each input of a member or a partner, whom the screen calls `name`. */
export function entryFaults(
  entryId: string,
  name: string,
  findings: Record<string, Finding>,
): Fault[] {
  return Object.entries(findings).flatMap(([input, finding]) => {
    if (!finding) return [];
    const message = finding.charAt(0).toUpperCase() + finding.slice(1);
    return { message: `${name}: ${finding}`, place: { entryId, inputs: [input], message } };
  });
}

function textFault(text: string, what: string): Finding {
  if (text.trim() === '') return `falta ${what}.`;
  return (
    characterCount(text) > NAME_CHARACTERS && `${what} supera los ${NAME_CHARACTERS} caracteres.`
  );
}

function taxIdFault(taxId: string): Finding {
  return taxId.trim() !== '' && !isTaxId(taxId) && `«${taxId}» no es un NIF, NIE o CIF válido.`;
}

const people = (count: number): string => counted(count, 'persona', 'personas');

/** The minimums that these members miss. Those who have not accepted can be left out of them. */
export function teamShortfalls(
  { teamRoles, limits = {} }: FormDefinition,
  team: readonly TeamMember[],
): string[] {
  const { minMembers = 0 } = limits;
  return [
    ...(team.length < minMembers ? [`al menos ${people(minMembers)} en el equipo`] : []),
    ...teamRoles
      .filter(({ id, min = 0 }) => team.filter(({ role }) => role === id).length < min)
      .map(({ title, min = 0 }) => `al menos ${people(min)} con la función «${title}»`),
  ];
}

function teamSizeFaults(form: FormDefinition, team: readonly TeamMember[]): Fault[] {
  const { maxMembers = Infinity } = form.limits ?? {};
  const shortfalls = faultsIn(
    ...teamShortfalls(form, team).map((least) => `La modalidad pide ${least}.`),
  );
  const excesses = excessesIn(
    team.length > maxMembers &&
      `La modalidad admite ${people(maxMembers)} en el equipo como mucho, y hay ${team.length}.`,
    ...form.teamRoles.map(({ id, title, max }) => {
      const holders = team.filter(({ role }) => role === id).length;
      return (
        holders > (max ?? Infinity) &&
        `La modalidad admite ${people(max ?? 0)} con la función «${title}» como mucho, y hay ${holders}.`
      );
    }),
  );
  return [...shortfalls, ...excesses];
}

export function teamFaults(form: FormDefinition, { team }: ProjectContent): Fault[] {
  const { teamRoles } = form;
  const emails = team.map(({ email }) => plainEmail(email));
  const taxIds = team.map(({ taxId }) => plainTaxId(taxId));
  const ofMembers = team.flatMap(({ id, name, email, centerId, role, taxId }, index) =>
    entryFaults(id, `Persona ${index + 1}`, {
      name: textFault(name, 'el nombre'),
      email: isEmail(plainEmail(email))
        ? emails.indexOf(plainEmail(email)) < index && 'su correo está repetido.'
        : 'escribe un correo como nombre@centro.es.',
      centerId: centerId === null && 'falta el centro.',
      role:
        teamRoles.length > 0
          ? !teamRoles.some((offered) => offered.id === role) && 'falta la función.'
          : textFault(role, 'la función'),
      // One person under two addresses would count twice towards a minimum.
      taxId:
        taxIdFault(taxId) ||
        (Boolean(form.limits ?? form.endorsements) &&
          taxIds[index] !== '' &&
          taxIds.indexOf(plainTaxId(taxId)) < index &&
          'su NIF está repetido.'),
    }),
  );
  return [...ofMembers, ...teamSizeFaults(form, team)];
}

export function partnerFaults(
  form: FormDefinition,
  { partners, centerId: leadId }: ProjectContent,
): Fault[] {
  const centers = partners.filter(({ kind }) => kind === 'center');
  const companies = partners.filter(({ kind }) => kind === 'company');
  const centerFaults = centers.flatMap(({ id, centerId }, index) =>
    entryFaults(id, `Centro socio ${index + 1}`, {
      centerId:
        centerId === null
          ? 'elige el centro.'
          : centerId === leadId
            ? 'ya es el centro coordinador.'
            : centers.findIndex((other) => other.centerId === centerId) < index && 'está repetido.',
    }),
  );

  const names = companies.map(({ name }) => folded(tidyText(name)));
  const companyFaults = companies.flatMap(({ id, name, taxId, email = '' }, index) =>
    entryFaults(id, `Empresa ${index + 1}`, {
      name:
        textFault(name, 'el nombre') ||
        (names.indexOf(folded(tidyText(name))) < index && 'está repetida.'),
      taxId: taxIdFault(taxId),
      email:
        Boolean(form.endorsements?.companies) &&
        !isEmail(plainEmail(email)) &&
        'escribe el correo al que se pedirá su compromiso.',
    }),
  );

  const {
    maxPartnerCenters = Infinity,
    maxPartnerCompanies = Infinity,
    maxEntities = Infinity,
  } = form.limits ?? {};
  const atMost = (most: number, one: string, many: string): string =>
    most === 0
      ? `La modalidad no admite ${many}.`
      : `La modalidad admite ${counted(most, one, many)} como mucho.`;
  return [
    ...centerFaults,
    ...companyFaults,
    ...faultsIn(
      centers.length < form.minPartnerCenters &&
        `La modalidad pide al menos ${counted(form.minPartnerCenters, 'centro socio', 'centros socios')}.`,
      companies.length < form.minPartnerCompanies &&
        `La modalidad pide al menos ${counted(form.minPartnerCompanies, 'empresa', 'empresas')}.`,
    ),
    ...excessesIn(
      centers.length > maxPartnerCenters &&
        atMost(maxPartnerCenters, 'centro socio', 'centros socios'),
      companies.length > maxPartnerCompanies && atMost(maxPartnerCompanies, 'empresa', 'empresas'),
      1 + partners.length > maxEntities &&
        `La modalidad admite ${counted(maxEntities, 'entidad', 'entidades')} como mucho, contando el centro coordinador.`,
    ),
  ];
}

export function slotsOf({ perPartner }: FormAttachment, { partners }: ProjectContent): string[] {
  return perPartner ? partners.map(({ id }) => id) : [MAIN_SLOT];
}

export function attachmentFaults(attachment: FormAttachment, content: ProjectContent): Fault[] {
  const missing = slotsOf(attachment, content).filter(
    (slot) => !content.documents[attachment.id]?.[slot],
  );
  if (!attachment.required || missing.length === 0) return [];
  return faultsIn(
    attachment.perPartner
      ? `Falta el archivo de ${counted(missing.length, 'socio', 'socios')}.`
      : 'Adjunta un archivo.',
  );
}

/** A line that a partner centre spends needs that centre to be a partner still. */
export function spenderFaults(sectionId: string, { budget, partners }: ProjectContent): Fault[] {
  const centers = partners.filter(({ kind }) => kind === 'center');
  const gone = 'de un centro que ya no es socio.';
  return budget
    .filter((line) => line.sectionId === sectionId)
    .flatMap(({ id: entryId, partnerId }, index) => {
      if (partnerId === undefined || centers.some(({ id }) => id === partnerId)) return [];
      const place = { entryId, inputs: ['partnerId'], message: `Es ${gone}` };
      return { message: `El gasto ${index + 1} es ${gone}`, place };
    });
}
