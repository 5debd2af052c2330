import { isEmail } from 'class-validator';
import type { FormAttachment, FormDefinition } from '#model/convocatorias/form';
import { MAIN_SLOT, type ProjectContent } from '#model/proyectos/content';
import type { Fault } from '#model/proyectos/targets';
import { characterCount, counted, folded } from '#platform/text/spanish';
import { isTaxId } from '#platform/text/tax-id';
import { plainEmail, tidyText } from '#platform/text/tidy';

const NAME_CHARACTERS = 200;

type Finding = string | false;

const faultsIn = (...findings: Finding[]): Fault[] =>
  findings.flatMap((message) => (message ? { message } : []));

/** Places what was found in each input of a member or a partner, whom the screen calls `name`. */
function entryFaults(entryId: string, name: string, findings: Record<string, Finding>): Fault[] {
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

export function teamFaults({ teamRoles }: FormDefinition, { team }: ProjectContent): Fault[] {
  const emails = team.map(({ email }) => plainEmail(email));
  return team.flatMap(({ id, name, email, centerId, role, taxId }, index) =>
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
      taxId: taxIdFault(taxId),
    }),
  );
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
  const companyFaults = companies.flatMap(({ id, name, taxId }, index) =>
    entryFaults(id, `Empresa ${index + 1}`, {
      name:
        textFault(name, 'el nombre') ||
        (names.indexOf(folded(tidyText(name))) < index && 'está repetida.'),
      taxId: taxIdFault(taxId),
    }),
  );

  return [
    ...centerFaults,
    ...companyFaults,
    ...faultsIn(
      centers.length < form.minPartnerCenters &&
        `La modalidad pide al menos ${counted(form.minPartnerCenters, 'centro socio', 'centros socios')}.`,
      companies.length < form.minPartnerCompanies &&
        `La modalidad pide al menos ${counted(form.minPartnerCompanies, 'empresa', 'empresas')}.`,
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
