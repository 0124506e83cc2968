// Words that the source lacks or that speech ranks too low. Model-labelled.

/** Everyday nouns, mostly of this century. Each also gives its plural. */
export const NOUNS = `
  abu apache app banana bici blog bloguero boli burrito chat chile chuche cole compi cumple cómic
  diabético dron emoji finde friki gol grandote insti lego mami mandón mate medallón meme móvil papi
  patólogo peli peque pijama pingüino poli profe pódcast selfi seño sudoku súper tele tifón tuit
  táblet visón wasap wifi yaya yayo youtuber yoyó zombi`;

/** Everyday regular verbs in -AR. */
export const VERBS = `
  chatear googlear tuitear wasapear`;

/** What a child knows and subtitles seldom say. A headword brings its plainest forms. */
export const EVERYDAY = `
  abanico abeja abeto abrigar aceituna acelga adornar afilar agitar agrio ajo alba alce aldea aleta
  aletear alfiler alga almeja almendra alto alubia amapola amargo amasar anca ancho ancla anguila
  anidar anotar antena antigüedad anís apilar apio arado arar araña arañar arco ardilla arena aro
  arpa arropar arroyo arroz asa asar aseado asear asno asomar aspa astro atar atún aullar ave
  avellana avena avestruz avispa balar balde ballena balón bandeja barba barca barrer barro bata
  batir bañar baúl bellota berenjena bilingüe bizcocho blando bollo bolo bordar borrar bostezar bota
  botar botón brincar brisa brocha brotar brote bucear buey bufanda buitre burro búho cabra cacao
  cactus caimán cajón calcar caldo calvo camello canario canela cangrejo canguro canica canoa canoso
  caracol caramelo cardo carpeta carreta cartel castaña castaño castor cavar cazo caña cebada
  cebolla cebra ceja cenar cepillar cepillo cera cerdo cereal cereza cesta cesto charco charlar
  churro ciervo cigarra cigüeña cima cinta ciruela cisne clavel clavo cocer coco codo codorniz cojín
  col cola colar coliflor colina colorear cometa compás conejo cono cordero cordón coser cresta
  croar cromo cría cubo cuerno cuervo cueva cuna césped dado dardo dedal delantal delfín delgado
  desagüe diadema dibujar diente disfraz doblar dominó dorado dorar duna dátil embudo encina encía
  enrollar ensalada era erizo escalar escama escoba espeso espiga espinaca esquiar estanque estante
  estirar estuche falda farol fideo flaco flan flauta florero flotar foca frambuesa fregar fresa
  freír frotar gacela gaita galgo galleta gallo galopar gamba gamo ganso garbanzo garra garza gatear
  gaviota girar globo goma gorila gorra gorrión gorro gotear granizo grano grillo grulla guisante
  gusano haba hacha harina haya helado heno hiedra hiena higo hilo hocico hoja hondo hormiga hornear
  hucha huerto huevo hurón iguana imán inflar jabalí jamón jarra jarro jaula jirafa judía kiwi koala
  ladera ladrar lagartija lagarto lago lamer lana lapa lata laurel lavar lazo lechuga lechuza leer
  lenguado lenteja lento leña león libreta liebre lijar lima limar limón lince linterna lirio lirón
  liso llano lobo lodo loma lomo lona loro losa lupa lápiz maceta mandarina mango manopla manso
  mantel manzana maraca marea margarita mariposa mariquita maullar maíz mecer medusa melena melón
  membrillo menta merendar merluza mero mesilla miel miga mirlo mochila mojar moler molino mono mora
  morado moreno morsa mosca muela mula musgo muslo nabo nadar naranja nata natilla nevar nido nogal
  noria nuca nuez nutria oasis oca ola oliva olivo olla olmo ombligo orca ordeñar orilla orinal
  ortiga oruga orégano oso ostra ovalado oveja ovillo paella pala palmera paloma pan panda pandereta
  parchís pardo pasa pasta pata patata patinar pato patín pavo peca pedal pedalear peinar
  peine pelar peonza pepino pera percha perdiz perejil pescar pestaña pez pezuña piar pico pimiento
  pincel pingüino pino pintar pinza piojo pisar pizarra piña piñata piñón planchar plano plantar
  pluma plátano podar polea polen polilla pomelo pompa poni potro prado puerro pulga pulpo puma puré
  pétalo queso rabo rallar rama ramo rana rascar rastrillo rata ratón raya rayar recitar red
  regadera regar regla remar remo reno res restar rimar rizado roble roca rocío rodar roer roncar
  rosado rosal rosca rugir rábano sabio sal salado salmón salsa saltamontes saltar sandalia sandía
  sapo sardina sartén sauce savia secar seco selva sembrar senda sepia seta seto sien sierra silbar
  silbato soga sopa soplar soso sumar sábana sésamo taco talar tallo talón tambor tapa tapar tapón
  tarro tarta taza teja tejer tela telar ternero teñir tibio tierno tiesto tigre tijera timón tina
  tinta tiza tobillo tobogán toldo tomate tomillo tonel topo tornillo toro torta tortilla tortuga
  toser tostada tostar trenza trepar trigo trineo trotar trucha tucán tuerca tulipán turrón untar
  urraca uva uña vaca vagón valla valle vela velero veloz vergüenza vid volar volcán yegua yema
  yogur zorro zumo ágil águila álamo áspero`;
