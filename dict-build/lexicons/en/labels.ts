// Offensive by nature. Model-labelled; source.ts says what each list means.

import type { Labels } from "../source.js";

const VERB = "(s|ed|ing)?";
const VERB_IN_E = "(e|es|ed|ing)";
const NOUN_IN_Y = "(e?y|eys|ies?)";
const ADJECTIVE_IN_Y = "(y|ier|iest|ily|iness)";

export const LABELS: Labels = {
  slurs: `
    abos? beaners? blackamoors? boches? bohunks? boonga?s? caffres? chinkies? chinam[ae]n
    cholos? cool${NOUN_IN_Y} coons? dagoe?s? dark${NOUN_IN_Y} did[ai](kai|kei|coi|coy)s?
    ginzo(es|s)? goll[iy]wogg?s? gooks? greaseballs? gring[ao]s? gyp(s|ped|ping|pers?|sters?)?
    g[iy]pp(oe?s?|y|ies?) gip(s|ped|ping|pers?)? haoles? half(breed|caste)s?
    honk${NOUN_IN_Y} horis? hottentots? hunk(ies?|eys?) hymies? injuns? jaaps? japs?
    jew(s|ed|ing|ies?|boys?)? jigaboos? kaff?irs? kanakas? k[iy]kes? krauts? lubras?
    m[eu]stees? micks? mulatt(a|o|oe|ress|resse)s? munt(u|er)?s? negress(es)?
    negro(es|s|ids?|idal|isms?|heads?)? nigg(a[hsz]?|uh|er.*) nignogs? nitchies?
    oct[ao]roons? ofays? pakis? papish(es|ers?)? papist.* pi(c|cc|ck)anin(s|n?y|n?ies)?
    pikeys? polac?ks? quadroons? quintroons? (rag|towel|dot)heads? redskins? sambos?
    sc?h[vw]art?zes? sheen(eys?|ies?) shegetz shic?ks(a|e|eh)s? shkotzim siwash(es|ed|ing)?
    spi(cs?|ks?|cks) squaw(s|m[ae]n)? taigs? wetbacks? whiteys? whities wiggas? wiggers?
    wog(s|gish)? wops? yids? zambos?

    buft(y|ies?) bulld[iy]kes? d[iy]k(ey|ier|iest) dykons? fags? fagg(y|ier|iest|ery|eries)
    faggot(s|y|ry|ries)? homos? ladyboys? lesbos? lez(es|z|zes|zas?|zy|zies?)? moffies?
    nanc(es?|ys?|ies|ified) po[ou]ft(er|ah)s? poov.* shemales? sodomit.* trann(y|ies?)
    woofters?

    mong(s|oloids?|olisms?)? retardates? spastics spaz(z|zes|zed|zing)? tards?`,

  // First the obscene, then the adult or double-edged, then insults with an innocent sense.
  vulgar: `
    .*fuck.* .*cunt.* .*cocksuck.* whor(e.*|ing|ish.*) bewhor.* (son|sons)ofa?bitch.*
    (ape|bat|bull|chicken|dip|dog|gob|horse|jack)shit.* shit(e|es|ed|ing|s)?
    shit(bag|can|face|head|heel|hole|house|kick|less|list|load|storm|work|te|ti[eln][^s]?).*
    shitt(y|ing) piss(|ed|es|ing|ers?|y|ants?|heads?|holes?|pots?) wank.* twats? quims?
    arse(s|d|y|holes?)? ars(y|ing|ier|iest) (ass|a)holes? ass(ed|wipes?|hats?)
    (bad|dumb|fat|hard|kick|lard|smart|wise)(ass|arse)(es|s|ed)? b[ao]ll[oi](ck|x).*
    balls(ed|es|ing) bugger(s|ed|ing|y|ies)? bitch(ed|ing|ery|eries|fests?|${ADJECTIVE_IN_Y})
    blowjobs? handjobs? rimjobs? gangbang.* circlejerks? cocktease.* dick(head|wad)s?
    dick(ed|ings?) dildo.* douchebags? clits? cums? cumming cumshots? [gj]i[sz]+[ou]?ms? jizz.*
    titt(y|ies?) milfs? minge(s|rs?)? nads nook(y|ie) nymphos? poontangs? poonc.*
    porn(s|os?|y|ier|iest|omags?)? punan[iy]s? punanies scrotes? sc?hlongs? shaggers?
    skank(s|${ADJECTIVE_IN_Y})? slut(s|t.*)? turds? crap(pe[dr]|pers|ping|olas?|py|pier|piest)
    god+am(n|ned|ning|ns|med|mit|ndest|nedest)? tossers? jailbait cybersex sex(pots?|ting)
    hoors? vags? cooze?s? fisting felch.* bukkakes? hentais? jackoffs? jerkoffs?
    mofos? muffdivers? merdes? stiff(y|ies?) todgers? feck(in|ing) frigg(ed|ers?|ings?)

    anal anally anus(es)? ass(es)? bastard(s|y|ly)? bitch(es)? boners? bonk(ed|ing) boob(s|ies?)?
    bumm?holes? bungholes? busty cocks? cojones crap dammit damn(s|ed)? dicks? dongs? douches?
    fann(y|ies) fart${VERB} farters? frigs? hookers? horn(y|ier|iest|iness) hump(ed|ing) kinky
    knockers nobs? peckers? pimp${VERB} poof[sy]? poons? pricks? puss(y|ies) pubes rand(y|ier|iest)
    schmucks? shag(s|ged|ging)? slags? slappers? smut(s|ty)? spunk tits? will(y|ies) wench(es)?
    bordellos? coloureds coloreds dominatri(x|ces) effing erections? flooz(y|ies?) gigolos? hardons?
    hos nonces? ponc(e|es|ed|ing|y) putz(es)? quickies? raunch${ADJECTIVE_IN_Y}? roger(ed|ing)
    sexaholics? sexperts? sexts? sc?htup.* smutti(er|est) sodd(ed|ing) strippers? striptease[ds]?
    titt(ed|ing) topless tosspots? boink${VERB} bonkings? pimpings

    bestiality brothels? clitor(al|is|ises|ides) coit(al|ally|ions?|us|uses) condoms? copulat(e|es|ed|ing|ion)
    (cunni|ani)ling.* ejaculat(e|es|ed|ing|ions?) (auto|homo)?erot(ic.*|i[sz].*) fellat.* foreskins?
    fornicat(e|es|ed|ing|ion|ors?) genital(s|ia)? harlot(s|ry)? huss(y|ies)
    incest.* labia masturbat.* molest${VERB} molesters? necrophil(e|ia|iacs?)? nipples?
    nud(e|es|ies?) nymphets? nymphomania(cs?)? onanis[mt]s? orgas[mt].* org(y|ies)
    pa?edo(s|phil.*)? pa?ederast[sy]? penis(es)? pen(es|ile) phall(i|ic|us|uses) pervs? perverts?
    pornograph.* prostitut(e|es|ed|ing|ion) rap${VERB_IN_E} rap(er|ist)s?
    sadomasochis[mt]s? scrot(a|al|ums?) semen sex(y|ier|iest|ed|ing|ual)? smegmas?
    sodom(y|ies|ists?|i[sz]${VERB_IN_E}) sperms? strumpets? test(es|is|icles?) threesomes?
    trollops? vagina(e|l|s)? vibrators? voyeurs? vulva[els]? zoophil(e|es|ia)

    bimbos? bints? chavs? chinks? chinky cretins? cripples? dykes? fagg(ed|ing) fagots?
    faggot(ed|ing) g[iy]ps(y|ies) goy(s|im|ish|isch)? gaijin hebes? huns? sheeny limeys? mamm(y|ies?) midgets?
    mongols? nazis? niggard(s|ly)? pomm(y|ies?) queers? rednecks? retard(s|ed)? schizos? siss(y|ies)
    spastic spick swastikas? twinks? welsh(ed|ers?|es|ing)?`,

  // Sex and the body, then drugs, then cruelty and self-harm, then contempt.
  unsuitable: `
    .*sex(ual.*|less|ist|ists|ism|es|ily|iness|olog.*|ploit.*|ters?) abort(ion.*|uar.*) adulter(y|ies|ous|ers?|ess.*)
    aphrodisiacs? arous(e|es|ed|ing|als?) bawd.* bondages? booty bosom(s|y|ed)? brassieres?
    buttocks? callgirls? carnal.* castrat.* centerfolds? cervi(x|xes|ces) chlamydi.* circumcis.* cleavages?
    climax(ed|ing) concubin.* contracepti.* courtesans? crotch(es|less)? cuckold.* debauch.* deflower.*
    depravity depraved enemas? erectile erogenous eunuchs? fetish.* flashers? fondl${VERB_IN_E}
    foreplays? foursomes? frigid gimps? gonads? gonorrh.* grop${VERB_IN_E} gropers? groins? harems? herpes
    hickeys? hickies hooters hookups? hotties? hump(er|ers) hymens? hysterectom.* impoten(t|ce|cy) impregnat.*
    inbre(d|ed|eding) inseminat.* intercourses? jockstraps? kink(ier|iest|iness) lecher.* lech(es|ed|ing)? lewd.*
    libid(o|os|inous|inal) lingeries? lovemaking lub(e|es|ed|ing) lust(s|ed|ing|ful|fully|y)? masochis.*
    menstru.* mistress(es)? molestations? necking nudis[mt]s? nudit(y|ies) ogl${VERB_IN_E} ovar(y|ies|ian)
    pant(y|ies) paramours? peepshows? penetrations? perver(ted|ting|sions?|se) pervy playboys? promiscu.* pub(ic|is)
    rect(um|ums|al|ally|a) ravish(es|ed|ers?)? sadis(m|ms|t|ts|tic) seduc(e|es|ed|ing|ers?|tions?|tive|tress.*)
    sensual.* sphincters? succub.* swingers? syphil.* tampons? teats? testicular thongs? transvestit.* twerk.*
    urethra.* uter(us|uses|i|ine) vasectom.* venereal viagras? virgin(s|al|ity)? voyeuris.* womaniz.* womanis.*
    lingams? puds? yonis? badass(es)? bumhole butthole.* buttheads? butts? cack(s|ed|ing)? craps crapp.* dicking fa?ec(es|al) excrement.*
    jackass(es)? piddl${VERB_IN_E} shat shart${VERB} sods? urin(e|es|als?|ary|at.*) goddam.* damn(edest|it) frick.*

    amphetamines? barbiturates? bongs? cannabis cocaines? crackheads? doobies? dopers? druggies? drugg(y|ed|ing)
    fentanyls? ganjas? hashish heroins? junk(ie|ies|y) ketamines? mari[jh]uanas? meths? methadones?
    methamphetamines? morphines? narco?s? narcotics? opi(um|ate|oid)s? overdos.* peyotes? potheads? reefers?
    spliffs? stoners? tok(e|es|ed|ing) winos?

    asphyxiat.* atrocit(y|ies) behead.* bloodbaths? bludgeon.* cadavers? carnage decapitat.* disembowel.*
    dismember.* eviscerat.* euthan.* flay${VERB} (fratri|geno|homi|infanti|matri|patri|regi|sui)cid.* garrott?(e|es|ed|ing)
    gestapos? gulags? holocausts? impal${VERB_IN_E} jihad.* lobotom.* lynch(es|ed|ing|ings)? maim${VERB} manslaughters?
    massacr.* miscarr(y|ied|ies|iages?) mutilat.* napalm.* nooses? pogrom.* satanis[mt]s? stillb(orn|irth)s?
    strang(le|les|led|ling|lers?|ulation) terroris[mt]s? tortur(e|es|ed|ing|ers?) traffick(ed|ers?|ing)
    anorexi.* bulimi.* fue?hrers? supremacists?
    heil${VERB} gauleiters? lebensraums? fylfots? ethnocides? lynchers? miscegen.*

    bigots? dimwits? dirtbags? fatsos? fatties gimpy halfwits? heathens? hicks? hillbill(y|ies) imbecil.*
    infidels? moron(s|ic)? orientals? pygm(y|ies) scumbags? sickos? skinheads? spaz spinsters? tarty`,

  // Symbols and fragments, then names that the game list admits for some obscure common sense.
  nonWords: `
    csc csch dkl hhd kcal khz psia psid ssh mys quo versa
    christology dixieland pekineses pekingese tippex(ed|es|ing)?
    voips? waacs? xrays?
    (aida|albert|alison|amman|angola|aphrodite|berthe|broadway|canada|connie|craig|diane|doris|emma)s?
    (emmy|eric|facebook|felicia|geronimo|goliath|goodyear|isabel|isabella|james|jedi|jemima|jessie)s?
    (jesus|joanna|johnson|kiev|linux|lionel|lizzie|luke|maggie|marseille|michael|michigan|murray)s?
    (niger|noah|norman|oliver|patrick|paul|pernod|sharon|sodom|steven|sumatra|sylvia|tina|travis)s?
    (vanessa|virginia|william)s? (barr|bett|dann|jud|mar|pegg)(y|ies) paris texas
    blackwater dumbledore goodfellas makunouchi manchester morgenstern
    nebuchadnezzar philippines pinkertons piccadilly rutherford sweetwater accidently`,
};
