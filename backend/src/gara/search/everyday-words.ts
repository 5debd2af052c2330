import { folded } from '#platform/text/spanish';

/** They frame a question, and say nothing of its subject. */
const FILLER_WORDS = [
  String.raw`hola|gracias|favor|gara|buenas|oye|pued\w+|podemos|podria\w*|poder|quier\w+`,
  String.raw`queremos|necesit[oa]\w*|deb[oe]\w*|hago|hacemos|hacer|hace|saber|veo|pasa|ocurre`,
  String.raw`cuant[oa]s?|mas|ahora|algun\w*|forma|manera|posible|significa|verdad|aqui|asi`,
  String.raw`si|va|van|voy|vamos|ser|esta\w?|sido`,
];
const FILLER = new RegExp(`\\b(${FILLER_WORDS.join('|')})\\b`, 'g');

/** How people say it, and how the manual and the bases do. Both sides are without accents. */
const SAID_OTHERWISE: [everyday: string, official: string][] = [
  [
    'hasta cuando|hasta que (dia|hora)|ultimo dia|cuando (acaba|cierra|termina|vence)|se (acaba|cierra)',
    'plazo fecha limite',
  ],
  ['cuanto tiempo|cuantos dias', 'plazo dias habiles'],
  ['entreg|mand[aoe]|envi[aoe]|ech[ao]r?\\b|registrar', 'presentar enviar'],
  ['dinero|pasta|euros|cuantia|financiacion|fondos', 'importe'],
  ['subvencion(es)?\\b|beca', 'ayuda'],
  ['cuanto.* (pedir|solicitar|dan)\\b|como mucho|maximo|limite|tope|porcentaje', 'maximo tope'],
  ['compr[aoe]|adquir|gastar|pag[aou]|cubre|financia', 'gastos subvencionables'],
  ['ordenador|portatil|impresora|maquina|tablet|herramienta|aparato|robot', 'equipamiento'],
  ['viaj|dieta|vuelo|hotel|billete|guagua|barco|kilometr|transporte', 'desplazamientos'],
  ['sueldo|nomina|cobrar|salario|sobresueldo', 'retribuciones'],
  ['papel|documentacion|anex|sub(o|ir|imos)\\b|fichero', 'documentos adjuntar archivo'],
  ['\\w*pesa\\b|tamano|megas', 'MB archivo'],
  ['reclam|recurr|recurso|impugn|protest|de acuerdo|queja', 'alegacion resultado'],
  ['notas?\\b|baremo|califica|aprobar', 'puntuacion criterios'],
  ['arregl|requerimiento|corregir|corrig', 'subsanacion corregir'],
  ['prorroga|amplia|mas tiempo|mas dias|no (me da tiempo|llego)', 'prorroga plazo'],
  ['tarde|paso el plazo|pasado el plazo|vencid', 'fuera plazo terminado'],
  ['festivo|fin(es)? de semana|sabado|domingo|vacaciones|laborable', 'festivos habiles'],
  ['companer|colega|otr[oa] profe|a la vez|juntos', 'varios invitar redactar'],
  ['profe|docente|interin|sustitut', 'profesorado'],
  ['instituto|ies\\b|cifp|colegio', 'centro'],
  ['concertad|privad', 'centros participar'],
  ['requisito|quien(es)? (se )?puede|presentar(me|se|nos)', 'participar'],
  ['resguardo|comprobante|recibo|acuse', 'justificante registro'],
  ['cambi|edit[ao]|equivoc|error', 'modificar'],
  ['anular|echarme atras|ya no (quiero|queremos)|cancelar|rechazar la', 'retirar renunciar'],
  ['pierd|perder|internet|wifi|se (va|fue|cuelga|apaga)', 'guarda conexion'],
  ['clave|password|no (me acuerdo|recuerdo|puedo entrar)|olvid', 'contrasena olvidas'],
  ['de baja|borr(o|ar)\\b', 'eliminar'],
  [
    'de alta|registr(o|ar)me|me registro|crear? (una|mi) cuenta',
    'cuenta codigo registro invitacion',
  ],
  ['e-?mail', 'correo'],
  ['doble factor|2fa|autenticador', 'verificacion pasos'],
  ['notifica|me enter|avisa', 'avisos campana'],
  ['reduccion|libera\\w* horas|horario|descuento', 'horas lectivas'],
  ['anonim|saben? quien|ven? mi nombre', 'revision ciega'],
  ['lista de espera|suplente', 'reserva'],
  ['ticket|tique|facturas?\\b|rendir cuentas', 'factura justificar'],
  ['diploma|acredita|meritos|traslados', 'certificado'],
  ['sobr[ae]|no gast|devolver', 'remanente reintegro gastar'],
  ['iva\\b|igic', 'impuestos'],
  ['logo|publicidad|cartel', 'logotipo publicidad'],
  [
    'amig|familiar|conozco|pareja|mi (propio )?centro.*evalu|evalu.*mi (propio )?centro',
    'conflicto abstenerme',
  ],
  ['excel|hoja de calculo', 'exportar'],
  ['ano pasado|curso pasado|reutiliz|aprovechar', 'copia anterior'],
  ['empiez|empezar|comienz|arranc', 'empieza'],
  ['pid[oae]|pedir|solicitar', 'pedir pide'],
];

const RULES = SAID_OTHERWISE.map(([everyday, official]) => ({
  everyday: new RegExp(`\\b(${everyday})`),
  official,
}));

/** The words of a question that carry its subject, and the official ones that may mean the same. */
export function wordsOf(question: string): { own: string; related: string } {
  const text = folded(question);
  return {
    own: text.replace(FILLER, ' '),
    related: RULES.filter(({ everyday }) => everyday.test(text))
      .map(({ official }) => official)
      .join(' '),
  };
}
