// Offensive by nature. Model-labelled; source.ts says what each list means.

import type { Labels } from "../source.js";

const NOUN = "(e?s)?";
const BOTH = "[oa]s?";
const IN_ON = "on(es|as?)?";
const PRONOUNS = "(me|te|se|nos|os)?(l[aeo]s?)?";
const VERB_IN_AR = `(a|as|an|o|e|es|en|[ae]mos|[ae]is|aba.*|ar.*|as[et].*|ad([oa]s?)?|ando)${PRONOUNS}`;

export const LABELS: Labels = {
  slurs: `
    bolleras? gabach${BOTH} gachupin(es|as?)? gitanad(a|as) gitaneri.* guachinang${BOTH} indiadas?
    jotos? judiadas? machorras? machupichus? marica(s|z[oa]s?)? maricon.* marimachos?
    mongolic${BOTH} morac${BOTH} negrad(a|as) negratas? panchit${BOTH} sarasas? sodomit.*
    subnormal(es)? sudacas? tortilleras? travelos? bujarr.* julandr.*`,

  // First the obscene, then the adult or double-edged, then insults with an innocent sense.
  vulgar: `
    put(a|as|o|os|it${BOTH}|ill${BOTH}|${IN_ON}|adas?|az${BOTH}|ic${BOTH}|ear.*|e${VERB_IN_AR}|eri[oa]s?|eros?|añ.*|esc${BOTH}|ane.*|iferios?|isimos?)
    hi(j[oa]|de|jue)put.* .*mierd.* jod(.*) coñ(o|os|azos?|as?|etes?) cojon.* (a|des)cojon.*
    gilipoll.* gilis? poll(a|as|${IN_ON}) foll${VERB_IN_AR} follador.* follon.* cabron.* encabron.*
    capull(o|os|a|as|adas?) cag(${VERB_IN_AR}|u[e].*|${IN_ON}|aler.*|ader.*|arrut.*)
    me(ar.*|a|as|an|o|ad${BOTH}|ando.*|aba.*|${IN_ON}|aderos?|e|es|en|amos|aste)
    cul(o|os|it${BOTH}|az${BOTH}|${IN_ON}|er${BOTH}|ear.*|e${VERB_IN_AR}) encul.* lameculos carajos?
    hostia.* hosti${VERB_IN_AR} ching.* pendej.* bolud${BOTH} pelotud${BOTH} huevon.* guevon.*
    verg(a|as|azos?) pij(a|as) pichas? chochos? chuminos? cipotes? mamad(a|as) mam${IN_ON}
    pajer${BOTH} pajiller${BOTH} pajote.* porno.* tet(a|as|it[a]s?|onas?|azas?|udas?) ojetes? ortos?
    puñet.* pedos? pedorr.* pe(er|erse) zurull.* cojud${BOTH} maldit${BOTH} lefas? mingas?
    chich(i|is) soplapollas calientapollas pinches? cachond.*

    anal(es)? anos? burdel(es)? clitoris coitos? condon${NOUN} copul${VERB_IN_AR} cunnilingus
    ereccion${NOUN} erect${BOTH} erot.* escrotos? espermas? eyacul.* falic${BOTH} falos?
    felacion${NOUN} fornic.* fornique.* furcias? genital${NOUN} golf(a|as) incest.* masturb.*
    meretri.* ninfoman.* onanis.* orgasm.* orgi(a|as|astic.*) pederast.* pedofil.* penes?
    pezon${NOUN} prepucios? prostib.* prostitu.* proxenet.* rameras? semen${NOUN}
    sex(o|os|y|i|is|ys) sodom.* testicul.* vagin.* vibrador${NOUN} viol${VERB_IN_AR}
    violacion${NOUN} violador.* vulv.* zoofil.* zorr(a|as|${IN_ON}|it[a]s?) fulanas? busconas?
    pelandusc.* lupanar.* consolador${NOUN} bastard${BOTH} glandes?

    cornud${BOTH} cretin${BOTH} gitan${BOTH} gring${BOTH} guarr.* imbecil${NOUN} mariposon.*
    mongol${BOTH} mor(o|os) mulat${BOTH} nazis?(mos?)? retrasad${BOTH} tarad${BOTH} tullid${BOTH}
    lisiad${BOTH} esvasticas? negrer${BOTH} perr(a|as) invertidos? afeminad${BOTH}`,

  // Sex and the body, then drugs, then cruelty and self-harm, then contempt.
  unsuitable: `
    .*sexual.* sexis.* sexolog.* abort.* adulter(i?[oa]s?) afrodisiac.* alcahuet.* anticoncep.*
    bragas? braguitas? castr${VERB_IN_AR} castracion${NOUN} circuncis.* concubin.* coprofag.*
    defec(a|ar.*|an|ando|acion.*|ad${BOTH}) depravad${BOTH} depravacion${NOUN} desflor.* desvirg.*
    enemas? entrepiernas? eunucos? excit${VERB_IN_AR} excrement.* fecal${NOUN} fetich.* gonorre.*
    haren${NOUN} heces herpes himen${NOUN} impoten(te|tes|cia) insemin.* lasciv.* lesbic${BOTH}
    libid.* lujuri.* magre.* manose.* masoqui.* menstru.* nalg.* nudis.* obscen.* orin${VERB_IN_AR}
    ovarios? perver(s.*|tid${BOTH}) preservativos? promiscu.* pubi(s|c${BOTH}|an${BOTH})
    rectal${NOUN} sadi(c${BOTH}|smos?) sado.* seduc(ir.*|e|es|en|cion.*|tor.*|id${BOTH}|iendo.*)
    sensual.* sifili.* tampon${NOUN} tangas? travest.* uretra.* uter(o|os|in${BOTH}) vasectom.*
    venere${BOTH} virgin(al|ales|idad) virgos? morbos.* cacas? striptease

    anfetas? anfetamin.* cannabis cocas? cocain.* crack drog.* fentanilos? hachis heroinoman.*
    mari[hg]uanas? metadonas? metanfetamin.* morfin.* narco.* opi(o|os|ace${BOTH}) porros?
    sobredosis yonquis? esnif.* canutos? farlopas?

    ahorc.* ahorque.* apuñal.* asfixi.* atrocidad${NOUN} cadaver${NOUN} decapit.* degoll.* deguell.*
    descuarti.* desmembr.* despellej.* destrip.* empal${VERB_IN_AR} estrangul.* eutanasi.*
    (fratri|geno|homi|infanti|matri|parri|femini|sui)cid.* holocaustos? linch.* lobotom.* masacr.*
    matanzas? mutil.* napalm pogromos? satanis.* terroris.* tortur.* yihad.* anorexi.* bulimi.*
    supremacis.* neonazis? desoll.* desuell.*

    gentuzas? escorias? estupid${BOTH} idiotas? paletos? palurd${BOTH} pigme${BOTH} solteron.*
    malnacid${BOTH} malparid${BOTH} gordinflon.*`,

  // Symbols and abbreviations.
  nonWords: `
    etc sra sras sres srta xxx`,
};
