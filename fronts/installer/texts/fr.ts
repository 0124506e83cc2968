import { WANTED_VERSION } from "../../../install/espruino-version.js";
import type { DownloadFault } from "../../../install/web/problem.js";
import type { EN, ProblemTexts } from "./en.js";

const FAULTS: Record<DownloadFault, string> = {
  noImage: "n'est pas une image pour ESP32",
  cutShort: "est tronqué",
  otherChip: "est destiné à une autre puce que l'ESP32 classique",
  otherLayout: "découpe la flash comme Espruino avant 2v26, ou n'est pas une table de partitions",
  otherProgram: "n'est pas Espruino",
  tooLarge: "est trop gros pour sa place dans la flash",
  damaged: "est abîmé : sa somme de contrôle est fausse",
  badArchive: "ne se décompresse pas : il est abîmé ou tronqué",
  unreadable: "est illisible",
};

const UNCHANGED = "Rien n'a été modifié.";

const listed = (names: string[]): string => new Intl.ListFormat("fr").format(names);

const PROBLEMS: ProblemTexts = {
  badFile: ({ fileName, fault }) =>
    `${fileName} ${FAULTS[fault]}. Téléchargez les fichiers d'Espruino par les liens ci-dessus.`,
  hugeFile: ({ fileName, mostMegabytes }) =>
    `${fileName} contient plus de ${mostMegabytes} Mo. Choisissez plutôt les trois fichiers d'Espruino.`,
  noEspruinoIn: ({ fileName }) =>
    `${fileName} n'est pas Espruino pour l'ESP32 classique, ou a été renommé. Téléchargez les trois fichiers ci-dessus ; ceux du C3 et du S3 ne conviennent pas.`,
  missingFiles: ({ fileNames }) =>
    `Espruino n'est pas encore complet. Ajoutez ${listed(fileNames)}.`,
  rivalFiles: ({ fileNames }) =>
    `${listed(fileNames)} sont la même partie d'Espruino. Choisissez-en un seul.`,
  oldEspruino: ({ version }) =>
    `C'est Espruino ${version}, et le jeu demande ${WANTED_VERSION}. Téléchargez-le par les liens ci-dessus.`,
  needsEspruino: ({ version }) =>
    `Cette carte ${version ? `a Espruino ${version}` : "n'a pas d'Espruino utilisable"}, et le jeu demande ${WANTED_VERSION}. Choisissez ses fichiers à l'étape 3, puis appuyez de nouveau sur Installer. ${UNCHANGED}`,
  notLoaded: ({ fileName }) => `${fileName} ne s'est pas chargé. Vérifiez le réseau, et réessayez.`,
  portRefused: () =>
    "Le port ne s'ouvre pas. Fermez le terminal, l'IDE ou l'onglet qui l'utilise, et réessayez. Sous Linux, il faut appartenir à son groupe (dialout ou uucp).",
  noBootloader: () =>
    "Aucun ESP32 ne répond sur ce port. Vérifiez que c'est celui de la carte, et appuyez de nouveau sur Installer en maintenant le bouton BOOT de la carte.",
  otherChip: ({ chipName }) =>
    `La puce de cette carte est ${chipName ? `un ${chipName}` : "d'un type inconnu"}, et le jeu demande un ESP32 classique, comme le WROOM-32. ${UNCHANGED}`,
  lockedChip: () =>
    `Cet ESP32 est verrouillé (démarrage sécurisé ou flash chiffrée), et ne lancerait jamais le jeu. ${UNCHANGED}`,
  noFlash: () =>
    `La flash de la carte ne répond pas. Débranchez ce qui est câblé aux GPIO 6 à 12, et réessayez. ${UNCHANGED}`,
  smallFlash: ({ size }) =>
    `Cette carte a ${size.replace(/(\D)B/, " $1o")} de flash, et le jeu demande 4 Mo. ${UNCHANGED}`,
  unplugged: () =>
    "La carte a été débranchée. Rebranchez-la et appuyez de nouveau sur Installer pour terminer : les sauvegardes et le câblage sont intacts.",
  garbled: ({ detail }) =>
    `Le transfert a échoué (${detail}). Appuyez de nouveau sur Installer : il ira plus lentement. S'il échoue encore, changez de câble ou de prise.`,
  badWrite: ({ address }) =>
    `La flash se relit mal en 0x${address.toString(16)}. Changez de câble ou de prise, et appuyez de nouveau sur Installer. Si cela se répète, la carte est défectueuse.`,
};

export const FR: typeof EN = {
  labels: {
    title: "Installer le Boggle de poche",
    lead: "Met le jeu sur une carte ESP32 par USB, ou le met à jour, puis vérifie la carte.",
    board: "Carte",
    languages: "Langues",
    archives: "Le .tgz esp32, ou le .zip d'une version entière, convient aussi tel quel :",
    chooseFiles: "Choisir les fichiers d'Espruino",
    forgetFiles: "Les oublier",
    plugIn: "Brancher et installer",
    plugInAdvice:
      "Branchez la carte avec un câble USB de données, appuyez sur Installer, et choisissez son port. Gardez cet onglet au premier plan jusqu'à la fin.",
    whatIsKept:
      "Une mise à jour garde les sauvegardes du jeu et le câblage. Tout autre programme présent sur la carte est effacé, avec ses fichiers.",
    install: "Installer",
    checkOnly: "Vérifier seulement",
    findings: "Résultats de la vérification",
    unproved: "Cette page a été essayée sur des cartes simulées, pas encore sur une vraie.",
    unofficial: "Non officiel. Boggle est une marque de Hasbro.",
    play: "Jouer dans le navigateur",
    credits: "Sources et licences (en anglais)",
  },
  boards: {
    led: ["Console à LED", "Celle que l'on construit, autour d'un ESP32 DevKit"],
    cyd: ["Cheap Yellow Display", "ESP32-2432S028R, toute faite, à écran tactile"],
  },
  fromDisk:
    "Cette page ne fonctionne pas depuis le disque. Servez son dossier en HTTP, sur localhost.",
  insecure:
    "Un navigateur n'ouvre l'USB qu'aux pages en HTTPS ou sur localhost. Ouvrez cette page ainsi.",
  noWebSerial:
    "Ce navigateur n'a pas Web Serial, et ne peut donc pas joindre la carte. Ouvrez cette page dans Chrome ou Edge, sur un ordinateur.",
  getEspruino: `Le jeu tourne sur Espruino ${WANTED_VERSION}. Si la carte l'a déjà, passez cette étape. Sinon, téléchargez ces trois fichiers sur espruino.com, et choisissez-les ici.`,
  suppliedEspruino: (version) =>
    `Ce site fournit Espruino ${version}, sur lequel tourne le jeu. Il n'y a rien à télécharger.`,
  espruinoReady: (version) => `Espruino ${version} est prêt à être installé.`,
  otherVersion: `Le jeu est fait pour ${WANTED_VERSION} : avec une autre version, l'affichage peut échouer.`,
  noLanguage: "Choisissez au moins une langue à l'étape 2.",
  noPort:
    "Aucun port n'a été choisi. Si la carte n'était pas dans la liste, changez de câble, car beaucoup ne font que charger, ou installez le pilote de sa puce USB (CH340 ou CP210x).",
  stages: {
    connecting: "Connexion à la carte…",
    reading: "Lecture de la carte…",
    espruino: "Écriture d'Espruino…",
    game: "Écriture du jeu…",
    starting: "Démarrage du jeu. S'il ne démarre pas, appuyez sur le bouton EN ou RST de la carte…",
    checking: "Vérification de la carte, qui joue seule deux manches. N'appuyez sur rien…",
  },
  installed: "Le jeu est installé.",
  keptWiring: "Le câblage propre à la carte a été gardé.",
  passed: "La carte a réussi sa vérification, et peut être débranchée.",
  failed:
    "La carte a échoué à sa vérification : voyez ci-dessous. Réinstallez, avec les fichiers d'Espruino. Si l'échec persiste, joignez cette liste à un rapport de bogue.",
  silent:
    "La carte ne répond pas. Relâchez BOOT, appuyez sur son bouton EN ou RST, puis sur «\u00a0Vérifier seulement\u00a0».",
  checkUnplugged:
    "La carte a été débranchée pendant sa vérification. Rebranchez-la, et appuyez sur «\u00a0Vérifier seulement\u00a0».",
  unexpected: (detail) => `Cette page a rencontré une erreur : ${detail}`,
  problems: PROBLEMS,
  outcomes: { ok: "OK", note: "Note", failed: "ÉCHEC" },
  findingNames: {
    memory: "mémoire",
    files: "fichiers",
    game: "jeu",
    solver: "solveur",
    sensor: "capteur",
    battery: "batterie",
    display: "affichage",
    "solo round": "manche en solo",
    restart: "redémarrage",
    "table round": "manche à plusieurs",
    "peak memory": "pic de mémoire",
    saves: "sauvegardes",
    chip: "puce",
  },
  notes: {
    solver: "interprété, donc lent",
    sensor: "aucun ne répond : seul START lance les dés",
    battery: "aucune",
    display: "impossible à relire : regardez si des lettres apparaissent",
  },
};
