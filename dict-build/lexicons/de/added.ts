// Words that the source lacks or that speech ranks too low. Model-labelled.

/** Everyday words, with the source's flags for their endings. */
export const ADDED = `
  Alien/S Altbau App/S Azubi/S Babysitter/NS Bauchweh Baumhaus/p Buntstift/EP Burger/NS Date/S Deo/S
  Dinner/S Dino/S Döner/NS Eisbär/P Eisdiele/N Emoji/S Ersti/S Football/S Gummibär/P Halsweh Handy/S
  Holzhaus/p Hort/EP Jojo/S Ketchup Kopfweh Kuhstall/p Kuli/S Laubbaum/p Lego/S Lolli/S Malbuch
  Mami/S Meme/S Model/S Nadelbaum/p Navi/S Neubau Obstbaum/p Omi/S Opi/S Outfit/S Perso/S
  Radfahrer/FNS Ranch Reli Sandburg/P Sandkasten Schneemann Schoko Seelöwe/N Seerose/N Smoothie/S
  Sorgerecht Sparschwein/EP Tablet/S Teekanne/N Teetasse/N Tierarzt Truck/S Turnhalle/N Ufo/S Uhu/S
  Veggie/S Vorraum/p Wohltat/P Zahnweh Zoo/S aha ahoi aua autsch bingo brav/A bravo chatten/IXYW
  checken/IXY chillen/IXYW cool/A draus drum googeln/IXY hallo hey hopp hoppla huch hui hurra igitt
  juhu miau moin muh naja nee nix oje okay pfui posten/IXY puh rauf rüber servus sowas tja tschüs
  tschüss ups wau wow`;

/** What a child knows and subtitles seldom say. A headword brings its plainest forms. */
export const EVERYDAY = `
  Aal Adler Affe Ameise Amsel Biber Biene Dachs Dackel Drossel Eber Eichhörnchen Eidechse Eisbär
  Elch Elster Ente Erpel Esel Eule Falke Fasan Ferkel Fink Floh Fohlen Forelle Frosch Fuchs Gans
  Geier Giraffe Grille Hahn Hai Hamster Hase Hecht Henne Hering Hirsch Hummel Igel Iltis Kalb Kamel
  Karpfen Kater Kauz Koala Krabbe Krebs Kröte Käfer Küken Lachs Lama Lamm Laus Lerche Libelle Luchs
  Made Marder Marienkäfer Meise Molch Motte Möwe Mücke Natter Nerz Nest Ochse Otter Panda Papagei
  Pfau Pinguin Pony Pudel Pute Qualle Rabe Raupe Reh Reiher Rentier Rind Robbe Ross Schaf Schnecke
  Schwalbe Schwan Seehund Seestern Spatz Specht Spinne Star Stier Storch Stute Taube Tiger Unke Wal
  Wanze Wespe Wiesel Wurm Zebra Zecke Ziege

  Ananas Anis Aprikose Banane Beere Birne Bohne Brei Brezel Brötchen Dattel Dill Erbse Erdbeere
  Erdnuss Feige Gerste Grieß Gurke Hafer Hefe Himbeere Hirse Honig Kakao Karotte Keks Kirsche Kiwi
  Kloß Knödel Kohl Kresse Kürbis Lauch Linse Mais Mandel Mango Mehl Melone Minze Mohn Mus Möhre
  Müsli Nudel Nuss Obst Olive Pflaume Pilz Quark Radieschen Rahm Reis Rettich Roggen Rosine Rübe
  Saft Sahne Salat Semmel Senf Sirup Soße Spinat Teig Tomate Torte Traube Waffel Weizen Zimt Zitrone
  Zwiebel

  Ader Daumen Elle Fell Ferse Flosse Geweih Horn Huf Kinn Kralle Leber Locke Mähne Nabel Niere Pfote
  Rippe Rüssel Schnabel Sehne Sohle Stirn Tatze Wade Wange Wimper Zehe Zopf

  Ampel Angel Anker Ball Beil Besen Boje Bürste Dose Drachen Eimer Etui Faden Fahne Fass Feder Feile
  Floß Flöte Gabel Garn Geige Gießkanne Griff Harfe Harke Hebel Heft Helm Hocker Hose Hupe Kahn Kamm
  Kanne Kanu Karre Kegel Kelle Kerze Kissen Kiste Knete Knopf Korb Kran Kreide Kreisel Krug Laken
  Lampe Laterne Latte Leim Leine Leiter Lineal Lupe Mappe Mast Matte Murmel Mütze Nadel Nagel Naht
  Niete Ofen Pauke Pfanne Pinsel Puppe Puzzle Ranzen Rassel Raute Rechen Regal Reifen Riegel Rinne
  Roller Ruder Rute Rutsche Sandale Sattel Schal Schale Schaufel Schaukel Schere Schlitten Schnur
  Segel Seife Seil Sense Sessel Sieb Socke Spange Spaten Stiel Stift Säge Tafel Tasse Taste Teller
  Tinte Tonne Topf Trage Traktor Trommel Truhe Tube Tüte Vase Wanne Watte Weste Wiege Wippe Wolle
  Würfel Zange Zaun Zelt Zirkel Öse

  Acker Ahorn Allee Alm Ast Aster Bach Beet Birke Blüte Buche Deich Distel Dorn Düne Ebbe Efeu Eiche
  Eichel Erle Ernte Esche Farn Fels Fichte Flut Frost Gras Hagel Halm Hecke Heide Heu Hügel Kastanie
  Kies Klee Knospe Laub Lehm Lilie Linde Moor Moos Nelke Nessel Oase Palme Pappel Pfütze Rasen Rebe
  Reif Rinde Saat Schilf See Stall Stroh Tal Tanne Tau Teich Tulpe Ufer Ulme Weide Wiese Wurzel
  Zapfen Zweig

  artig blass brav bunt dicht dünn eben eckig edel eilig eisig eitel eng fade faul feucht flach
  flink gerade glatt grell heiser heiter herb hohl kahl karg krumm lahm lau leer leise lila locker
  mager matt mild munter nass oval rau reif rein roh rosa rund salzig satt sauer schief schlau
  schmal seicht spitz steif steil straff stumpf trüb weich welk zahm zart zäh

  angeln atmen backen baden basteln bellen biegen binden blühen bohren braten bremsen bügeln bürsten
  dehnen eilen ernten falten fegen feilen filtern flechten gießen gleiten graben grasen gähnen
  hacken harken heben hobeln hupen hüpfen jäten kauen kehren kleben klettern kneten kochen kämmen
  landen lehnen leimen lernen loben mahlen malen melken mähen nagen naschen nicken niesen nisten
  nähen paddeln pfeifen pflücken putzen radeln rasen rasten raten rechnen reiben reimen reiten
  rennen rodeln rollen rosten rudern rutschen rühren salzen schaukeln schälen segeln sieben spülen
  stapeln stricken summen säen sägen tanken tasten tauchen tauen teilen toben traben turnen wandern
  weben wehen wiegen winken wischen zelten`;
