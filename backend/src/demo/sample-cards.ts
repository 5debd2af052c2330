// Invented cards, for the sample projects that have these titles.

export interface SampleCard {
  title: string;
  /** Each makes one picture, on a landscape of that hue. */
  emblems: string[];
  hue: number;
  summary: string;
  results: string;
  material?: string;
}

/** The last one is left waiting for approval. */
export const SAMPLE_CARDS: SampleCard[] = [
  {
    title: 'Drones para prevenir incendios: fase inicial',
    emblems: ['🚁', '🌲', '🔥'],
    hue: 14,
    summary:
      'Un dron con cámara térmica y un mapa libre dicen a cada barrio dónde desbrozar antes del verano. ' +
      'El alumnado de Emergencias planificó los vuelos, clasificó la vegetación que rodea las viviendas y entregó a cada comunidad su plano de riesgo.',
    results:
      'Se cartografiaron **140 hectáreas y 212 viviendas**, y el ayuntamiento ordenó con esos planos su campaña de limpieza.\n\n' +
      'Si lo repetís, pedid los permisos de vuelo en septiembre: tardan más que todo lo demás.',
    material: 'Protocolo de vuelo y ficha de campo',
  },
  {
    title: 'Señalética en lectura fácil: fase inicial',
    emblems: ['🪧', '🧭'],
    hue: 262,
    summary:
      'Rediseñamos los carteles de un centro de salud con quienes más se perdían en él. ' +
      'Un grupo de personas con discapacidad intelectual validó cada texto y cada pictograma, y el taller de Artes Gráficas los produjo en relieve.',
    results:
      'Las preguntas en el mostrador bajaron a la mitad. Quedan 48 pictogramas que puede imprimir cualquier edificio público.',
    material: 'Guía para validar un cartel',
  },
  {
    title: 'Vidrio reciclado para la construcción: fase inicial',
    emblems: ['🍾', '🧱'],
    hue: 168,
    summary:
      'Las botellas de los restaurantes del pueblo se convierten en azulejos sin salir de la isla. ' +
      'Ensayamos moliendas, temperaturas y moldes hasta dar con una pieza que resiste como la cerámica.',
    results:
      'Se fundieron 900 kilos de vidrio, que hoy revisten la fuente de la plaza. ' +
      'El vidrio verde y el ámbar no deben mezclarse: enfrían a ritmos distintos y la pieza se agrieta.',
    material: 'Curvas de cocción',
  },
  {
    title: 'Visión artificial en el empaquetado: fase inicial',
    emblems: ['🍌', '📷'],
    hue: 38,
    summary:
      'Una cámara y un modelo entrenado en clase clasifican plátanos por calibre y madurez sin tocarlos. ' +
      'El alumnado fotografió y etiquetó 6.000 piezas en una cooperativa, y montó la cinta con material del taller.',
    results:
      'El prototipo coincide con una persona experta en nueve de cada diez piezas. La iluminación importó más que el modelo.',
    material: 'Unidad didáctica de visión artificial',
  },
  {
    title: 'Alfarería tradicional e impresión cerámica: fase inicial',
    emblems: ['🏺'],
    hue: 22,
    summary:
      'Escaneamos las piezas de las últimas loceras de la comarca y aprendimos a imprimirlas con su mismo barro. ' +
      'Después, ellas terminaron a mano lo que salía de la máquina.',
    results:
      'Hay 31 formas tradicionales documentadas en tres dimensiones, y dos alumnas han abierto su propio taller.',
  },
  {
    title: 'Desalación a pequeña escala: fase inicial',
    emblems: ['💧', '🌊'],
    hue: 200,
    summary:
      'Montamos en el patio una planta de ósmosis que funciona solo con sol. ' +
      'Sirve para practicar arranques, limpiezas de membranas y averías que una planta en servicio no se puede permitir.',
    results:
      'Produce 300 litros al día, con los que se riegan los jardines del centro. Tres empresas de agua acogen ya a nuestro alumnado en prácticas.',
    material: 'Doce prácticas de operación de planta',
  },
  {
    title: 'Teleasistencia en zonas de cumbre: fase inicial',
    emblems: ['🩺', '🏔'],
    hue: 340,
    summary:
      'El alumnado de Cuidados Auxiliares visitó cada quince días a personas mayores que viven a una hora del consultorio. ' +
      'Con un maletín conectado, su enfermera las veía y recibía sus constantes al momento.',
    results:
      'Se atendió a 26 personas y se evitaron 190 desplazamientos. Lo que más valoraron no fue el aparato, sino la visita.',
    material: 'Guion de la visita a domicilio',
  },
  {
    title: 'Robots colaborativos en la pyme: fase inicial',
    emblems: ['🦾', '⚙'],
    hue: 222,
    summary:
      'Prestamos un brazo robótico, con dos estudiantes, a cinco talleres pequeños. ' +
      'En un mes debían automatizar la tarea que más cansaba a la plantilla y calcular si compensaba.',
    results:
      'Compensó en tres de los cinco, y dos han comprado su robot. Los dos casos que no salieron son los que más enseñan, y también están en la guía.',
    material: 'Cinco casos de automatización',
  },
  {
    title: 'Cosmética con aloe y sal marina: primera edición',
    emblems: ['🌿', '🧴'],
    hue: 140,
    summary:
      'Formulamos jabones y cremas con el aloe y la sal que se producen a diez kilómetros del instituto. ' +
      'El alumnado siguió todo el camino de un cosmético: materia prima, estabilidad, etiqueta y expediente.',
    results:
      'Tres fórmulas superaron los ensayos de estabilidad, y una salinera estudia fabricar una de ellas.',
    material: 'Cuaderno de formulación',
  },
  {
    title: 'Escaparates digitales para el mercado: primera edición',
    emblems: ['🧺', '📱'],
    hue: 4,
    summary:
      'Cada estudiante de Comercio se hizo cargo de un puesto del mercado municipal y lo llevó a internet. ' +
      'Fotografiaron el género, montaron un catálogo común y organizaron la recogida de pedidos.',
    results:
      'Venden por internet 18 de los 24 puestos, y la asociación del mercado mantiene ahora el catálogo.',
  },
  {
    title: 'Simulación clínica con realidad virtual, en red',
    emblems: ['🥽', '🚑'],
    hue: 286,
    summary:
      'Tres centros comparten seis urgencias simuladas que casi nunca se ven durante las prácticas. ' +
      'Cada uno escribió dos casos con su hospital de referencia, y todos los grupos pasaron por los seis.',
    results:
      'Participaron 58 estudiantes, y el tiempo hasta la primera maniobra correcta se redujo en un tercio.',
    material: 'Guiones de los seis casos',
  },
  {
    title: 'Huerto hidropónico con agua de niebla, en red',
    emblems: ['🥬', '☁'],
    hue: 112,
    summary:
      'Regamos un huerto hidropónico con el agua que unas mallas recogen del mar de nubes. ' +
      'Tres centros a distinta altitud comparan cuánta captan y qué cultivo la aprovecha mejor.',
    results: '',
  },
];
