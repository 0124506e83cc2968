// Where the source's flags do not tell a name from a noun. Model-labelled.

/** Places, and then people and brands, that are flagged as nouns or could pass for compounds. */
export const NAMES = `
  Aachen Aargau Abessinien Adria Afghanistan Afrika Agadir Akropolis Alabama Alaska Albanien Aleppo
  Algerien Allgäu Alpen Alster Altbayern Amazonas Amerika Amrum Amsterdam Anatolien Andalusien Anden
  Andorra Angeles Angermünde Angola Ankara Ansbach Antarktika Antarktis Antillen Antwerpen Apulien
  Aquitanien Arabien Ararat Argentinien Arizona Arkansas Armenien Arnsberg Arosa Aschaffenburg
  Ascona Aserbaidschan Asien Assisi Assyrien Athen Atlanta Atlantik Atlantis Attika Augsburg Aurich
  Australien Auvergne Aviv Azoren Babel Babylon Bagdad Bahamas Bahrein Balboa Balearen Bali Balkan
  Baltikum Baltrum Bamberg Bangkok Bangladesch Barcelona Barentssee Basel Bastille Bator Bayern
  Bayeux Bayonne Beirut Belfast Belgien Belgrad Belize Benelux Berchtesgaden Berlin Bermuda Bern
  Bethlehem Biafra Biarritz Bielefeld Bingen Birkenau Birmingham Biskaya Bochum Bodensee Bogota
  Bolivien Bologna Bombay Bonn Bordeaux Borkum Borussia Bosnien Bosporus Boston Botswana
  Bougainville Bozen Brabant Brandenburg Brasilien Braunschweig Bregenz Breisach Bremen Bremerhaven
  Breslau Brest Brighton Bristol Bristolkanal Brixen Brockdorf Brokdorf Brügge Brüssel Buckingham
  Budapest Buenos Bukarest Bulgarien Burgund Burma Burundi Buxtehude Byzanz Böblingen Cadiz Caen
  Calabrien Cambridge Canberra Cannes Canossa Celle Ceylon Charlottenburg Chartres Chemnitz Chiapas
  Chicago Chiemsee Chile China Chur Cluny Coburg Colmar Colombo Cornwall Cottbus Coventry Cruz
  Curacao Cuxhaven Dakar Dallas Dalmatien Damaskus Danzig Darmstadt Davos Delaware Delhi Delphi
  Dessau Detmold Detroit Deutschland Devon Dhabi Dnjepr Don Donau Dormagen Dortmund Dover Dresden
  Dublin Duisburg Dänemark Düsseldorf Eckernförde Ecuador Edinburgh Eifel Eifelberge Eiffelturm
  Eigernordwand Eisenach Elba Elbe Elsass Emden Ems England Entebbe Entenhausen Erfurt Eritrea
  Estland Eupen Euphrat Eurasien Europa Ferrara Feuchtwangen Finnland Flandern Flensburg Florenz
  Florida Fontainebleau Formosa Francisco Frankfurt Frankreich Freiburg Freising Friedland
  Friedrichsfelde Friedrichshafen Friedrichstadt Friesland Fukushima Fulda Fürstenfeldbruck Fürth
  Gabun Galapagos Galizien Gallien Garching Genf Genua Georgien Germanien Ghana Gironde Gizeh
  Glasgow Godesberg Golgatha Gondwanaland Gorki Goslar Gotha Gotland Graz Greenwich Grenada Grenoble
  Griechenland Großbritannien Grönland Guatemala Guayana Guinea Gummersbach Görlitz Göteborg
  Göttingen Gütersloh Haag Hagen Haifa Haiti Hamburg Hampshire Hampton Hannover Hanoi Harlem Harvard
  Havanna Hawaii Hebriden Hebron Heidelberg Heilbronn Helgoland Helsinki Herzegowina Hessen
  Hildesheim Himalaja Hindukusch Hinterpommern Hiroschima Hiroshima Hochrhein Holland Hollywood
  Holstein Honduras Hongkong Husum Hydepark Ibbenbüren Iberien Illinois Illyrien Ilmenau Ilmensee
  Indiana Indianapolis Indien Indochina Indonesien Indus Ingolstadt Innsbruck Irak Iran Irland Isar
  Island Israel Istanbul Italien Itzehoe Jadebusen Jaffa Jalta Jamaika Janeiro Japan Java Javasee
  Jemen Jena Jericho Jerusalem Johannesburg Jordan Jordanien Judäa Jugoslawien Juist Jütland Kaaba
  Kabul Kairo Kaiserslautern Kalabrien Kalahari Kaledonien Kalifornien Kalkar Kalkutta Kambodscha
  Kamerun Kanada Kandahar Kansas Kapstadt Karatschi Karibik Karlsbad Karlsruhe Karpaten Karthago
  Kasachstan Kassel Katalonien Kaukasus Kempten Kenia Kent Kentucky Kiew Kilimandscharo Kioto
  Kirgistan Klagenfurt Kleinarmenien Kleve Knossos Koblenz Kolumbien Komoren Kongo Konstantinopel
  Kopenhagen Korea Korsika Kosovo Krakau Krefeld Kreml Kreta Krim Kroatien Kuba Kurdistan Kuwait
  Kärnten Köln Königgrätz Lahn Lahr Lampedusa Landau Landshut Langeoog Lanka Lanzarote Laos Lappland
  Lateinamerika Lateran Lausitz Leipzig Lettland Leverkusen Libanon Liberia Libyen Lille Lima Lindau
  Linz Lissabon Litauen Litowsk Liverpool Livland Lofoten Loire Lombardei London Lothringen
  Louisiana Lourdes Louvre Ludwigsburg Ludwigshafen Lugano Luxemburg Luzern Lydien Lübeck Lüneburg
  Lüttich Maas Maastricht Madagaskar Madrid Magdeburg Maghreb Mailand Mainz Makedonien Malaysia
  Malediven Mallorca Malmö Malta Manchester Mandschurei Manhattan Manila Mannheim Marburg Marne
  Marokko Marrakesch Marseille Massachusetts Mauretanien Mauritius Mazedonien Mecklenburg Medina
  Mekka Mekong Memel Memphis Meran Mergentheim Mesopotamien Messina Metz Mexiko Minsk Mississippi
  Mittelamerika Mittelasien Mittelengland Mitteleuropa Mittelfranken Mittelholland Mittelitalien
  Mogadischu Moldau Molukken Mombasa Monaco Mongolei Montblanc Montenegro Montpellier Montreal Mosel
  Moskau Mönchengladbach Mülheim München Nagasaki Nairobi Namibia Namur Nassau Nationalchina
  Neandertal Neapel Nebraska Neckar Neckarwestheim Negev Neiße Nepal Neufundland Neuguinea
  Neukarthago Neukölln Neuseeland Neuss Nevada Nicaragua Niederlande Niedersachsen Niederschlesien
  Niger Nigeria Nikaragua Nil Nildelta Niltal Nizza Nordafrika Nordamerika Nordaustralien Nordbayern
  Nordcarolina Nordchina Nordengland Nordenham Norderney Nordeuropa Nordfriesland Nordirland
  Norditalien Nordkorea Nordrhein Nordschleswig Nordvietnam Nordwesteuropa Normandie Northeim
  Norwegen Nürnberg Oberammergau Oberbayern Oberhausen Oberrhein Oberrheintal Oberschlesien
  Oberägypten Odenwald Odessa Offenbach Ohio Oldenburg Oranienburg Oregon Orlando Orleans Oslo
  Osnabrück Ostafrika Ostasien Ostaustralien Ostengland Osteuropa Ostfildern Ostfriesland
  Ostgrönland Osthessen Ostpommern Ostpreußen Ostschweiz Ostsibirien Ostwestfalen Oxford Ozeanien
  Paderborn Pakistan Palermo Palästina Panama Panamakanal Pandschab Pankow Paraguay Paris Passau
  Patagonien Pavia Pazifik Peking Pennsylvania Pennsylvanien Persien Peru Petersburg Petersdom
  Pforzheim Philadelphia Philippinen Philippsburg Piemont Pirmasens Pisa Pjöngjang Plymouth Pommern
  Pompeji Portland Portsmouth Portugal Potsdam Prado Prag Prenzlau Preußen Pyrenäen Quebec
  Quedlinburg Queensland Rastatt Rathenow Ratzeburg Ravensburg Recklinghausen Regensburg Rendsburg
  Reutlingen Rhein Rheinfelden Rheinland Rhodesien Rhodos Rhone Rhön Riad Riga Rio Riviera Rochefort
  Rochelle Rom Rostock Rotterdam Rumänien Russland Rüdesheim Rüsselsheim Saar Saarbrücken Saarland
  Sachsen Sachsenhausen Sahara Saigon Salisbury Salomoneninseln Saloniki Salvador Salzburg Samarkand
  Sambesi Sambia Samoainseln San Sansibar Santa Santorin Sao Saragossa Sarajevo Saratoga Sardinien
  Saulgau Schaffhausen Schanghai Schauinsland Schilda Schlesien Schleswig Schottland Schwabenland
  Schwarzafrika Schweiz Schwerin Schönbrunn Seattle Senegal Seoul Serbien Seychellen Sibirien
  Siebenbürgen Simbabwe Sinai Sindelfingen Singapur Sizilien Skagerrak Skandinavien Skopje Slowakei
  Slowenien Smolensk Smyrna Sodom Sofia Somalia Somaliland Soweto Sowjetrussland Spandau Spanien
  Sparta Spessart Spiekeroog Sri Stachus Stanford Stavanger Steinhuder Stettin Stockholm Stralsund
  Straßburg Stromboli Stuttgart Sudan Sudeten Suez Suezkanal Sumatra Sussex Sydney Sylt Syrien
  Südafrika Südamerika Südaustralien Südeuropa Südfinnland Süditalien Südjemen Südkorea Südrhodesien
  Südrussland Südsachalin Südwestfalen Taiwan Tanger Taunus Tegernsee Teheran Teneriffa Tennessee
  Tessin Teutoburger Texas Texel Thailand Themse Theresienstadt Thessaloniki Thurgau Thüringen Tibet
  Timbuktu Tirol Tivoli Togo Tokio Toronto Toskana Toulouse Trafalgar Trier Triest Tripolis Troja
  Tschad Tschechien Tschechoslowakei Tschernobyl Tschetschenien Tunesien Turin Tübingen Türkei
  Uganda Ukraine Ulm Unna Ural Uruguay Usbekistan Utrecht Vancouver Vatikan Venedig Venetien
  Venezuela Verdun Verona Versailles Victoriasee Vietnam Vilnius Virginia Vorarlberg Vorderasien
  Vorpommern Wackersdorf Waldshut Wangerooge Warnemünde Warschau Washington Weimar Weißensee
  Weißrussland Weser Westafrika Westalpen Westerwald Westeuropa Westfalen Westjordanland Westminster
  Westsibirien Wien Wiesbaden Wilhelmshaven Wimbledon Winterthur Wismar Wittenberg Wladiwostok
  Wolfsburg Wolga Worms Wuppertal Württemberg Würzburg Xanten Yangtse Yokohama York Zwickau Zypern
  Zürich Ägypten Äquatorialafrika Äthiopien Ätna Österreich

  Achilles Ada Adrian Araldit Athlon Bambi Bernoulli Brunhild Campari Centronics Cholesky Christi
  Christian Christus Cmos Cobol Eratosthenes Fedora Firefox Forsa Fortran Frank Fugger Gabriel Georg
  Haskell Herbrand Hoare Interpol Johann Knatterton Linux Lisp Markov Merlin Modula Morgana Mozilla
  Opteron Perl Peter Pfister Piquet Plato Rico Rieger Simon Solaris Tarski Tetris Theodor Thor
  Thunderbird Toshiba Turing Unix Villeneuve Vista Windows Word Wotan Zuse`;

/** Nouns that are flagged as names are. */
export const NOUNS_LIKE_NAMES = `
  Abo Akku Alu Ami Aschenputtel Aufbegehren Autismus Bammel Bandoneon Brie Cabrio Caipirinha
  Cannabis Cola Colt Crux Delinquenz Doku Dschihad Effeff Empathie Errata Erratum Feminina Femininum
  Filius Fisimatenten Formaldehyd Franc Frickelei Fruktose Garaus Gassi Gedeih Gehampel Geodäsie
  Gereiztheit Gezerre Globuli Gnu Graus Gros Halleluja Hertz Hiwi Häme Häuslichkeit Inbus Info
  Insignien Kardamom Khan Kombi Kripo Krux Laktose Laudatio Lido Lok Maestro Mandarin Maskulina
  Maskulinum Mathe Menetekel Methan Methanol Metro Monotheismus Monsun Mädesüß Mätzchen Neutra
  Neutrum Nickerchen Numerus Obacht Pep Perfekt Pleonasmen Pleonasmus Polytheismus Pop Promi
  Prozedere Präsens Präteritum Ren Riesling Roaming Scampi Scharia Schellack Schmackes Schmu
  Schultheiß Soja Sperenzien Stracciatella Stuck Sudoku Tand Termini Terminus Terrakotta Tomahawk
  Tsunami Tutu Umbra Umluft Uni Unzeit Usus Verdorbenheit Versalien Verzagtheit Viola Yen Zaster
  Ökonometrie`;
