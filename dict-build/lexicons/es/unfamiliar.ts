// Model-labelled.

/** Said as names or as English, or too learned for a family. They count, as rare words. */
export const UNFAMILIAR = `
  acnés acres adán ajes alana alberto ale alfa ali alis almo almos ami amis andrea antonia apolo
  aposta apostan apostas ares arete aron art arturo auges bao baos beatriz bel beles belén ben benes
  benito bey beyes bruna bruno budas cales camila canaria canarias caribe carlota carmen carolina
  celia cha chas che ches cho cid cides cinca claudia colín colón corea cristina cross cuca cucas
  césar dad dance daniela daos delia der diego dina dinas dix dixes doca docas doces dom domo doses
  drago eduardo emilio ende ere eren esteban fanes faxes federico felipe fernando francisco frey
  fénix gabriela gais gal gales galga garcía gaza gil giles gin gines gob gonzalo grand grant gravas
  gray green gregoria grey grifa guillermo habana hale hao haos haza hazas henos henry her home
  homes huesa ignacio isa isabela isas jacinto jane janes joaquín jorge juana judas julián kan kanes
  kappa lady lapsa leila len lena lenas lenes leonardo libia light limen liza lizas loquero loqueros
  lora loras lord lorenzo lucio luis luisa lutos lux luxes líneo madame man manes manuela marcelo
  margarito mariana mariano mario marta martina martín maría mateo maura mauro meca mecas mema memas
  memo memos mijo mijos milord milán miranda miss moca mocas moya musga míster mónica nacha nacho
  nasa nasas natalia nazca nea neas neo neos nerón nicolás nobel non novel ochos ocios ojiva ole
  oles onces pablo papo parís pat patricia paula paulina pedro peora pepe pepes pina pinas pol pope
  pops pos prior profa pros qui qués rafa rafas rafe rafes raimundo rain ramona ramón rasa reg
  renata rene renes rivera roa roan roas rob roberta rodrigo romea romeo roo roque ros rosita roso
  rosos rouge salomón sansa santiago sapa sapas sato satos sebastián sena senas seo seos sidas siles
  silva simón sinos sir siria sofía sor sora soras sores sos sra sras sres srta suite susana sís tao
  taos taro tate tau taus tel tell teresa time times tomás trina tris troy true trues tuca tucas
  tuco tucos val valentina valeria vega verónica virginia volvo vudús víctor watts weber wifis yang
  yes yin york ática`;
