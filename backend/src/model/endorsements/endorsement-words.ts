import type { EndorsementChannel } from './endorsement.entity.js';
import type { EndorsementKind } from './endorsement.lifecycle.js';

interface KindWords {
  /** The party's place in the project. */
  role: string;
  /** What it is asked for, as in «Visto bueno de CIFP Los Alisios». */
  asked: string;
  /** What it declares by saying yes. */
  statement: string;
}

export const KIND_WORDS: Record<EndorsementKind, KindWords> = {
  leadCenter: {
    role: 'Centro coordinador',
    asked: 'Visto bueno',
    statement:
      'El centro conoce el proyecto y acepta coordinarlo, con las personas y los gastos que figuran aquí.',
  },
  partnerCenter: {
    role: 'Centro socio',
    asked: 'Visto bueno',
    statement:
      'El centro conoce el proyecto y acepta ser socio, con las personas y los gastos que figuran aquí.',
  },
  company: {
    role: 'Empresa',
    asked: 'Compromiso',
    statement: 'La empresa conoce el proyecto y se compromete a colaborar en él.',
  },
  member: {
    role: 'Equipo',
    asked: 'Aceptación',
    statement:
      'Conozco el proyecto y acepto formar parte de su equipo, con la función que figura aquí.',
  },
};

export function endorsementLabel({ kind, name }: { kind: EndorsementKind; name: string }): string {
  return `${KIND_WORDS[kind].asked} de ${name}`;
}

export const CHANNEL_WORDS: Record<EndorsementChannel, string> = {
  portal: 'En el portal',
  enlace: 'Con el enlace del correo',
  documento: 'Con un documento firmado',
  solicitud: 'Al presentar el proyecto',
};
