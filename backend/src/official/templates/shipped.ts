// The wording that serves until a call's staff change it. Each item is one line of its template.

const lines = (...items: string[]): string => items.join('\n');

export const SHIPPED_APPEALS = [
  'Las resoluciones, y los actos que impiden continuar el procedimiento, se pueden recurrir.',
  'Si no agotan la vía administrativa, cabe recurso de alzada ante el órgano superior en el plazo de un mes (artículos 121 y 122 de la Ley 39/2015).',
  'Si la agotan, cabe recurso potestativo de reposición ante el mismo órgano en el plazo de un ' +
    'mes (artículos 123 y 124), o recurso contencioso-administrativo en el de dos meses (artículo ' +
    '46 de la Ley 29/1998).',
  'Los plazos cuentan desde el día siguiente al de la notificación o la publicación.',
  'Los demás actos de trámite no se recurren por separado, pero cabe oponerse a ellos para que ' +
    'lo considere la resolución (artículo 112.1 de la Ley 39/2015).',
].join(' ');

const APPLICATIONS = [
  '# Antecedentes de hecho',
  '1. La convocatoria «{{convocatoria}}» admitió solicitudes del {{inicio_plazo}} al {{fin_plazo}}.',
  '2. Terminado ese plazo, se han revisado los requisitos de cada solicitud. Solicitudes ' +
    'presentadas: {{presentadas}}. Admitidas: {{admitidas}}. No admitidas: {{no_admitidas}}.',
];

const LAW = [
  '',
  '# Fundamentos de derecho',
  '1. El procedimiento se rige por las bases de la convocatoria, por la Ley 38/2003, de 17 de ' +
    'noviembre, General de Subvenciones, y por la Ley 39/2015, de 1 de octubre, del Procedimiento ' +
    'Administrativo Común de las Administraciones Públicas.',
];

const PUBLICATION =
  'Publicar este acto en el portal de la convocatoria, lo que surte los efectos de su notificación (artículo 45.1.b de la Ley 39/2015).';

const OUTCOMES = [
  '1. Conceder las ayudas del {{anexo_concedidas}}: {{ayudas}}.',
  '2. {{condiciones}}',
  '3. Formar la lista de reserva con los proyectos del {{anexo_reserva}}, a los que se ofrecerá por su orden lo que quede libre.',
  '4. Denegar las solicitudes del {{anexo_denegadas}}, por los motivos que en él se indican.',
  '5. No admitir las solicitudes del {{anexo_no_admitidas}}, por las causas que en él se indican.',
  '6. {{plazo}}',
];

const APPEALS = ['', '# Recursos', '{{recursos}}'];

export const SHIPPED_ADMISSION = lines(
  ...APPLICATIONS,
  '3. {{sustitucion}}',
  ...LAW,
  '2. Solo pasan a valoración las solicitudes que reúnen los requisitos de las bases (artículo 23 de la Ley 38/2003).',
  '',
  '# Resuelvo',
  '1. Admitir las solicitudes del {{anexo_admitidas}}.',
  '2. No admitir las solicitudes del {{anexo_no_admitidas}}, por las causas que en él se indican.',
  `3. ${PUBLICATION}`,
  ...APPEALS,
);

export const SHIPPED_PROVISIONAL = lines(
  ...APPLICATIONS,
  '3. Las solicitudes admitidas se han valorado con los criterios de las bases.',
  '4. {{sesion}}',
  '5. {{sustitucion}}',
  ...LAW,
  '2. A la vista de la valoración se formula una propuesta provisional motivada, que no crea ' +
    'ningún derecho hasta que se notifique la resolución de concesión (artículos 24.4 y 24.6 de ' +
    'la Ley 38/2003).',
  '3. {{reparto}}',
  '',
  '# Propongo',
  ...OUTCOMES,
  `7. ${PUBLICATION}`,
  ...APPEALS,
);

export const SHIPPED_RESOLUTION = lines(
  ...APPLICATIONS,
  '3. Las solicitudes admitidas se han valorado con los criterios de las bases, y el resultado se publicó en una lista provisional.',
  '4. {{alegaciones}}',
  '5. {{sesion}}',
  '6. {{sustitucion}}',
  ...LAW,
  '2. Las ayudas se conceden en concurrencia competitiva, mediante una resolución motivada que ' +
    'relaciona los proyectos a los que se conceden y desestima expresamente los demás (artículos ' +
    '22.1 y 25 de la Ley 38/2003).',
  '3. {{reparto}}',
  '',
  '# Resuelvo',
  ...OUTCOMES,
  '7. Las ayudas se justificarán hasta el {{fin_justificacion}}.',
  `8. ${PUBLICATION}`,
  ...APPEALS,
);

export const SHIPPED_ACTA = lines(
  '# Comisión',
  'La forman {{comision}}.',
  '{{sesion}}',
  'Asistentes: {{asistentes}}.',
  'Ausentes: {{ausentes}}.',
  '',
  '# Abstenciones',
  '{{abstenciones}}',
  '',
  '# Resultado: {{lista}}',
  'Solicitudes presentadas: {{presentadas}}. Admitidas: {{admitidas}}. No admitidas: {{no_admitidas}}. Los anexos dan el resultado de cada una.',
  '{{propuesta}}',
  '{{reparto}}',
  '{{sustitucion}}',
  '',
  '# Acuerdos',
  '{{acuerdos}}',
);

export const SHIPPED_CERTIFICATE = lines(
  '{{organo}} hace constar que',
  '{{nombre}}',
  'con NIF {{nif}},',
  'ha formado parte del equipo del proyecto «{{proyecto}}», aprobado en la convocatoria ' +
    '«{{convocatoria}}», y que el proyecto ha terminado con su justificación aprobada.',
);

export const SHIPPED_NOTICES = {
  subsanacion: lines(
    'En «{{proyecto}}» hay que corregir lo siguiente:',
    '{{apartados}}',
    '{{plazo}}',
    '{{consecuencia}}',
    '{{recursos}}',
  ),
  exclusion: lines(
    'Tu solicitud queda fuera de la convocatoria por estos motivos:',
    '{{motivos}}',
    '{{recursos}}',
  ),
  list: lines('{{sustitucion}}', '{{resultado}}', '{{plazo}}', '{{recursos}}'),
  offer: lines('{{oferta}}', '{{condiciones}}', '{{plazo}}', '{{recursos}}'),
  decision: lines('{{decision}}', '{{recursos}}'),
};
