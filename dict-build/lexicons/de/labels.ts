// Offensive by nature. Model-labelled; source.ts says what each list means.

import type { Labels } from "../source.js";

const PERSON = "(n|s|in|innen)?";
const ADJECTIVE = "(er|e?st)?(e[mnrs]?)?";

export const LABELS: Labels = {
  slurs: `
    .*neger(?!at).* nigger.* kanak(e|en|er|in|innen) kaffer[ns]? hottentott.* itaker.* polack.*
    schlitzaug.* spaghettifresser.* kuemmeltuerk.* zigeuner.* mulatt.* mohren(kopf|koepf).*
    schwuchtel.* tunte.* tuntig.* transen? kampflesb.* mongoloid.* mongos? spast(i|is|en)?
    untermensch.* judensau.* rothaut rothaeute.* bimbos? fidschis? homos?`,

  // First the obscene, then the adult or double-edged, then insults with an innocent sense.
  vulgar: `
    .*fick.* .*fotz.* .*scheiss.* .*schiss(e|en|er|ers|ern|ene[mnrs]?)? (ver|ge|an)?arsch.* .*arschl.*
    aersche.* .*wichs.* hur(e|en.*|er.*|t|te|ten|st) (ge|herum|rum|ver)hur.* nutt.*
    (ab|an|be|ge|ver|voll)?kack.* (an|be|ge|ver)?piss.* (durch)?(ge)?voegel(t|te|ten|st)
    (ge)?pimper.* pimmel.* (ge)?bums.* moesen? muschis? titt(e|en) porno.* .*porno(s)? schlampen?
    puff(s|e)? stricher.* (ge|ver)?furz.* fuerze.* (an|aus|ge|voll|be)?kotz.* geil${ADJECTIVE}
    geilheit notgeil.* (auf|an)(ge)?geil.* dildos? blowjobs? poppen gepoppt schwanzlutscher.*
    drecks(au|ack|aeck|kerl|tueck|chwein).* mist(stueck|kerl).* fuck.* shit verdammt.* flittchen.*
    luder[ns]? moepse.* pinkel.* gepinkelt

    anal(e[mnrs]?)? anus after[ns]? bordell.* callboys? callgirls? coitus koitus cunnilingus dirnen?
    dominas? ejakul.* erektion.* erigier.* erot.* fellatio genital.* hoden.* inzest.* kitzler.*
    klitoris kondom.* kopul(ier|at).* masturb.* nippel.* nymphoman.* onan.* orgas.* orgien?
    paederast.* paedophil.* penis.* phall.* prostitu.* sex(y|e|es)? sex(?!t).* sodom.* sperm.*
    vagin.* vergewaltig.* vibrator.* vorhaut vulv.* zuhaelter.* bastard.* kamasutra petting
    peepshows? stripper.* striptease gigolos? brustwarz.* schamlipp.* schamhaar.*

    krueppel.* mohr(en|in)? eskimos? nazis? nazi.* neonazi.* hakenkreuz.* tussis?
    weib(er|ern|es|s|e)? missgeburt.* idiot(en|in|innen)? vollidiot.* kretins? arier.*
    arisch${ADJECTIVE} hitler.* gestapo.* gauleiter.*`,

  // Sex and the body, then drugs, then cruelty and self-harm, then contempt.
  unsuitable: `
    .*sexu(al|ell).* abtreibung.* abort.* aphrodisia.* beischlaf.* busen[s]? dessous ehebruch.*
    entjungfer.* eunuch.* exkrement.* faekal.* fetisch.* (be|ge)?grapsch.* harems? herpes impoten.*
    inzucht jungfraeulich.* kastr(at|ier).* kot(s|es|e)? konkubin.* libido luestern.* lustmolch.*
    masochis.* menstru.* nudis.* obszoen.* pervers.* playboys? promisk.* rektal.* rektum sadis.*
    sado.* schamteil.* syphilis tampons? tangas? transvestit.* tripper[s]? unzucht unzuechtig.*
    urin.* uterus verfuehr(er|erin|ung).* viagra voyeur.* wollust wolluestig.*
    geschlechts(verkehr|teil|akt|krank|organ).* fleischeslust

    amphetamin.* cannabis droge(n.*)? ecstasy fixer[ns]? hasch(isch.*)? heroin.* joints? junkies?
    (be|ge)?kiff.* kokain.* koks.* marihuana.* methadon morphi(n|um).* opi(um|at).* rauschgift.*
    ueberdosis dealer[ns]?

    amok.* ab(ge)?schlacht.* blutbad.* enthaupt.* erdrossel.* erhaeng.* erwuerg.* euthanasie
    (ge)?folter.* galgen[s]? gemetzel[ns]? genozid.* gaskammer.* gulags? hinricht.* hingerichtet.*
    holocaust.* kadaver[ns]? konzentrationslager.* leichen? leichnam.* (ge)?lynch.* massaker.*
    massakrier.* massenmord.* massenmoerder.* voelkermord.* napalm.* pogrom.* satanis.* selbstmord.*
    selbstmoerder.* suizid.* terroris.* totgeburt.* fehlgeburt.* vergas(en|t|te|ten|ung.*)
    verstuemmel.* zerstueckel.* dschihad.* magersucht bulimie endloesung.* rassenschande
    kinderschaender.* (ge)?schaend(e|en|et|ete|eten|er|ung)

    abschaum.* gesindel[s]? penner${PERSON} schwachkopf.* schwachkoepf.* fettsack.* fettsaeck.*
    pygmae.* skinheads? asozial.*`,

  // Symbols, abbreviations and fragments.
  nonWords: `
    cum div dpi ftp qmm spe van hoc reg mux`,
};
